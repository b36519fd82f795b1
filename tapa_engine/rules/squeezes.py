"""The rules that leave room for only one of two neighbours, and so close a gap."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bitboard, Grid, bits, lowest
from tapa_engine.rules.connectivity.closed_gaps import Squeeze, Squeezes
from tapa_engine.rules.counting.counts import Quota
from tapa_engine.rules.regions.runs import ShortRuns


def counts_with_one_left(quotas: Sequence[Quota], shaded: bool) -> Squeezes:
    wanted = [(q, q.target if shaded else q.cells.bit_count() - q.target) for q in quotas]

    def squeezes(same: Bitboard, other: Bitboard) -> Iterator[Squeeze]:
        for (cells, _, name, clues), count in wanted:
            if (cells & same).bit_count() == count - 1 and (blank := cells & ~(same | other)):
                yield Squeeze(blank, cells & same, clues, f"{name} allows only one of them")

    return squeezes


def runs_two_short(rule: ShortRuns) -> Squeezes:
    grid, why = rule.grid, f"that would make {rule.longest + 1} in a line"

    def squeezes(same: Bitboard, other: Bitboard) -> Iterator[Squeeze]:
        blank = grid.cells & ~(same | other)
        for step in (1, grid.stride):
            for first in bits(blank & blank >> step & (same << step | same >> 2 * step)):
                run = pair = first | first << step
                while (longer := run | (run << step | run >> step) & same) != run:
                    run = longer
                if run.bit_count() > rule.longest:
                    yield Squeeze(pair, run ^ pair, 0, why)

    return squeezes


def half_pools(grid: Grid) -> Squeezes:
    def squeezes(same: Bitboard, other: Bitboard) -> Iterator[Squeeze]:
        blank = grid.cells & ~(same | other)
        for along, across in ((1, grid.stride), (grid.stride, 1)):
            free, filled, pair = blank & blank >> along, same & same >> along, 1 | 1 << along
            for first in bits(free & (filled << across | filled >> across)):
                beside = lowest((first << across | first >> across) & filled)
                yield Squeeze(first * pair, beside * pair, 0, "that would make a 2×2 pool")

    return squeezes
