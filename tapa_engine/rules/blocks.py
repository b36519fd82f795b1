"""A room's shading is one block, which touches no other room's."""

from collections.abc import Iterator

from tapa_engine.board.grid import Cell, lowest
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Finding, Rule, Violation
from tapa_engine.rules.connected import pieces
from tapa_engine.rules.forbidden import Banned, NotAll
from tapa_engine.rules.wording import cell_name

_SPLIT = "The shading in the room at {first} is in separate pieces."
ONE_BLOCK = Argument(
    "One block",
    57,
    "The room's one block is at {first} and cannot reach {it}, so {result}.",
    _SPLIT,
)
JOIN_THE_BLOCK = Argument(
    "Join the block",
    58,
    "The shading at {first} has one way to join the rest of its room's, so {result}.",
)


class BlocksApart(NotAll):
    name = "blocks apart"
    shaded = True
    argument = Argument(
        "Blocks apart",
        15,
        "Shading may not touch across the border between {first} and {last}, so {result}.",
        "The shaded cells {cells} touch across a border.",
    )

    def banned(self) -> list[Banned]:
        return [(pair, 0) for pair in self.puzzle.walls.pairs(self.grid)]


class NoEmptyRooms(NotAll):
    """A room with a number is left to that number, which may be 0."""

    name = "empty room"
    argument = Argument(
        "Last cell of the room",
        52,
        "The room at {first} needs some shading and has one cell left, so {result}.",
        "The room at {first} has no shading.",
    )

    def banned(self) -> list[Banned]:
        numbers = self.grid.mask(self.puzzle.numbers)
        return [(room, 0) for room in self.puzzle.rooms if not room & numbers]


class OneBlockPerRoom(Arguing, Rule):
    name = "one block"

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for room in self.puzzle.rooms:
            inside = shaded.intersection(self.grid.cells_of(room))
            if len(list(pieces(inside))) > 1:
                message = _SPLIT.format(first=cell_name(min(inside)))
                yield Violation(self.name, message, tuple(sorted(inside)))

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        findings: list[Finding] = []
        for room in self.puzzle.rooms:
            if not (room & changed and (shaded := room & on)):
                continue
            region = grid.flood(lowest(shaded), room & ~off)
            basis = grid.beside(region) & room & off | lowest(shaded)
            if stray := shaded & ~region:
                findings.append((0, 0, self, Note(ONE_BLOCK, basis | lowest(stray), 0, shaded)))
                continue
            if lost := room & ~off & ~region:
                findings.append((0, lost, self, Note(ONE_BLOCK, basis, 0, shaded)))
            for piece in grid.groups(shaded):
                shore = grid.beside(piece) & room & ~piece
                if piece != shaded and (shore & ~off).bit_count() == 1:
                    basis = shore | lowest(piece) | lowest(shaded ^ piece)
                    findings.append((shore & ~off, 0, self, Note(JOIN_THE_BLOCK, basis, 0, piece)))
        return findings
