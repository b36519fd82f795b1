"""Setters for genres with rooms."""

from collections.abc import Iterable
from dataclasses import replace

from tapa_engine.board.grid import Bit, Bitboard, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.rooms import number_cell, room_of
from tapa_engine.generator.floor_plans import blobs, rectangles, redrawn, retiled
from tapa_engine.generator.setters.clues import Clues, ClueSetter
from tapa_engine.genre import Draft


class RoomSetter(ClueSetter):
    room_size = 5
    """On average."""
    rectangular = False
    reshape_percent = 35

    def first_board(self) -> Puzzle:
        grid, stream = self.grid, self.stream
        if self.rectangular:
            rooms = tuple(sorted(rectangles(grid, grid.cells, stream), key=lowest))
        else:
            rooms = blobs(grid, self.share(100) // self.room_size, stream)
        return replace(self.blank, rooms=rooms)

    def reshaped(self, board: Puzzle, answer: Bitboard, spot: Bit) -> Puzzle:
        change = retiled if self.rectangular else redrawn
        return replace(board, rooms=change(self.grid, board.rooms, spot, self.stream))

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        yield from super().shortfalls(draft)
        sizes = [room.bit_count() for room in draft.puzzle.rooms]
        yield len(sizes) - self.share(130) // self.room_size
        yield self.share(60) // self.room_size - len(sizes)
        yield sizes.count(1) - len(sizes) // 7


class NumberedRoomSetter(RoomSetter):
    """A room shows its number while the layout has a cell in it."""

    open_clues = False
    flip_percent = 35

    def sources(self, spot: Bit) -> Bitboard:
        return spot

    def first_layout(self) -> Bitboard:
        return self.sprinkled(self.grid.cells, 40)

    def thinned(self, board: Puzzle, layout: Bitboard) -> Bitboard:
        return layout & ~room_of(board.rooms, self.stream.bit(layout))

    def moved_layout(self, board: Puzzle, layout: Bitboard, place: int) -> Bitboard:
        room = room_of(board.rooms, place)
        return layout & ~room if layout & room else layout | room

    def clues(self, board: Puzzle, answer: Bitboard, layout: Bitboard, old: Clues) -> Clues | None:
        return {
            number_cell(self.grid, room): ((room & answer).bit_count(),)
            for room in board.rooms
            if room & layout
        }

    def kept(self, layout: Bitboard, clues: Clues) -> int:
        return layout

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        yield from super().shortfalls(draft)
        yield len(draft.puzzle.clues) - self.most_clues
