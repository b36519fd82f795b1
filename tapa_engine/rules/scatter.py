"""Shaded cells never touch, and never cut the white cells apart."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.cuts import cut_cells, fence
from tapa_engine.board.grid import Cell, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Deducer, Finding, Rule, Violation
from tapa_engine.rules.connected import Connected
from tapa_engine.rules.wording import cell_name, names

NO_TOUCHING = Argument(
    "No touching",
    15,
    "{cells} is shaded, and shaded cells never touch, so {result}.",
    "The shaded cells {cells} touch.",
)
_CUT = "Shading {it} would {detail}, and cut the white cells apart. So it is white."
_CUT_OFF = "The white area at {first} is cut off from the rest."
SHUT_IN = Argument("Shut in", 60, _CUT, _CUT_OFF)
DIAGONAL_CHAIN = Argument("Diagonal chain", 30, _CUT, _CUT_OFF)
LONG_CHAIN = Argument("Long chain", 30, _CUT, _CUT_OFF)


def scatter_rules(puzzle: Puzzle) -> list[Rule]:
    return [NoTouching(puzzle), WhiteUncut(puzzle)]


class NoTouching(Arguing, Rule):
    name = "no touching"

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for row, col in sorted(shaded):
            for other in sorted({(row, col + 1), (row + 1, col)} & shaded):
                message = f"The shaded cells {cell_name((row, col))} and {cell_name(other)} touch."
                yield Violation(self.name, message, ((row, col), other))

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        on &= grid.cells
        beside = grid.beside(on)
        if touching := beside & on:
            pairs = {bit | lowest(grid.beside(bit) & on) for bit in bits(touching)}
            return [(0, 0, self, Note(NO_TOUCHING, pair, 0, pair)) for pair in sorted(pairs)]
        if not (blank := beside & ~off):
            return []
        return [
            (0, grid.beside(bit) & blank, self, Note(NO_TOUCHING, bit, 0, bit))
            for bit in bits(on & grid.beside(blank))
        ]


class WhiteUncut(Arguing, Rule):
    """With no shaded cells touching, only a diagonal chain can cut the white cells apart.

    It does so when it closes a loop or joins two edges. The cells on both sides of it are white
    whether or not they are marked, so the chain alone is the reason. A note's `cells` are one
    cell from each side.
    """

    name = "white connected"
    difficulty = Difficulty.HARD
    argument = LONG_CHAIN

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        return Connected(self.grid, shaded=False).check(shaded)

    def deducers(self) -> Sequence[Deducer]:
        return ShortChains(self.puzzle), MiddlingChains(self.puzzle), self

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        on &= grid.cells
        if changed >= 0 and not changed & on:
            return []
        region = grid.cells & ~on
        if lost := region ^ (reached := grid.flood(region & -region, region)):
            smaller = min(lost, reached, key=int.bit_count)
            sides = (lowest(smaller), lowest(region ^ smaller))
            return [(0, 0, self, Note(self.argument, 0, 0, sides[0], detail=sides))]
        findings: list[Finding] = []
        for cut, arms in cut_cells(grid, region, region & ~off & ~grid.beside(on & grid.cells)):
            findings.append((0, cut, self, Note(self.argument, 0, 0, arms[0], detail=arms)))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        first, *others = finding[3].detail
        return fence(self.grid, first, sum(others), on | finding[1]) & on

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        _, clear, _, note = finding
        grid, chain = self.grid, self.reason(finding, on, off, clear)
        if not chain:
            effect = "block the board"
        elif (chain | clear) & grid.around(grid.padding):
            effect = f"complete a diagonal chain from edge to edge with {names(grid, chain)}"
        else:
            effect = f"close a diagonal loop with {names(grid, chain)}"
        return super().sentence((0, clear, self, note._replace(detail=effect)), on, off)


class ShortChains(WhiteUncut):
    difficulty = Difficulty.EASY
    argument = SHUT_IN
    in_search = False
    longest = 3

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        return [
            finding
            for finding in super().deduce(on, off, changed)
            if self.reason(finding, on, off, 0).bit_count() <= self.longest + (not finding[1])
        ]


class MiddlingChains(ShortChains):
    difficulty = Difficulty.MEDIUM
    argument = DIAGONAL_CHAIN
    longest = 6
