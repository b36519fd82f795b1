"""Yajikabe."""

from dataclasses import replace

from tapa_engine.board.grid import Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import wall
from tapa_engine.generator.parts.kinds import arrow_at, clued
from tapa_engine.generator.parts.styles import NO_ZEROS, SCATTERED_CLUES
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WALLS
from tapa_engine.notation.notation import Notation
from tapa_engine.notation.number_codecs import ARROW
from tapa_engine.recipe import Aim
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.arrows import arrow_quotas
from tapa_engine.rules.counting.counts import NeighbouringCounts
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.rules.squeezes import counts_with_one_left, half_pools


def rules(puzzle: Puzzle) -> list[Rule]:
    quotas = arrow_quotas(puzzle)
    wall = Routed(puzzle, half_pools(puzzle.grid), counts_with_one_left(quotas, shaded=True))
    return [Givens(puzzle), NeighbouringCounts(puzzle, quotas), NoPools(puzzle), wall]


RECIPE = replace(
    clued(
        wall(58),
        arrow_at,
        aims=(
            Aim(traits.clues, 0, 22, drift=10),
            Aim(traits.zeros, 0, 11),
            Aim(traits.mean_number, 240),
        ),
        styles=(SCATTERED_CLUES, NO_ZEROS),
    ),
    sources=Grid.cross,
)


GENRE = Genre(
    id="yajikabe",
    rules=rules,
    notation=Notation(codec=ARROW, numbers=range(4096), arrows=True),
    making=Making(RECIPE, ratings=(1.7, 2.35)),
    heading=WALLS,
    example="6/6/k31c22b44g3112a3113c11a",
)
