"""The few routes by which one part of a connected colour can still join the rest."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.cuts import cut_cells
from tapa_engine.board.grid import Bitboard, bits, lowest, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.connectivity.closed_gaps import ClosedGaps, Squeezes
from tapa_engine.rules.connectivity.connected import piece_name
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.placements.listing import FEW_CASES, Lister
from tapa_engine.rules.protocol import Deducer, Pattern
from tapa_engine.rules.technique import by_cases

TWO_ROUTES = by_cases("connectivity.two-routes")
PATHS_OUT = by_cases("connectivity.paths-out")
PATH_LENGTHS = (2, 3, 4)
MOST_PATHS = 16
MOST_NARROW_CELLS = 400
"""Each narrow cell costs a look at the whole board."""


class Routed(Joined):
    """Connectivity with all its techniques, for genres whose other rules often stand in its way."""

    def __init__(self, puzzle: Puzzle, *squeezes: Squeezes, shaded: bool = True) -> None:
        super().__init__(puzzle, shaded)
        self.squeezes = squeezes

    def deducers(self) -> Sequence[Deducer]:
        gaps = [ClosedGaps(self.puzzle, self.shaded, self.squeezes)] if self.squeezes else []
        return *super().deducers(), *gaps, Routes(self.puzzle, self.shaded)


class Routes(Lister, ListsCases):
    """The cases in which a piece takes one of two passages, or one of a few short paths."""

    case_techniques = (TWO_ROUTES, PATHS_OUT)

    def __init__(self, puzzle: Puzzle, shaded: bool = True) -> None:
        super().__init__(puzzle)
        self.shaded = shaded

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        grid = self.grid
        same, other = (on, off) if self.shaded else (off, on)
        same, other = same & grid.cells, other & grid.cells
        region = grid.flood(lowest(same), grid.cells ^ other)
        if most > FEW_CASES and not same & ~region and grid.flood(lowest(same), same) != same:
            yield from self._two_routes(same, region)
            for piece in grid.groups(same):
                yield from self._paths_out(piece, same, other)

    def _in_colour(self, routes: Sequence[Bitboard]) -> list[Pattern]:
        return [(cells, 0) if self.shaded else (0, cells) for cells in routes]

    def _two_routes(self, same: Bitboard, region: Bitboard) -> Iterator[Subject]:
        """Pairs of passages, where any cell of one and any of the other would cut the region."""
        grid = self.grid
        narrow = region & ~same & grid.around(grid.padding | (grid.cells ^ region))
        if narrow.bit_count() > MOST_NARROW_CELLS:
            return
        partners = {cell: self._bridges(same, region ^ cell, narrow) for cell in bits(narrow)}
        for second in dict.fromkeys(filter(None, partners.values())):
            first = union(cell for cell, cells in partners.items() if cells & second == second)
            if first and (first < second or first not in partners.values()):
                sides = [
                    self._side(same, region ^ a ^ b) for a in bits(first) for b in bits(second)
                ]
                basis = 0
                for side in sides:
                    fence = grid.beside(side) & ~region
                    basis |= fence | lowest(same & side) | lowest(same & ~side)
                ways = self._in_colour((first, second))
                yield Subject(
                    TWO_ROUTES, ways, basis=basis, cells=same & min(sides, key=int.bit_count)
                )

    def _bridges(self, same: Bitboard, region: Bitboard, among: Bitboard) -> Bitboard:
        """Those of some cells that every route between two parts of the colour passes."""
        grid, start = self.grid, lowest(same)
        region = grid.flood(start, region)
        cuts = () if same & ~region else cut_cells(grid, region, among & region)
        return union(cut for cut, _ in cuts if same & ~grid.flood(start, region ^ cut))

    def _side(self, same: Bitboard, region: Bitboard) -> Bitboard:
        """The smaller of the two parts that a region has been cut into."""
        near = self.grid.flood(lowest(same), region)
        return min(near, self.grid.flood(lowest(same & ~near), region), key=int.bit_count)

    def _paths_out(self, piece: Bitboard, same: Bitboard, other: Bitboard) -> Iterator[Subject]:
        """The paths out of a piece, for each length in turn.

        Only shortest paths count, so none runs beside the piece or beside its own start.
        """
        grid = self.grid
        blank, goal = grid.cells & ~(same | other), grid.beside(same ^ piece)
        seen = piece | grid.beside(piece)
        paths = [(cell, cell, seen) for cell in bits(seen & blank)]
        name = piece_name(grid, piece, self.shaded, exits=blank)
        for _ in PATH_LENGTHS:
            longer = []
            for path, end, passed in paths:
                ahead = grid.beside(end)
                if end & goal:
                    longer.append((path, end, passed))
                    seen |= lowest(ahead & same & ~piece)
                else:
                    longer += ((path | c, c, passed | ahead) for c in bits(ahead & blank & ~passed))
                    seen |= ahead
            if longer == paths or not 0 < len(longer) <= MOST_PATHS:
                return
            paths = longer
            ways = self._in_colour([path for path, _, _ in paths])
            basis = seen | lowest(same ^ piece) | (grid.beside(seen & blank) & same)
            yield Subject(PATHS_OUT, ways, basis=basis, cells=piece, detail=name)
