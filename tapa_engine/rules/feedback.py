"""For a rule that has something to show during play: clues that are met, or running counts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.rules.protocol import Deducer, Deduction, contradictions
from tapa_engine.words.say import Text


class Progress(NamedTuple):
    """Sets of clues. One shows as met only when no rule has it pending or broken."""

    met: Bitboard = 0
    pending: Bitboard = 0


class Total(NamedTuple):
    shaded: int
    target: int | None = None

    def __str__(self) -> str:
        return str(self.shaded) if self.target is None else f"{self.shaded}/{self.target}"


class GivesFeedback(Deducer):
    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        """How far its clues have come, for their colours."""
        return Progress()

    def totals(self, on: Bitboard) -> dict[Cell, Total]:
        """Running counts, to stand just after their row or column."""
        return {}

    def tally(self, on: Bitboard) -> Text:
        """A running count to stand under the board, which saves the player from counting."""
        return ""

    def faults(self, plain: Sequence[Deducer], on: Bitboard, off: Bitboard) -> Iterator[Deduction]:
        """Where the marks break this rule for all to see. Check and red clues both come from here.

        `plain` is those of its deducers whose contradictions take no reasoning to see.
        """
        return plain_faults(plain, on, off)

    def preface(self, fault: Deduction) -> Text:
        """What Check says first, if the contradiction's own sentence does not name this rule."""
        return ""


def plain_faults(plain: Sequence[Deducer], on: Bitboard, off: Bitboard) -> Iterator[Deduction]:
    """The faults of a rule that gives no feedback of its own."""
    for deducer in plain:
        yield from contradictions(deducer, on, off)
