"""Shades a board, and puts a circle on each of its capes."""

from tapa_engine.board.directions import at_least, seen_from
from tapa_engine.difficulty import MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, noise, solve_nearby
from tapa_engine.generator.parts.layouts import BLANK, hide_or_show, is_blank, with_clues
from tapa_engine.generator.parts.styles import one_repeated_number
from tapa_engine.ladder import HARD_STEP
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Style, Theme


def _capes(context: Context, sketch: Sketch) -> Sketch:
    """Give every cape a circle, with or without its number."""
    grid, white, old = context.grid, context.grid.cells ^ sketch.answer, dict(sketch.puzzle.clues)
    clues = {
        cell: BLANK if is_blank(context, old.get(cell)) else (1 + seen_from(grid, cell, white),)
        for cell in grid.cells_of(white & ~at_least(grid, white)[1])
    }
    return with_clues(sketch, {at: context.allowed(clue) or BLANK for at, clue in clues.items()})


RECIPE = Recipe(
    start=(noise(42),),
    moves=((80, flip_cell), (20, hide_or_show)),
    repairs=(flip_nearby, solve_nearby(30)),
    finish=(_capes,),
    clues_are_white=False,
    groundwork=HARD_STEP,
    aims=(
        Aim(traits.clues, 0, 17, drift=3),
        Aim(traits.blank_clues, 65, 100, drift=-25),
        Aim(traits.largest_number, 0, 4, drift=3),
        Aim(traits.numbers(7), 0, 0, firm=True),
    ),
    styles=(
        Theme("only blank circles", [Aim(traits.blank_clues, 100, firm=True)], easiest=MEDIUM),
        Style(
            "long views",
            [
                Aim(traits.mean_number, 380, firm=True),
                Aim(traits.blank_clues, 40, 85),
                Aim(traits.largest_number),
                Aim(traits.numbers(7)),
            ],
        ),
        one_repeated_number(
            *([(number,), BLANK] for number in (2, 3, 4)), aims=[Aim(traits.blank_clues, 0, 60)]
        ),
        Style("many numbers", [Aim(traits.blank_clues, 25, 50, firm=True)]),
        Style("few numbers", [Aim(traits.blank_clues, 70, 95, firm=True)]),
    ),
)
