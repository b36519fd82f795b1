"""The rules that leave room for only one of two neighbours, and so close a gap."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bitboard, Grid, bits, lowest
from tapa_engine.rules.connectivity.closed_gaps import Squeeze, Squeezes
from tapa_engine.rules.counting.counts import Quota
from tapa_engine.rules.regions.runs import ShortRuns
from tapa_engine.words.say import Say


def counts_with_one_left(quotas: Sequence[Quota], shaded: bool) -> Squeezes:
    """The blank cells of each count that needs just one more cell of a colour."""
    wanted = [(q, q.target if shaded else q.cells.bit_count() - q.target) for q in quotas]

    def squeezes(same: Bitboard, other: Bitboard) -> Iterator[Squeeze]:
        for (cells, _, subject, clues), count in wanted:
            if (cells & same).bit_count() == count - 1 and (blank := cells & ~(same | other)):
                why = Say("rules.squeeze.count", subject=subject)
                yield Squeeze(blank, cells & same, clues, why)

    return squeezes


def runs_two_short(rule: ShortRuns) -> Squeezes:
    """The pairs of blank cells that would together make a run too long."""
    grid, why = rule.grid, Say("rules.squeeze.run", count=rule.longest + 1)

    def squeezes(same: Bitboard, other: Bitboard) -> Iterator[Squeeze]:
        blank = grid.cells & ~(same | other)
        for step in (1, grid.stride):
            # A pair is known by its first cell.
            blank_pairs = blank & (blank >> step)
            next_to_a_run = (same << step) | (same >> 2 * step)
            for first in bits(blank_pairs & next_to_a_run):
                run = pair = first | (first << step)
                while (longer := run | (((run << step) | (run >> step)) & same)) != run:
                    run = longer
                if run.bit_count() > rule.longest:
                    yield Squeeze(pair, run ^ pair, 0, why)

    return squeezes


def half_pools(grid: Grid) -> Squeezes:
    """The pairs of blank cells that would together complete a 2×2 square."""
    why = Say("rules.squeeze.pool")

    def squeezes(same: Bitboard, other: Bitboard) -> Iterator[Squeeze]:
        blank = grid.cells & ~(same | other)
        for along, across in ((1, grid.stride), (grid.stride, 1)):
            # A pair is known by its first cell.
            blank_pairs, filled_pairs = blank & (blank >> along), same & (same >> along)
            for first in bits(blank_pairs & ((filled_pairs << across) | (filled_pairs >> across))):
                beside = lowest(((first << across) | (first >> across)) & filled_pairs)
                yield Squeeze(first | (first << along), beside | (beside << along), 0, why)

    return squeezes
