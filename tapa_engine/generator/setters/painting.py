"""A setter for genres whose rooms are one colour: the rooms are cut to fit the answer."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from tapa_engine.board.grid import Bit, Bitboard, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.rooms import as_rooms, room_of, with_room
from tapa_engine.generator.setters.clues import Clues, ClueSetter
from tapa_engine.genre import Draft
from tapa_engine.solver.model import Model

LARGEST_ROOM = 4


class PaintingSetter(ClueSetter):
    room_percent = 60
    """About how many rooms there are for each hundred cells."""
    open_clues = False
    reshape_percent = 40
    flip_percent = 20
    search_percent = 30

    def model(self, board: Puzzle) -> Model:
        return self._roomless

    @cached_property
    def _roomless(self) -> Model:
        board = replace(self.blank, rooms=())
        return Model(board, self.answer_rules(board))

    def first_board(self) -> Puzzle:
        return replace(self.blank, rooms=tuple(bits(self.grid.cells)))

    def start(self) -> Draft | None:
        if not (draft := super().start()):
            return None
        puzzle = draft.puzzle
        for _ in range(self.share(300)):
            if len(puzzle.rooms) > self.share(self.room_percent):
                puzzle = self._merged(puzzle, draft.answer, self.stream.bit(self.grid.cells))
        return draft._replace(puzzle=puzzle)

    def reshaped(self, board: Puzzle, answer: Bitboard, spot: Bit) -> Puzzle:
        if self.stream.percent(40):
            board = replace(board, rooms=with_room(self.grid, board.rooms, spot))
            if self.stream.percent(50):
                return board
        return self._merged(board, answer, spot)

    def draft(self, board: Puzzle, answer: Bitboard, layout: Bitboard, old: Clues) -> Draft | None:
        if mixed := [room for room in board.rooms if 0 != room & answer != room]:
            parts = as_rooms(self.grid, (r & colour for r in mixed for colour in (answer, ~answer)))
            rooms = (*(room for room in board.rooms if room not in mixed), *parts)
            board = replace(board, rooms=tuple(sorted(rooms, key=lowest)))
        return super().draft(board, answer, layout, old)

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        yield from super().shortfalls(draft)
        yield abs(len(draft.puzzle.rooms) - self.share(self.room_percent)) - self.share(10)

    def _merged(self, board: Puzzle, answer: Bitboard, spot: Bit) -> Puzzle:
        grid, own = self.grid, room_of(board.rooms, spot)
        alike = grid.beside(own) & ~own & (answer if spot & answer else ~answer)
        room = own | room_of(board.rooms, self.stream.bit(alike))
        if room.bit_count() > LARGEST_ROOM:
            return board
        return replace(board, rooms=with_room(grid, board.rooms, room))
