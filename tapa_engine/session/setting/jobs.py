"""The aids as work for the worker. Sets of variables travel in hexadecimal, as they may be long."""

from dataclasses import dataclass
from typing import TypedDict

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.difficulty import Difficulty
from tapa_engine.editor import review
from tapa_engine.editor.finishing import finished
from tapa_engine.editor.forcing import forced
from tapa_engine.editor.suggesting import suggestions
from tapa_engine.editor.unfinished import as_unfinished
from tapa_engine.explain.reasoner import Inference
from tapa_engine.formats.grid_text import read_grid_text, write_grid_text
from tapa_engine.genre import Problem
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Job
from tapa_engine.tasks import Result, Task


class Overlay(TypedDict):
    on: str
    off: str
    grades: dict[str, str]


class Verdict(TypedDict):
    answers: list[str]
    witness: str | None


class Findings(TypedDict, total=False):
    overlay: Overlay
    grade: str
    techniques: dict[str, int]
    hardest: str
    hardest_cells: str
    spare: list[Cell]
    still_open: str
    conflict: list[Cell]
    reason: str
    culprits: str


@dataclass(frozen=True)
class _OnDraft(Job[Result]):
    genre: str
    text: str
    """Grid text, since a draft may hold what a link cannot."""
    unfinished: bool

    def problem(self, genres: Registry) -> Problem:
        genre = genres.find(self.genre)
        return Problem(genre, read_grid_text(self.text, genre))

    def judged(self, genres: Registry) -> Problem:
        return as_unfinished(self.problem(genres)) if self.unfinished else self.problem(genres)


@dataclass(frozen=True)
class Force(_OnDraft[Overlay]):
    def run(self, genres: Registry) -> Task[Overlay]:
        return _overlay((yield from forced(self.judged(genres))).inferences)


@dataclass(frozen=True)
class Judge(_OnDraft[Verdict]):
    def run(self, genres: Registry) -> Task[Verdict]:
        answers, witness = yield from review.verdict(self.problem(genres))
        return Verdict(
            answers=list(map(hex, answers)), witness=None if witness is None else hex(witness)
        )


@dataclass(frozen=True)
class Examine(_OnDraft[Findings]):
    verdict: Verdict

    def run(self, genres: Registry) -> Task[Findings]:
        problem, judged, witness = (
            self.problem(genres),
            self.judged(genres),
            self.verdict["witness"],
        )
        answers, found = [int(answer, 16) for answer in self.verdict["answers"]], Findings()
        if len(answers) == 1:
            return (yield from _of_a_puzzle(problem, answers[0]))
        if witness is not None and (answers or self.unfinished):
            found["overlay"] = _overlay((yield from forced(judged, int(witness, 16))).inferences)
        else:
            if witness is None:
                clues = yield from review.conflict(problem)
                found["conflict"] = [cell for cell, _ in clues]
                judged = review.with_only(as_unfinished(problem), clues)
            reason, culprits = yield from review.first_break(judged)
            found["reason"], found["culprits"] = reason, hex(culprits)
        if answers:
            found["still_open"] = hex((yield from review.still_open(problem.model, *answers)))
        return found


@dataclass(frozen=True)
class Suggest(_OnDraft[list[tuple[Clue, int, bool]]]):
    place: Cell

    def run(self, genres: Registry) -> Task[list[tuple[Clue, int, bool]]]:
        place = self.place[0], self.place[1]
        return [*(yield from suggestions(self.problem(genres), place, unfinished=self.unfinished))]


@dataclass(frozen=True)
class Finish(_OnDraft[tuple[str, str]]):
    difficulty: str
    seed: str
    symmetry: str | None

    def run(self, genres: Registry) -> Task[tuple[str, str]]:
        """Its result is the puzzle as grid text, and its answer."""
        problem, symmetry = self.problem(genres), Symmetry(self.symmetry) if self.symmetry else None
        grade = Difficulty(self.difficulty)
        puzzle, answer = yield from finished(problem, grade, self.seed, symmetry)
        return write_grid_text(Problem(problem.genre, puzzle)), hex(answer)


def _of_a_puzzle(problem: Problem, answer: int) -> Task[Findings]:
    inferences, grade, techniques, hardest = yield from review.profile(problem, answer)
    spare = [cell for cell, _ in (yield from review.spare_clues(problem, answer))]
    found = Findings(overlay=_overlay(inferences), grade=grade, techniques=techniques, spare=spare)
    for step in inferences[hardest : hardest + 1]:
        found["hardest"], found["hardest_cells"] = step.technique.name, hex(sum(step.decided))
    return found


def _overlay(inferences: list[Inference]) -> Overlay:
    on, off, grades = 0, 0, dict[str, int]()
    for each in inferences:
        on, off = on | each.decided.on, off | each.decided.off
        grades[each.difficulty] = grades.get(each.difficulty, 0) | sum(each.decided)
    return Overlay(on=hex(on), off=hex(off), grades={g: hex(cells) for g, cells in grades.items()})
