"""Nurimisaki."""

from tapa_engine.board.directions import at_least, seen_from
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, noise, solve_nearby
from tapa_engine.generator.parts.layouts import BLANK, hide_or_show, is_blank, with_clues
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WHITES
from tapa_engine.genres.nurimisaki.capes import Capes, OnlyCirclesAreCapes
from tapa_engine.notation.notation import PUZZ_LINK, Notation, numbers_from
from tapa_engine.recipe import Aim, Recipe, Sketch, Studio, Style
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools


def landscape(puzzle: Puzzle) -> list[Rule]:
    pools = (NoPools(puzzle, shaded=colour) for colour in (True, False))
    return [*pools, Routed(puzzle, shaded=False)]


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), Capes(puzzle), OnlyCirclesAreCapes(puzzle), *landscape(puzzle)]


def _capes(studio: Studio, sketch: Sketch) -> Sketch:
    """Every cape has a circle."""
    grid, white, old = studio.grid, studio.grid.cells ^ sketch.answer, dict(sketch.puzzle.clues)
    clues = {
        cell: BLANK if is_blank(studio, old.get(cell)) else (1 + seen_from(grid, cell, white),)
        for cell in grid.cells_of(white & ~at_least(grid, white)[1])
    }
    return with_clues(sketch, clues)


RECIPE = Recipe(
    start=(noise(42),),
    moves=((80, flip_cell), (20, hide_or_show)),
    repairs=(flip_nearby, solve_nearby(30)),
    finish=(_capes,),
    answer_rules=landscape,
    clues_are_white=False,
    aims=(
        Aim(traits.clues, 0, 17, drift=3),
        Aim(traits.blank_clues, 65, 100, drift=-25),
        Aim(traits.largest_number, 0, 4, drift=3),
        Aim(traits.numbers(7), 0, 0, firm=True),
    ),
    styles=(
        Style("only blank circles", [Aim(traits.blank_clues, 100, firm=True)], easiest=MEDIUM),
        Style(
            "long views",
            [
                Aim(traits.mean_number, 380, firm=True),
                Aim(traits.blank_clues, 40, 85),
                Aim(traits.largest_number),
                Aim(traits.numbers(7)),
            ],
        ),
        Style("many numbers", [Aim(traits.blank_clues, 25, 50, firm=True)]),
        Style("few numbers", [Aim(traits.blank_clues, 70, 95, firm=True)]),
    ),
)


GENRE = Genre(
    id="nurimisaki",
    rules=rules,
    notation=Notation(numbers=numbers_from(2), hidden="?o", frame="circle", host=PUZZ_LINK),
    making=Making.in_full(RECIPE),
    heading=WHITES,
    example="6/6/l3g.g3p3j.o",
)
