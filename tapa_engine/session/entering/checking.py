"""Whether an entered puzzle has one answer, and if not, where to look again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.editor import review
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Job
from tapa_engine.session.view import Message
from tapa_engine.tasks import Task
from tapa_engine.words.say import Say, Text, sentences

MOST_OPEN = 0.4
"""With more of the board undecided, the puzzle is just not all there yet."""


class Suspects(NamedTuple):
    clues: Sequence[Cell] = ()
    """Some that conflict."""
    cells: Bitboard = 0
    """Those that nothing decides."""


@dataclass(frozen=True)
class FindSuspects(Job[Suspects]):
    puzzle: Puzzle
    verdict: review.Verdict

    def run(self, genres: Registry) -> Task[Suspects]:
        problem, (answers, witness) = genres.problem(self.puzzle), self.verdict
        if answers:
            cells = problem.grid.flattened((yield from review.still_open(problem.model, *answers)))
            return Suspects(
                cells=cells if cells.bit_count() <= MOST_OPEN * problem.size.area else 0
            )
        if witness is not None:
            return Suspects()
        return Suspects([cell for cell, _ in (yield from review.conflict(problem))])


def verdict_on(answers: int, suspects: Suspects, footer: Text) -> Message:
    if answers == 1:
        return Message(Say("session.entry.one-answer"), tone="right", footer=footer)
    advice = Say("session.entry.something-is-missing")
    if suspects.clues:
        advice = Say("session.entry.look-at-clues", count=len(suspects.clues))
    elif suspects.cells:
        advice = Say("session.entry.look-by-the-hatching")
    verdict = Say("editor.several-answers" if answers else "editor.no-answer")
    return Message(
        sentences(verdict, advice), tone="wrong" if suspects.clues else "plain", footer=footer
    )
