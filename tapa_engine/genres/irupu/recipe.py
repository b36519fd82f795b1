"""Irupu is generated chain first, and then its circles are moved."""

from tapa_engine.board.grid import Bit, Bitboard, bits, union
from tapa_engine.generator.parts.answers import solve_nearby
from tapa_engine.generator.parts.layouts import with_circles
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genres.irupu.bars import Bars
from tapa_engine.recipe import Aim, Context, Recipe, Sketch, Style


def _chain(context: Context, sketch: Sketch) -> Sketch | None:
    """Lay bars in a random walk, backing out of dead ends, until it closes at a good length."""
    grid, stream = context.grid, context.stream
    lines = (
        cell | (cell << step) | (cell << 2 * step)
        for cell in bits(grid.cells)
        for step in (1, grid.stride)
    )
    every = stream.shuffled(bar for bar in lines if not bar & ~grid.cells)
    stack = [[every[0]]]
    for _ in range(context.share(400)):
        if not stack:
            break
        chain = stack.pop()
        barred, beside_last = union(chain) | grid.beside(union(chain[1:-1])), grid.beside(chain[-1])
        for bar in stream.shuffled(bar for bar in every if bar & beside_last and not bar & barred):
            if len(chain) == 1 or not bar & grid.beside(chain[0]):
                stack.append([*chain, bar])
            elif 3 * len(chain) + 3 >= context.share(46):
                circles = union(map(stream.bit, (*chain, bar)))
                return with_circles(sketch._replace(answer=union(chain) | bar), circles)
    return None


def _move_circle(context: Context, sketch: Sketch, spot: Bit) -> Sketch:
    """A circle near the spot moves: along its bar, or now and then off it."""
    grid, stream, (puzzle, answer, circles) = context.grid, context.stream, sketch
    bars = Bars(puzzle)
    circle = stream.bit(bars.cover(bars.covering(spot)) & circles)
    along = bars.cover(bars.covering(circle) & answer)
    places = along if stream.percent(70) else grid.around(circle)
    return with_circles(sketch, (circles ^ circle) | stream.bit(places & ~circles))


def _near_moved_circles(old: Sketch, new: Sketch) -> Bitboard:
    """A circle's bars reach two cells from it, and touch others beyond."""
    return old.puzzle.grid.within(old.layout ^ new.layout, 3)


def _touching(sketch: Sketch) -> Count:
    circles, grid = sketch.layout, sketch.puzzle.grid
    touching = [bit for bit in bits(circles) if grid.around(bit) & circles != bit]
    return len(touching), circles.bit_count()


RECIPE = Recipe(
    start=(_chain,),
    moves=((1, _move_circle),),
    repairs=(solve_nearby(100, reach=2),),
    clues_are_white=False,
    spoilt=_near_moved_circles,
    felt=5,
    styles=(
        Style("circles in clusters", [Aim(_touching, 60, firm=True)]),
        Style("circles apart", [Aim(_touching, 0, 35, firm=True)]),
    ),
)
