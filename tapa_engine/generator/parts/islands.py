"""The recipe for genres in which each island holds its own clues."""

from collections.abc import Callable, Sequence

from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid, bits, several
from tapa_engine.board.puzzle import Clue
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, wall, wall_rules
from tapa_engine.generator.parts.layouts import with_clues
from tapa_engine.ladder import MEDIUM_STEP
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Stage, Style

Numbering = Callable[[Context, int, Sequence[int]], Sequence[int]]
"""The clues for an island of some size, like its old ones where they still fit."""


def own_size(context: Context, size: int, old: Sequence[int]) -> Sequence[int]:
    return (size,)


def island_recipe(
    aims: Sequence[Aim], styles: Sequence[Style], numbering: Numbering = own_size
) -> Recipe:
    return Recipe(
        start=(_sea,),
        moves=((65, flip_cell), (35, move_within_island)),
        repairs=(flip_nearby,),
        finish=(island_clues(numbering),),
        answer_rules=wall_rules,
        clues_are_white=False,
        groundwork=MEDIUM_STEP,
        aims=aims,
        styles=styles,
    )


def _sea(context: Context, sketch: Sketch) -> Sketch | None:
    """A random wall leaves many islands of one cell, so most of those grow or are filled in."""
    if not (grown := wall(min(60, context.aim(traits.shading).high))(context, sketch)):
        return None
    grid, model, answer = context.grid, context.model(grown), grown.answer
    for single in bits(singles(grid, answer)):
        if single & singles(grid, answer) and not context.stream.percent(
            context.aim(traits.ones).high
        ):
            flips = single, *context.stream.shuffled(bits(grid.beside(single)))
            answer = next(filter(model.accepts, (answer ^ bit for bit in flips)), answer)
    return grown._replace(answer=answer)


def singles(grid: Grid, sea: Bitboard) -> Bitboard:
    return grid.cells & ~sea & ~grid.beside(grid.cells & ~sea)


def move_within_island(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    place = context.stream.bit(context.grid.around(spot) & ~sketch.answer & ~sketch.layout)
    context.spot = place
    return sketch._replace(layout=sketch.layout | place) if place else None


def island_clues(numbering: Numbering) -> Stage:
    """An island with more clues than it needs keeps the one at the spot."""

    def read(context: Context, sketch: Sketch) -> Sketch:
        grid, stream, old = context.grid, context.stream, sketch.puzzle.numbers
        clues: dict[Cell, Clue] = {}
        is_plain = numbering is own_size
        for island in grid.groups(grid.cells & ~sketch.answer):
            cells = island & sketch.layout
            if is_plain and cells and not several(cells):  # As nearly every island is.
                clues[grid.cell(cells)] = (island.bit_count(),)
                continue
            was = [old[cell] for cell in grid.cells_of(cells) if cell in old]
            numbers = numbering(context, island.bit_count(), was)
            while cells.bit_count() > len(numbers):
                cells ^= stream.bit(cells & ~context.spot or cells)
            while cells.bit_count() < len(numbers):
                cells |= stream.bit(island ^ cells)
            places = list(grid.cells_of(cells))
            if old.get(places[0]) == numbers[-1] or old.get(places[-1]) == numbers[0]:
                places.reverse()  # So that one of a pair stays put while its partner changes.
            clues |= {cell: (number,) for cell, number in zip(places, numbers, strict=True)}
        return with_clues(sketch, clues)

    return read
