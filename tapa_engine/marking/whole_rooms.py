"""Shading by whole rooms."""

from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.board.rooms import room_of
from tapa_engine.marking.shading import Shading


class RoomShading(Shading):
    reminder = " Each mark fills its whole room."
    how = Shading.how + reminder

    def __init__(self, puzzle: Puzzle, given: Marks) -> None:
        super().__init__(puzzle, given)
        self.playable = self.grid.cells ^ room_of(puzzle.rooms, given.off)

    def tied_to(self, bit: int) -> int:
        return room_of(self.puzzle.rooms, bit)
