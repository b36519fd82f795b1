"""Creek."""

from dataclasses import replace

from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Clue, Place, Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import white_wall
from tapa_engine.generator.parts.kinds import clued
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, few_clues
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WHITES
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import SMALL
from tapa_engine.recipe import Aim, Studio, Style
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.counts import NeighbouringCounts, Quota
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.squeezes import (
    counts_with_one_left,
)
from tapa_engine.wording import cell_name


def point_name(point: Cell) -> str:
    """A grid point, by a cell that it is a corner of.

    >>> point_name((-1, 2))
    'at the top right of R1C3'
    """
    row, col = point
    corner = f"{'top' if row < 0 else 'bottom'} {'left' if col < 0 else 'right'}"
    return f"at the {corner} of {cell_name((max(row, 0), max(col, 0)))}"


def meeting_at(grid: Grid, point: Cell) -> Bitboard:
    return grid.bit(*point) * (3 | 3 << grid.stride) & grid.cells


def rules(puzzle: Puzzle) -> list[Rule]:
    grid = puzzle.grid
    quotas = [
        Quota(meeting_at(grid, at), n, f"the {n} {point_name(at)}", grid.bit(*at))
        for at, n in puzzle.numbers.items()
    ]
    whites = Routed(puzzle, counts_with_one_left(quotas, False), shaded=False)
    return [NeighbouringCounts(puzzle, quotas), whites]


def _corners(grid: Grid, cell: Bit) -> Bitboard:
    return (cell >> grid.stride + 1) * (3 | 3 << grid.stride)


def _shaded_round(studio: Studio, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
    return ((answer & meeting_at(studio.grid, cell)).bit_count(),)


RECIPE = replace(
    clued(
        white_wall(52),
        _shaded_round,
        aims=(
            Aim(traits.clues, 0, 28, drift=20),
            Aim(traits.shading, 36),
            Aim(traits.zeros, 0, 9),
            Aim(traits.mean_number, 180, 235),
        ),
        styles=(
            few_clues(32),
            Style("no zeros or fours", [Aim(traits.numbers(1, 3), 100, firm=True)], easiest=MEDIUM),
            SCATTERED_CLUES,
            Style("few ones", [Aim(traits.ones, 0, 15, firm=True)]),
        ),
    ),
    clues_are_white=False,
    sources=_corners,
)


GENRE = Genre(
    id="creek",
    rules=rules,
    notation=Notation(
        codec=SMALL,
        numbers=range(5),
        hidden="?",
        place=Place.POINT,
        refused_flags={"d": "an obsolete encoding"},
        host=PUZZ_LINK,
    ),
    making=Making(RECIPE),
    heading=WHITES,
    example="6/6/p9do8cd1ck55bg",
)
