"""Shading by whole rooms."""

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.board.rooms import room_of
from tapa_engine.marking.shading import Shading
from tapa_engine.words.say import Say, Text


class RoomShading(Shading):
    how = Say("marking.how.rooms")

    def __init__(self, puzzle: Puzzle, given: Marks) -> None:
        super().__init__(puzzle, given)
        self.playable = self.grid.cells ^ room_of(puzzle.rooms, given.off)

    def refusal(self, bit: Bit) -> Text:
        return Say("marking.room-has-a-symbol")

    def tied_to(self, bit: Bit) -> Bitboard:
        return room_of(self.puzzle.rooms, bit)
