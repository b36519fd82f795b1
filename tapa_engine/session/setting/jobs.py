"""The editor's aids, as work for the worker."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.difficulty import Difficulty
from tapa_engine.editor import review
from tapa_engine.editor.finishing import finished
from tapa_engine.editor.forcing import forced
from tapa_engine.editor.locks import Lock
from tapa_engine.editor.review import Verdict
from tapa_engine.editor.suggesting import Suggestion, suggestions
from tapa_engine.editor.unfinished import as_unfinished
from tapa_engine.explain.effort import Effort, effort_along
from tapa_engine.explain.reasoner import Inference
from tapa_engine.genre import Problem
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Job
from tapa_engine.tasks import Result, Task
from tapa_engine.words.say import Say, Text


class Overlay(NamedTuple):
    """What logic forces in a draft."""

    marks: Marks
    by_grade: dict[Difficulty, Bitboard]

    @classmethod
    def of(cls, inferences: list[Inference]) -> "Overlay":
        marks, by_grade = Marks(), dict[Difficulty, Bitboard]()
        for each in inferences:
            marks = marks.joined(each.decided)
            by_grade[each.difficulty] = by_grade.get(each.difficulty, 0) | each.decided.known
        return cls(marks, by_grade)


class Findings(NamedTuple):
    """What a draft turns out to be, beyond its count of answers."""

    overlay: Overlay | None = None
    grade: Difficulty | None = None
    techniques: Mapping[Say, int] = {}
    effort: Effort | None = None
    hardest: Text = ""
    hardest_cells: Bitboard = 0
    spare: Sequence[Cell] = ()
    still_open: Bitboard = 0
    conflict: Sequence[Cell] = ()
    reason: Text | None = None
    """The rule that breaks. It is empty if none was found, and None if none was looked for."""
    culprits: Bitboard = 0


@dataclass(frozen=True)
class _OnDraft(Job[Result]):
    puzzle: Puzzle
    unfinished: bool

    def judged(self, genres: Registry) -> Problem:
        problem = genres.problem(self.puzzle)
        return as_unfinished(problem) if self.unfinished else problem


@dataclass(frozen=True)
class Force(_OnDraft[Overlay]):
    def run(self, genres: Registry) -> Task[Overlay]:
        return Overlay.of((yield from forced(self.judged(genres))).inferences)


@dataclass(frozen=True)
class Judge(_OnDraft[Verdict]):
    def run(self, genres: Registry) -> Task[Verdict]:
        return review.verdict(genres.problem(self.puzzle))


@dataclass(frozen=True)
class Examine(_OnDraft[Findings]):
    verdict: Verdict

    def run(self, genres: Registry) -> Task[Findings]:
        problem, judged = genres.problem(self.puzzle), self.judged(genres)
        (answers, witness), found = self.verdict, Findings()
        if len(answers) == 1:
            return (yield from _of_a_puzzle(problem, answers[0]))
        if witness is not None and (answers or self.unfinished):
            found = Findings(Overlay.of((yield from forced(judged, witness)).inferences))
        else:
            if witness is None:
                clues = yield from review.conflict(problem)
                found = Findings(conflict=[cell for cell, _ in clues])
                judged = review.with_only(as_unfinished(problem), clues)
            reason, culprits = yield from review.first_break(judged)
            found = found._replace(reason=reason, culprits=culprits)
        if answers:
            return found._replace(
                still_open=(yield from review.still_open(problem.model, *answers))
            )
        return found


@dataclass(frozen=True)
class Suggest(_OnDraft[list[Suggestion]]):
    place: Cell

    def run(self, genres: Registry) -> Task[list[Suggestion]]:
        return suggestions(genres.problem(self.puzzle), self.place, unfinished=self.unfinished)


@dataclass(frozen=True)
class Finish(_OnDraft[tuple[Puzzle, Bitboard]]):
    difficulty: Difficulty
    seed: str
    symmetry: Symmetry | None
    lock: Lock | None

    def run(self, genres: Registry) -> Task[tuple[Puzzle, Bitboard]]:
        return finished(
            genres.problem(self.puzzle), self.difficulty, self.seed, self.symmetry, self.lock
        )


def _of_a_puzzle(problem: Problem, answer: Bitboard) -> Task[Findings]:
    inferences, grade, techniques, hardest = yield from review.profile(problem, answer)
    spare = [cell for cell, _ in (yield from review.spare_clues(problem, answer))]
    effort = yield from effort_along(problem, answer)
    found = Findings(Overlay.of(inferences), grade, techniques, effort, spare=spare)
    if not inferences:
        return found
    step = inferences[hardest]
    return found._replace(hardest=step.technique.name, hardest_cells=step.decided.known)
