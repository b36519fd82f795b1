"""Each room is one colour throughout."""

from collections.abc import Iterator

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, lowest, several
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import untaught
from tapa_engine.words.say import Say

WHOLE_ROOM = untaught("regions.whole-room")


class OneColourRooms(Rule, InDrafts):
    needs_every_room = True
    techniques = (WHOLE_ROOM,)
    name = "one colour"
    goes_without_saying = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.rooms = Batches([(room,) for room in puzzle.rooms if several(room)])

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for cells in map(self.grid.cells_of, self.puzzle.rooms):
            if len({cell in board.shaded for cell in cells}) > 1:
                room = naming.room(self.grid, self.grid.mask(cells))
                yield Breach(self.name, WHOLE_ROOM.entry("broken", room=room), cells)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for (room,) in self.rooms.touching(changed):
            shaded, white = room & on, room & off
            if shaded and white:
                basis = lowest(shaded) | lowest(white)
                deductions.append(self.contradiction(WHOLE_ROOM, basis=basis, cells=room))
            elif shaded and shaded != room:
                first = shaded & -shaded
                deductions.append(self.decides(WHOLE_ROOM, shade=room ^ shaded, basis=first))
            elif white and white != room:
                first = white & -white
                deductions.append(self.decides(WHOLE_ROOM, clear=room ^ white, basis=first))
        return deductions

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(room=naming.room(self.grid, found.cells))
