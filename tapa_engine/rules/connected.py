"""The cells of one colour form one piece."""

from collections.abc import Iterator

from tapa_engine.board.cuts import cut_cells, fence
from tapa_engine.board.grid import Cell, Grid, lowest
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.base import Finding, Rule, Technique, Violation
from tapa_engine.rules.wording import cell_name, colour_name, names, outcome

SEALED = Technique("Sealed", 10)
UNREACHABLE = Technique("Unreachable", 20)
BRIDGE = Technique("Bridge", 30)


def pieces(cells: set[Cell]) -> Iterator[tuple[Cell, ...]]:
    """The connected groups, found by coordinates so that checks owe nothing to the bitboards."""
    left = set(cells)
    for start in sorted(cells):
        if start in left:
            left.remove(start)
            piece = [start]
            for row, col in piece:
                beside = {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
                piece += beside & left
                left -= beside
            yield tuple(sorted(piece))


class Connected(Rule):
    """A finding's note is its technique. A *member* is a cell marked in the connected colour."""

    difficulty = Difficulty.HARD

    def __init__(self, grid: Grid, shaded: bool = True) -> None:
        self.grid = grid
        self.shaded = shaded
        self.name = "connected" if shaded else "white connected"
        self.noun = "wall" if shaded else "white area"

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        members = {cell for cell in self.grid.all_cells() if (cell in shaded) == self.shaded}
        for stray in sorted(pieces(members), key=len)[:-1]:
            yield Violation(self.name, self._cut_off(stray[0]), stray)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        members, blocked = self._colours(on, off)
        if not members:
            return []
        grid = self.grid
        passable = grid.cells & ~blocked
        region = grid.flood(members & -members, passable)
        if members & ~region:
            return [(0, 0, self, UNREACHABLE)]
        findings = []
        if lost := passable ^ region:
            if region == members:
                return [self._finding(0, lost, SEALED)]
            findings = [self._finding(0, pocket, UNREACHABLE) for pocket in grid.groups(lost)]
        if region != members and grid.flood(members & -members, members) != members:
            for cut, arms in cut_cells(grid, region, region ^ members):
                if self._separates(members, region ^ cut, arms):
                    findings.append(self._finding(cut, 0, BRIDGE))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        members, blocked = self._colours(on, off)
        decided = finding[0] | finding[1]
        if decided and finding[3] is not BRIDGE:
            pocket = self.grid.flood(wanted, decided)
            return self.grid.beside(pocket) & blocked | lowest(members)
        side = self._smallest_side(members, blocked | decided)
        ends = lowest(members & side), lowest(members & ~side)
        return fence(self.grid, side, ends[1], blocked | decided) & blocked | sum(ends)

    def culprits(self, breach: Finding, on: int, off: int) -> int:
        members, blocked = self._colours(on, off)
        return members & self._smallest_side(members, blocked)

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        technique: Technique = finding[3]
        return technique

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        grid = self.grid
        members, blocked = self._colours(on, off)
        decided = finding[0] | finding[1]
        result = outcome(grid, finding[0], finding[1])
        if finding[3] is SEALED:
            return f"The {self.noun} is closed off and cannot grow, so {result}."
        if decided and finding[3] is UNREACHABLE:
            colour, noun = colour_name(not self.shaded), self.noun
            return f"{result}: {colour} cells block every way from there to the {noun}."
        piece = members & self._smallest_side(members, blocked | decided)
        if not decided:
            return self._cut_off(grid.cell(lowest(piece)))
        nearest = lowest(piece & grid.beside(decided) or piece)
        return (
            f"The {self.noun} at {names(grid, nearest)} can join the rest only through "
            f"{names(grid, decided)}, so {result}."
        )

    def _colours(self, on: int, off: int) -> tuple[int, int]:
        cells = self.grid.cells
        return (on & cells, off & cells) if self.shaded else (off & cells, on & cells)

    def _finding(self, join: int, block: int, technique: Technique) -> Finding:
        return (join, block, self, technique) if self.shaded else (block, join, self, technique)

    def _separates(self, members: int, region: int, arms: list[int]) -> bool:
        """Whether members lie on two sides of a cut, given the region without it."""
        if sum(self._reaches(arm, members, region) for arm in arms) < 2:
            return False
        # Of three or four arms, some may meet again further out.
        return len(arms) == 2 or bool(members & ~self.grid.flood(lowest(members), region))

    def _reaches(self, front: int, goal: int, within: int) -> bool:
        while front and not front & goal:
            within ^= front
            front = self.grid.beside(front) & within
        return bool(front)

    def _smallest_side(self, members: int, blocked: int) -> int:
        """Of the regions that hold members, the one with the shortest fence."""
        grid = self.grid
        sides = []
        while members:
            sides.append(grid.flood(lowest(members), grid.cells & ~blocked))
            members &= ~sides[-1]
        return min(sides, key=lambda side: ((grid.beside(side) & blocked).bit_count(), side))

    def _cut_off(self, cell: Cell) -> str:
        return f"The {self.noun} at {cell_name(cell)} is cut off from the rest."
