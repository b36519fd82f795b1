"""The cells of one colour form one piece."""

from collections.abc import Iterator

from tapa_engine.board import naming
from tapa_engine.board.cuts import cut_cells, fence
from tapa_engine.board.grid import Bitboard, Cell, Grid, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import HARD
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Place, Say

SEALED = Technique("connectivity.sealed", HARD, order=10)
UNREACHABLE = Technique("connectivity.unreachable", HARD, order=20)
BRIDGE = Technique("connectivity.bridge", HARD, order=30)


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


def piece_name(grid: Grid, piece: Bitboard, shaded: bool, exits: Bitboard = 0) -> Place:
    """A piece of one colour as a noun, named by a cell beside its exits: "the wall at R2C5"."""
    entry = "connectivity.shaded-piece" if shaded else "connectivity.white-piece"
    cell = lowest(piece & grid.beside(exits) or piece)
    return Place(entry, piece, at=naming.cell_name(grid.cell(cell)))


class Connected(Rule, Highlights):
    """The rule that one colour is in one piece. A *member* is a cell marked in that colour."""

    techniques = (SEALED, UNREACHABLE, BRIDGE)

    def __init__(self, puzzle: Puzzle, shaded: bool = True) -> None:
        super().__init__(puzzle)
        self.shaded = shaded
        self.name = "connected" if shaded else "white connected"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        members = {cell for cell in self.grid.all_cells() if (cell in board.shaded) == self.shaded}
        for stray in sorted(pieces(members), key=len)[:-1]:
            piece = piece_name(self.grid, self.grid.bit(*stray[0]), self.shaded)
            yield Breach(self.name, Say("connectivity.cut-off", piece=piece), stray)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        members, blocked = self._colours(on, off)
        if not members:
            return []
        grid = self.grid
        if changed >= 0 and not changed & blocked:
            new, old = changed & members, members & ~changed
            if not new & ~grid.beside(old):
                return []  # What joined the old members joins those that grow from them.
        passable = grid.cells & ~blocked
        first = members & -members  # `lowest`, inlined.
        region = grid.flood(first, passable)
        if members & ~region:
            return [self.contradiction(UNREACHABLE)]
        deductions = []
        if lost := passable ^ region:
            if region == members:
                return [self.in_colour(SEALED, other=lost)]
            deductions = [self.in_colour(UNREACHABLE, other=pocket) for pocket in grid.groups(lost)]
        if region != members and grid.flood(first, members) != members:
            for cut, arms in cut_cells(grid, region, region ^ members):
                if self._separates(members, region ^ cut, arms):
                    deductions.append(self.in_colour(BRIDGE, same=cut))
        return deductions

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> Deduction | None:
        members, blocked = self._colours(on, off)
        first = members & -members  # `lowest`, inlined.
        cut_off = members & ~self.grid.flood(first, self.grid.cells & ~blocked)
        return self.contradiction(UNREACHABLE) if cut_off else None

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        members, blocked = self._colours(on, off)
        decided = found.decided
        if decided and found.technique is not BRIDGE:
            pocket = self.grid.flood(wanted, decided)
            return (self.grid.beside(pocket) & blocked) | lowest(members)
        side = self._smallest_side(members, blocked | decided)
        inside, outside = lowest(members & side), lowest(members & ~side)
        return (fence(self.grid, side, outside, blocked | decided) & blocked) | inside | outside

    def culprits(self, found: Deduction, on: Bitboard, off: Bitboard) -> Bitboard:
        members, blocked = self._colours(on, off)
        return members & self._smallest_side(members, blocked)

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.decided and found.technique is not BRIDGE:
            return found.said()
        members, blocked = self._colours(on, off)
        piece = members & self._smallest_side(members, blocked | found.decided)
        named = lowest(piece & self.grid.beside(found.decided) or piece)
        return found.said(first=naming.names(self.grid, named))

    def _colours(self, on: Bitboard, off: Bitboard) -> tuple[Bitboard, Bitboard]:
        """The members, and the cells that are marked in the other colour."""
        cells = self.grid.cells
        return (on & cells, off & cells) if self.shaded else (off & cells, on & cells)

    def _separates(self, members: Bitboard, region: Bitboard, arms: list[Bitboard]) -> bool:
        """Whether members lie on two sides of a cut, given the region without it."""
        if sum(self._reaches(arm, members, region) for arm in arms) < 2:
            return False
        # Of three or four arms, some may meet again further out.
        return len(arms) == 2 or bool(members & ~self.grid.flood(lowest(members), region))

    def _reaches(self, front: Bitboard, goal: Bitboard, within: Bitboard) -> bool:
        while front and not front & goal:
            within ^= front
            front = self.grid.beside(front) & within
        return bool(front)

    def _smallest_side(self, members: Bitboard, blocked: Bitboard) -> Bitboard:
        """Of the regions that hold members, the one with the shortest fence."""
        grid = self.grid
        sides = []
        while members:
            sides.append(grid.flood(lowest(members), grid.cells & ~blocked))
            members &= ~sides[-1]
        return min(sides, key=lambda side: ((grid.beside(side) & blocked).bit_count(), side))
