"""A setter for numbers with arrows."""

from tapa_engine.board.directions import STEPS, ahead, ray
from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue
from tapa_engine.making.clue_setter import ClueSetter


class ArrowSetter(ClueSetter):
    def sources(self, spot: int) -> int:
        return self.grid.cross(spot)

    def clue_at(self, answer: int, cell: Cell, old: Clue | None) -> Clue:
        """A new arrow points at the cell that needs help, if it can."""
        if old:
            direction = str(old[1])
        else:
            rays = {way: ray(self.grid, cell, way) for way in STEPS}
            aimed = [way for way in STEPS if self.aim in rays[way] and len(rays[way]) > 1]
            direction = self.chance.choice(aimed or [way for way in STEPS if len(rays[way]) > 1])
        return (answer & ahead(self.grid, cell, direction)).bit_count(), direction
