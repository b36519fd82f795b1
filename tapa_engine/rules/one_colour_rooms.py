"""Each room is one colour throughout."""

from collections.abc import Iterator

from tapa_engine.board.grid import Cell, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Finding, Rule, Violation
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.wording import cell_name

_MIXED = "The room at {first} is partly shaded and partly white."
WHOLE_ROOM = Argument("Whole room", 0, "A room is one colour, so {result}.", _MIXED)


class OneColourRooms(Arguing, Rule):
    name = "one colour"
    goes_without_saying = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.rooms = Batches([(room,) for room in puzzle.rooms if room & room - 1])

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for cells in map(self.grid.cells_of, self.puzzle.rooms):
            if len({cell in shaded for cell in cells}) > 1:
                yield Violation(self.name, _MIXED.format(first=cell_name(cells[0])), cells)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        for (room,) in self.rooms.touching(changed):
            shaded, white = room & on, room & off
            if shaded and white:
                basis = lowest(shaded) | lowest(white)
                findings.append((0, 0, self, Note(WHOLE_ROOM, basis, 0, room)))
            elif (known := shaded | white) and known != room:
                note, rest = Note(WHOLE_ROOM, known & -known), room ^ known
                findings.append((rest, 0, self, note) if shaded else (0, rest, self, note))
        return findings
