"""Kurochute."""

from dataclasses import replace
from functools import lru_cache

from tapa_engine.board import naming
from tapa_engine.board.directions import STEPS, away
from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.difficulty import HARD, MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, scatter
from tapa_engine.generator.parts.chains import WEIGHT, middling_chains
from tapa_engine.generator.parts.kinds import clued, set_forwards
from tapa_engine.generator.parts.layouts import move_clue
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, low_numbers
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WHITES
from tapa_engine.notation.file_form import SHADED_AS_ONES
from tapa_engine.notation.notation import PUZZ_LINK, Notation, numbers_from
from tapa_engine.recipe import Aim, Context
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.words.say import Say


def targets(grid: Grid, cell: Cell, distance: int) -> Bitboard:
    """The cells that lie just so far from a cell, in its row and column."""
    return grid.mask(at for way in STEPS if grid.contains(*(at := away(cell, way, distance))))


@lru_cache(maxsize=4096)
def _one_target(grid: Grid, cell: Cell, distance: int) -> Quota:
    clue = naming.placed_clue(grid, cell, (distance,))
    name = Say("kurochute.clue", clue=clue, distance=distance)
    return Quota(targets(grid, cell, distance), 1, name, grid.bit(*cell))


def rules(puzzle: Puzzle) -> list[Rule]:
    counts = Counts(puzzle, [_one_target(puzzle.grid, *clue) for clue in puzzle.numbers.items()])
    return [Givens(puzzle), counts, *scatter_rules(puzzle, counts)]


def _distance(context: Context, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue | None:
    """A number that is true at a cell: the old one, or else one aimed at the spot if possible."""
    grid = context.grid
    if old and (targets(grid, cell, int(old[0] or 0)) & answer).bit_count() == 1:
        return old
    rings = {far: targets(grid, cell, far) for far in range(1, min(9, grid.cols * 3 // 4 + 2))}
    true = [far for far, ring in rings.items() if (ring & answer).bit_count() == 1]
    aimed = [far for far in true if rings[far] & context.spot]
    return (context.stream.choice(aimed or true),) if true else None


RECIPE = replace(
    clued(
        scatter,
        _distance,
        aims=(
            Aim(traits.clues, 0, 30, drift=5),
            Aim(traits.shading, 20),
            Aim(traits.mean_number, 290, 360),
            Aim(traits.ones, 15, 28),
            Aim(middling_chains, 8 * WEIGHT, grades=(MEDIUM,)),
        ),
        styles=(SCATTERED_CLUES, low_numbers(6)),
    ),
    moves=((15, flip_cell), (85, move_clue)),
    sources=Grid.cross,
    felt=5,
)


GENRE = Genre(
    id="kurochute",
    rules=rules,
    notation=Notation(numbers=numbers_from(1), hidden="?", host=PUZZ_LINK, file=SHADED_AS_ONES),
    making=Making(set_forwards(RECIPE, MEDIUM, HARD), fewest_steps=1, ratings=(1.3, 1.7)),
    heading=WHITES,
    example="6/6/1n23g1k2h22i3k22h",
)
