"""A setter for numbers with arrows."""

from tapa_engine.board.directions import STEPS, ahead, ray
from tapa_engine.board.grid import Bit, Bitboard, Cell
from tapa_engine.board.puzzle import Clue
from tapa_engine.generator.setters.clues import ClueSetter


class ArrowSetter(ClueSetter):
    def sources(self, spot: Bit) -> Bitboard:
        return self.grid.cross(spot)

    def clue_at(self, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
        """A new arrow points at the cell that needs help, if it can."""
        if old:
            direction = str(old[1])
        else:
            rays = {way: ray(self.grid, cell, way) for way in STEPS}
            aimed = [way for way in STEPS if self.aim in rays[way] and len(rays[way]) > 1]
            direction = self.stream.choice(aimed or [way for way in STEPS if len(rays[way]) > 1])
        return (answer & ahead(self.grid, cell, direction)).bit_count(), direction
