"""First answers, the move that changes one, and the repairs that make it valid again."""

from collections.abc import Callable
from itertools import islice

from tapa_engine.board.grid import Bit, Bitboard, Grid
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.random_stream import RandomStream
from tapa_engine.recipe import Context, Repair, Sketch, Stage
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools, pool_makers
from tapa_engine.solver.model import Model
from tapa_engine.solver.search import Search

FLIPS_TRIED = 3
LOCAL_SEARCH_STEPS = 120


def grow_wall(
    grid: Grid, wall: Bitboard, allowed: Bitboard, size: int, stream: RandomStream
) -> Bitboard:
    """Add random cells to a wall, without making a pool, until it has `size` cells or is stuck."""
    wall = wall or stream.bit(allowed)
    for _ in range(size - wall.bit_count()):
        wall |= stream.bit(grid.beside(wall) & allowed & ~wall & ~pool_makers(grid, wall))
    return wall


def grow_scatter(grid: Grid, shaded: Bitboard, allowed: Bitboard, stream: RandomStream) -> Bitboard:
    """Shade allowed cells that do not touch and do not cut the rest apart, until no more can be."""
    while cell := stream.bit(allowed := allowed & ~shaded & ~grid.beside(shaded)):
        white = grid.cells ^ shaded ^ cell
        if grid.flood(white & -white, white) == white:
            shaded |= cell
        allowed ^= cell
    return shaded


def wall(percent: int) -> Stage:
    def grown(context: Context, sketch: Sketch) -> Sketch | None:
        grid, size = context.grid, context.share(percent)
        cells = grow_wall(grid, 0, grid.cells & ~context.white(sketch), size, context.stream)
        return sketch._replace(answer=cells) if cells.bit_count() >= size * 3 // 4 else None

    return grown


def white_wall(percent: int) -> Stage:
    def grown(context: Context, sketch: Sketch) -> Sketch:
        grid, size = context.grid, context.share(percent)
        white = grow_wall(grid, context.white(sketch), grid.cells, size, context.stream)
        return sketch._replace(answer=grid.cells ^ white)

    return grown


def scatter(context: Context, sketch: Sketch) -> Sketch:
    allowed = context.grid.cells & ~context.white(sketch)
    return sketch._replace(answer=grow_scatter(context.grid, 0, allowed, context.stream))


def noise(percent: int) -> Stage:
    """A guess for the search to start from."""
    return lambda context, sketch: sketch._replace(
        answer=context.sprinkled(context.grid.cells, percent)
    )


def flip_cell(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    """Now and then a neighbour goes with it."""
    if context.stream.percent(20):
        spot |= context.stream.bit(context.grid.around(spot))
    spot &= ~context.white(sketch)
    return Sketch(sketch.puzzle, sketch.answer ^ spot, sketch.layout) if spot else None


def choose_option(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    """Where an answer is made of options: turn one of the spot's on."""
    options = context.model(sketch).variables & context.grid.stacked(spot) & ~spot & ~sketch.answer
    return sketch._replace(answer=sketch.answer | context.stream.bit(options)) if options else None


def flip_nearby(context: Context, model: Model, sketch: Sketch, flipped: Bitboard) -> Bitboard:
    nearby = context.grid.around(flipped or context.spot) & ~flipped & ~context.white(sketch)
    for _ in range(FLIPS_TRIED):
        nearby ^= (cell := context.stream.bit(nearby))
        if cell and model.accepts(sketch.answer ^ cell):
            return sketch.answer ^ cell
    return 0


def solve_nearby(
    percent: int, reach: int = 1, linked: Callable[[Grid, Bitboard], Bitboard] | None = None
) -> Repair:
    """So often, solve afresh within `reach` of the change's ring, and in what is `linked`.

    That undoes too much of a solve to be of use in sharpening.
    """

    def solved(context: Context, model: Model, sketch: Sketch, flipped: Bitboard) -> Bitboard:
        if context.sharpening or not context.stream.percent(percent):
            return 0
        grid, answer = context.grid, sketch.answer & model.variables
        loose = grid.within(grid.around(grid.flattened(flipped) | context.spot), reach)
        loose = linked(grid, loose) if linked else loose
        kept = ~grid.stacked(loose) | flipped
        marks = Marks(answer & kept, (~answer & kept & grid.cells) | context.white(sketch))
        search = Search(model, marks, answer)
        for _ in islice(search.next_answer(), LOCAL_SEARCH_STEPS * reach):
            pass
        return next(iter(search.found), 0)

    return solved


def wall_rules(board: Puzzle) -> list[Rule]:
    return [NoPools(board), Connected(board)]
