"""White cells hold different numbers in each line, and each shaded one repeats a white one."""

from operator import eq

from tapa_engine.board.grid import Bit, Bitboard, Grid, bits
from tapa_engine.difficulty import EASY, HARD, MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import grow_scatter, scatter
from tapa_engine.generator.parts.chains import WEIGHT, chained_cells, middling_chains
from tapa_engine.generator.parts.layouts import with_clues
from tapa_engine.generator.parts.traits import Count
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Style, Theme, Trait


def _latin_square(context: Context, sketch: Sketch) -> Sketch:
    grid, side = context.grid, max(context.grid.rows, context.grid.cols)
    rows, cols, numbers = (context.stream.shuffled(range(side)) for _ in range(3))
    if context.style is A_DIAGONAL:
        cols, sketch = (
            [-row for row in rows],
            sketch._replace(answer=sketch.answer & ~_diagonal(grid)),
        )
    square = {(r, c): (numbers[(rows[r] + cols[c]) % side] + 1,) for r, c in grid.all_cells()}
    return _renumbered(context, with_clues(sketch, square), sketch.answer) or sketch


def _renumber(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    """The spot gets another number, or a shaded cell in line with it does."""
    if not spot & sketch.answer and context.stream.percent(70):
        spot = context.stream.bit(context.grid.cross(spot) & sketch.answer)
    return _renumbered(context, sketch, spot)


def _shade(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    grid, stream = context.grid, context.stream
    answer = grow_scatter(grid, sketch.answer & ~grid.beside(spot), spot, stream)
    answer = grow_scatter(grid, answer, grid.within(spot, 3), stream)
    return _renumbered(context, sketch._replace(answer=answer), answer ^ sketch.answer)


def _renumbered(context: Context, sketch: Sketch, stale: Bitboard) -> Sketch | None:
    """The stale cells get numbers that suit the answer, if their lines have any left."""
    grid, stream, answer = context.grid, context.stream, sketch.answer
    clues = dict(sketch.puzzle.clues)
    for bit in (*bits(stale & ~answer), *bits(stale & answer)):
        white = grid.cross(bit) & ~answer
        if bit & answer:
            close = white & context.spot or white & grid.within(bit, 2)
            close = close if stream.percent(40) else 0
            # The twin of such a cell waits for a step above easy.
            chained = white & chained_cells(sketch)[0] if context.difficulty is not EASY else 0
            twin = stream.bit(chained if chained and stream.percent(90) else close or white)
            clues[grid.cell(bit)] = clues[grid.cell(twin)]
            continue
        taken = {clues.get(cell) for cell in grid.cells_of(white)}
        numbers = [(n + 1,) for n in range(max(grid.rows, grid.cols)) if (n + 1,) not in taken]
        if not numbers:
            return None
        clues[grid.cell(bit)] = stream.choice(numbers)
    return Sketch(sketch.puzzle.with_clues(tuple(clues.items())), answer, sketch.layout)


def _fill_in(context: Context, sketch: Sketch) -> Sketch | None:
    filled = _renumbered(context, sketch, context.grid.cells & ~sketch.layout)
    return filled and with_clues(filled, dict(filled.puzzle.clues))


def _twins(apart: int) -> Trait:
    """The trait that counts equal numbers which lie so far apart in a line."""

    def count(sketch: Sketch) -> Count:
        numbers, cols = [clue for _, clue in sketch.puzzle.clues], sketch.puzzle.cols
        down = sum(map(eq, numbers, numbers[apart * cols :]))
        pairs = enumerate(map(eq, numbers, numbers[apart:]))
        return down + sum(same for at, same in pairs if at % cols < cols - apart), len(numbers)

    return count


def _diagonal(grid: Grid) -> Bitboard:
    return grid.mask((step, step) for step in range(min(grid.rows, grid.cols)))


def _numbers_on_the_diagonal(sketch: Sketch) -> Count:
    return len({clue for (row, col), clue in sketch.puzzle.clues if row == col}), 100


A_DIAGONAL = Theme(
    "one number down the diagonal",
    [Aim(_numbers_on_the_diagonal, 0, 1, firm=True)],
    fits=lambda grid: grid.rows == grid.cols,
)
_pairs, _sandwiches = _twins(1), _twins(2)
RECIPE = Recipe(
    start=(scatter, _latin_square),
    moves=((70, _renumber), (30, _shade)),
    keeps_its_answer=lambda _: True,
    repairs=(),
    felt=12,
    fill_in=(_fill_in,),
    clues_are_white=False,
    aims=(Aim(traits.shading, 25), Aim(middling_chains, 8 * WEIGHT, grades=(MEDIUM, HARD))),
    styles=(
        Style("many pairs", [Aim(_pairs, 14, firm=True)]),
        Theme("no pairs", [Aim(_pairs, 0, 0, firm=True)]),
        A_DIAGONAL,
        Style("few sandwiches", [Aim(_sandwiches, 0, 4, firm=True)], easiest=MEDIUM),
    ),
)
