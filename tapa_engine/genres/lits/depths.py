"""A piece joins the wall only through another room, so the depths of a large room are white."""

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.protocol import Deducer, Deduction
from tapa_engine.rules.technique import untaught

TOO_DEEP = untaught("lits.too-deep")
PIECE_SIZE = 4
LARGE_ROOM = 24
"""A smaller room can list its fillings, and has hardly any depths."""


class RoomDepths(Deducer):
    """A search aid. It takes for granted that the board has two pieces or more."""

    techniques = (TOO_DEEP,)

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        large = (room for room in puzzle.rooms if room.bit_count() >= LARGE_ROOM)
        self.rooms = [(room, self.grid.beside(room) & ~room) for room in large]

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, deductions = self.grid, []
        for room, border in self.rooms:
            if not (room | border) & changed:
                continue
            near, fence = border & ~off, border & off
            for _ in range(PIECE_SIZE):
                ahead = grid.beside(near) & room
                near, fence = near | (ahead & ~off), fence | (ahead & off)
            depths = room & ~near & ~off
            if stranded := depths & on:
                deductions.append(self.contradiction(TOO_DEEP, basis=fence | lowest(stranded)))
            elif depths:
                deductions.append(self.decides(TOO_DEEP, clear=depths, basis=fence))
        return deductions
