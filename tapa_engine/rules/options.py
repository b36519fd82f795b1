"""For a rule whose answer is more than shading: symbols, stitches, moves or bars."""

from abc import abstractmethod

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.rules.protocol import Deducer
from tapa_engine.words.say import Text


class HasOptions(Deducer):
    layers: Bitboard
    """The variables that it adds to the answer, beyond one for each cell."""

    @abstractmethod
    def statement(self, variable: Bit, on: bool) -> Text:
        """What it means for one of them to be on, or off, as a clause: "R1C1 holds a 2"."""
