"""Cases, with what each of them means for the diagonal chains."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tapa_engine.board.cuts import apart_from_the_first, cut_cells
from tapa_engine.board.grid import Bit, Bitboard, Grid, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.listing import FEW_CASES, Lister
from tapa_engine.rules.technique import by_cases

CASES_AND_CHAINS = by_cases("connectivity.cases-and-chains")
MOST_WITH_CHAINS = 12


def chains_from(grid: Grid, seed: Bitboard, shaded: Bitboard) -> Bitboard:
    """The seed, and the shaded cells that it reaches from corner to corner."""
    while (grown := seed | (grid.around(seed) & shaded)) != seed:
        seed = grown
    return seed


@lru_cache(maxsize=2048)
def closing_cells(grid: Grid, shaded: Bitboard) -> list[tuple[Bit, list[Bit]]]:
    """Each cell whose shading would close a chain, with one neighbour from each side."""
    region = grid.cells & ~shaded
    return list(cut_cells(grid, region, region & ~grid.beside(shaded)))


class CasesAndChains(Lister, ListsCases):
    """The cases of other deducers, each with a dot wherever it would let a chain close.

    It takes for granted that shaded cells never touch.
    """

    case_techniques = (CASES_AND_CHAINS,)

    def __init__(self, puzzle: Puzzle, sources: Sequence[ListsCases]) -> None:
        super().__init__(puzzle)
        self.sources = sources
        self.shaded = all(source.shaded for source in sources)  # It borrows their sentences.

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        if most <= FEW_CASES:
            return
        grid = self.grid
        for source in self.sources:
            for subject in source.subjects(on, off, min(most, MOST_WITH_CHAINS)):
                candidates, basis, is_new = [], subject.basis, False
                for shade, clear in subject.candidates:
                    cuts = _cuts(grid, on | shade) & ~(off | clear)
                    if cuts:
                        basis |= chains_from(grid, cuts, on | shade) & on
                        is_new = True
                    candidates.append((shade, clear | cuts))
                if is_new:
                    yield subject._replace(
                        technique=CASES_AND_CHAINS,
                        builds_on=subject.technique,
                        candidates=candidates,
                        basis=basis,
                    )


@lru_cache(maxsize=2048)
def _cuts(grid: Grid, shaded: Bitboard) -> Bitboard:
    """The cells whose shading would cut the white cells apart. A broken board has none."""
    region, beside = grid.cells & ~shaded, grid.beside(shaded)
    if beside & shaded or apart_from_the_first(grid, region):
        return 0
    return union(cut for cut, _ in closing_cells(grid, shaded))
