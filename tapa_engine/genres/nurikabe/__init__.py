"""Nurikabe."""

from dataclasses import replace

from tapa_engine.board.directions import at_least
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.equal_groups import equal_islands, regrow_island
from tapa_engine.generator.parts.islands import island_recipe, move_within_island
from tapa_engine.generator.parts.styles import NO_ONES, clues_capped, one_repeated_number
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import ISLANDS
from tapa_engine.genres.nurikabe.owners import OwnedIslands
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import PUZZ_LINK, Notation, numbers_from
from tapa_engine.recipe import Aim, Sketch, Style, Theme
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.islands import Sizes, stated_size
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.rules.regions.reaching_islands import ReachingIslands


def rules(puzzle: Puzzle, sizes: Sizes = stated_size, clues_each: int = 1) -> list[Rule]:
    kind = OwnedIslands if clues_each == 1 else ReachingIslands
    islands = kind(puzzle, sizes, clues_each=clues_each, pools_banned=True)
    return [Givens(puzzle), islands, NoPools(puzzle), Joined(puzzle)]


def _inland_clues(sketch: Sketch) -> Count:
    """Those not at a tip of their island, which then can lie in more ways."""
    grid = sketch.puzzle.grid
    _, inland, _, _ = at_least(grid, grid.cells & ~sketch.answer)
    return (sketch.layout & inland).bit_count(), len(sketch.puzzle.clues)


RECIPE = island_recipe(
    aims=(
        Aim(traits.clues, 0, 11, drift=8),
        Aim(traits.mean_number, 360, grades=(MEDIUM, HARD)),
        Aim(_inland_clues, 0, 10),
        clues_capped(13, MEDIUM, HARD),
        Aim(traits.ones, 0, 25, firm=True),
        Aim(traits.ones, 5, 25, firm=True, grades=(EASY,)),
        Aim(traits.largest_number, 0, 9, firm=True),
    ),
    styles=(
        Style(
            "few large islands",
            [Aim(traits.mean_number, 370, firm=True)],
            easiest=MEDIUM,
            drawn_up_to=0,
        ),
        NO_ONES,
        Style("a few ones", [Aim(traits.ones, 7, 25, firm=True)]),
        replace(
            one_repeated_number(
                [(2,)],
                [(3,)],
                aims=[Aim(traits.clues), Aim(traits.crowding)],
                start=(equal_islands,),
                moves=((30, regrow_island), (70, move_within_island)),
            ),
            slow_at=(HARD, EXPERT),
        ),
        Theme(
            "one great island",
            [Aim(traits.largest_number, 9, 12, firm=True)],
            drawn_up_to=225,
            slow_at=(HARD,),
        ),
    ),
)


GENRE = Genre(
    id="nurikabe",
    rules=rules,
    notation=Notation(
        numbers=numbers_from(1), hidden="?", host=PUZZ_LINK, file=FileForm(one_grid=True)
    ),
    marking=IslandSizes,
    making=Making.in_full(RECIPE, ratings=(2.0, 2.65)),
    heading=ISLANDS,
    example="6/6/j2g2o4g1g2s6g",
)
