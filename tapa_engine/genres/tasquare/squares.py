"""Every shaded group is a solid square."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import isqrt

from tapa_engine.board.directions import OPPOSITE, STEPS, away, stepped
from tapa_engine.board.grid import Bitboard, Cell, Grid, bits, lowest
from tapa_engine.difficulty import EASY, MEDIUM
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.placements.patterns import Patterns, Site
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Pattern, Rule
from tapa_engine.rules.regions.forbidden import Banned, NotAll
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.wording import cell_name

_NOT_SQUARE = "The shading at {first} cannot be a solid square."
NO_INNER_CORNER = Technique("tasquare.no-inner-corner", EASY, order=40)
SQUARE_UP = Technique("tasquare.square-up", EASY, order=41)
SQUARES_ROUND_A_CLUE = Technique("tasquare.squares-round-a-clue", EASY, order=10, counts_ways=True)
EACH_SET_OF_SQUARES = by_cases("tasquare.each-set-of-squares")

LARGER_SQUARES = SQUARES_ROUND_A_CLUE.graded(MEDIUM)
LARGEST_EASY = 5
LARGEST_LISTED = 64
LARGEST_SHARED = 20
"""Above this, a clue's squares are many enough to be worth listing round the other clues."""


class Squares(Rule):
    techniques = (NO_INNER_CORNER, SQUARE_UP)
    name = "square"
    about_clues = True

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for group in pieces(board.shaded):
            height, width = (len({cell[axis] for cell in group}) for axis in (0, 1))
            if not height * width == len(group) == height * height:
                yield Breach(self.name, _NOT_SQUARE.format(first=cell_name(group[0])), group)

    def deducers(self) -> Sequence[Deducer]:
        grid, clues = self.grid, self.puzzle.clue_cells
        numbers = ((cell, n) for cell, n in self.puzzle.numbers.items() if n <= LARGEST_LISTED)
        sites = [_sums(grid, cell, n, clues * (n > LARGEST_SHARED)) for cell, n in numbers]
        listed = (
            Patterns(
                self.puzzle,
                [site for site in sites if site.technique is technique],
                technique,
                cases=EACH_SET_OF_SQUARES,
            )
            for technique in (SQUARES_ROUND_A_CLUE, LARGER_SQUARES)
        )
        return self, *listed

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        return self._corners(on, off) + self._sides(on, off, changed)

    def _corners(self, on: Bitboard, off: Bitboard) -> list[Deduction]:
        stride, blank = self.grid.stride, self.grid.cells & ~(on | off)
        a, b, c, d = on, on >> 1, on >> stride, on >> stride + 1
        two = a & b | c & d | (a | b) & (c | d)
        three = (a & b & (c | d) | c & d & (a | b)) & ~(a & b & c & d)
        white = off | off >> 1 | off >> stride | off >> stride + 1
        unknown = blank | blank >> 1 | blank >> stride | blank >> stride + 1
        deductions: list[Deduction] = []
        for corner in bits(three | two & white & unknown):
            square = corner * (3 | 3 << stride)
            decided = (square & blank, 0) if corner & three else (0, square & blank)
            deductions.append(
                self.decides(
                    NO_INNER_CORNER, shade=decided[0], clear=decided[1], basis=square, cells=square
                )
            )
        return deductions

    def _sides(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        deductions: list[Deduction] = []
        for group in grid.groups(
            grid.flood(on & (changed | grid.beside(changed & grid.cells)), on)
        ):
            first, last = grid.cell(lowest(group)), grid.cell(1 << group.bit_length() - 1)
            if group != grid.rectangle(first, last):
                continue
            beyond = {way: stepped(grid, group, way) & ~group for way in STEPS}
            shut = {way for way, side in beyond.items() if side & off or side.bit_count() == 0}
            basis = group | grid.beside(group)
            excess = last[0] - first[0] - last[1] + first[1]
            for one, longer_by in (("left", excess), ("up", -excess)):
                free = [beyond[way] for way in (one, OPPOSITE[one]) if way not in shut]
                if longer_by > 0 and len(free) < 2:
                    deductions.append(
                        self.decides(SQUARE_UP, shade=sum(free), basis=basis, cells=group)
                    )
                elif longer_by == 0 and not free and (rest := sum(beyond.values()) & ~off):
                    deductions.append(self.decides(SQUARE_UP, clear=rest, basis=basis, cells=group))
        return deductions


LAST_SIDE = Technique("tasquare.last-side", EASY, order=35)


class SomeSquareBeside(NotAll):
    name = "square beside"
    about_clues = True
    techniques = (LAST_SIDE,)

    def banned(self) -> list[Banned]:
        return [(self.grid.beside(clue), clue) for clue in bits(self.puzzle.cells_with(None))]


def squares_over(grid: Grid, cell: Cell, largest: int, avoid: int) -> Iterator[int]:
    """The squares of at most an area that cover a cell."""
    for side in range(1, int(largest**0.5) + 1):
        for top in range(max(0, cell[0] - side + 1), min(cell[0], grid.rows - side) + 1):
            for left in range(max(0, cell[1] - side + 1), min(cell[1], grid.cols - side) + 1):
                if (
                    not (square := grid.rectangle((top, left), (top + side - 1, left + side - 1)))
                    & avoid
                ):
                    yield square


def _sums(grid: Grid, cell: Cell, total: int, avoid: int) -> Site:
    """Clear of the edges, a number has the same squares wherever it stands."""
    margin = isqrt(total) + 1
    row, col = (
        margin if margin <= place < length - margin and not avoid else place
        for place, length in zip(cell, (grid.rows, grid.cols), strict=True)
    )
    site, moved = (
        _listed_sums(grid, (row, col), total, avoid),
        grid.index(*cell) - grid.index(row, col),
    )
    return site._replace(
        scope=site.scope << moved, shift=site.shift + moved, clue=site.clue << moved
    )


@lru_cache(maxsize=2048)
def _listed_sums(grid: Grid, cell: Cell, total: int, avoid: int) -> Site:
    patterns: list[Pattern] = [(0, 0)]
    sides = [side for way in STEPS if grid.contains(*(side := away(cell, way)))]
    for side in sides:
        squares = squares_over(grid, side, total, avoid | grid.bit(*cell))
        options = [(0, grid.bit(*side)), *((s, grid.beside(s) & ~s) for s in squares)]
        least = total if side == sides[-1] else 0
        patterns = [
            (on | square, off | halo)
            for on, off in patterns
            for square, halo in options
            if not (square & (on | off) or halo & on)
            and least <= (on | square).bit_count() <= total
        ]
    technique = SQUARES_ROUND_A_CLUE if total <= LARGEST_EASY else LARGER_SQUARES
    return Site.of(patterns, grid.bit(*cell), technique)
