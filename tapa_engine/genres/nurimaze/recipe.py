"""Paints a maze between S and G, with circles on its route and triangles off it."""

from collections.abc import Callable

from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import HARD, MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import noise
from tapa_engine.generator.parts.layouts import with_clues
from tapa_engine.generator.parts.painting import painted
from tapa_engine.generator.parts.styles import clues_capped
from tapa_engine.generator.parts.traits import Count
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Theme
from tapa_engine.rules.connectivity.tree import pruned
from tapa_engine.rules.protocol import Rule


def _ends(context: Context, sketch: Sketch) -> Sketch:
    grid, stream = context.grid, context.stream
    start = stream.bit(grid.around(grid.padding))
    goal = stream.bit(grid.cells & ~grid.within(start, (grid.rows + grid.cols) // 2 - 1))
    return with_clues(sketch, {grid.cell(start): ("start",), grid.cell(goal): ("goal",)})


def _symbols(context: Context, sketch: Sketch) -> Sketch | None:
    grid = context.grid
    clues = {cell: clue for cell, clue in sketch.puzzle.clues if clue[0] in ("start", "goal")}
    if sketch.answer & (ends := grid.mask(clues)) or len(clues) < 2:
        return None
    route = pruned(grid, grid.cells ^ sketch.answer, ends)
    for bit in bits(sketch.layout & ~ends):
        clues[grid.cell(bit)] = ("circle" if bit & route else "triangle",)
    return with_clues(sketch, clues)


def _circles(sketch: Sketch) -> Count:
    return sketch.puzzle.cells_with("circle").bit_count(), len(sketch.puzzle.clues) - 2


def recipe(rules: Callable[[Puzzle], list[Rule]]) -> Recipe:
    return painted(
        rules,
        start=(_ends, noise(40)),
        clues=_symbols,
        aims=(
            Aim(traits.clues, 5, 8, drift=4),
            clues_capped(13, MEDIUM, HARD),
            Aim(traits.rooms, 48, 56, drift=-4),
            Aim(traits.rooms_up_to(2), 75),
            Aim(traits.shading, 30),
        ),
        styles=(
            Theme("mostly circles", [Aim(_circles, 55, 90, firm=True)]),
            Theme("mostly triangles", [Aim(_circles, 10, 45, firm=True)]),
        ),
    )
