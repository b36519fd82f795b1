"""Each room is one colour throughout."""

from collections.abc import Iterator

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import untaught
from tapa_engine.wording import cell_name

_MIXED = "The room at {first} is partly shaded and partly white."
WHOLE_ROOM = untaught("regions.whole-room")


class OneColourRooms(Rule, InDrafts):
    needs_every_room = True
    techniques = (WHOLE_ROOM,)
    name = "one colour"
    goes_without_saying = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.rooms = Batches([(room,) for room in puzzle.rooms if room & room - 1])

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for cells in map(self.grid.cells_of, self.puzzle.rooms):
            if len({cell in board.shaded for cell in cells}) > 1:
                yield Breach(self.name, _MIXED.format(first=cell_name(cells[0])), cells)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for (room,) in self.rooms.touching(changed):
            shaded, white = room & on, room & off
            if shaded and white:
                basis = lowest(shaded) | lowest(white)
                deductions.append(self.contradiction(WHOLE_ROOM, basis=basis, cells=room))
            elif (known := shaded | white) and known != room:
                shade, clear = (room ^ known, 0) if shaded else (0, room ^ known)
                deductions.append(
                    self.decides(WHOLE_ROOM, shade=shade, clear=clear, basis=known & -known)
                )
        return deductions
