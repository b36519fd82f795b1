"""First answers, the move that changes one, and the repairs that make it valid again."""

from collections.abc import Callable
from itertools import islice

from tapa_engine.board.grid import Bit, Bitboard, Grid
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.random_stream import RandomStream
from tapa_engine.recipe import Repair, Sketch, Stage, Studio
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
    def grown(studio: Studio, sketch: Sketch) -> Sketch | None:
        grid, size = studio.grid, studio.share(percent)
        cells = grow_wall(grid, 0, grid.cells & ~studio.white(sketch), size, studio.stream)
        return sketch._replace(answer=cells) if cells.bit_count() >= size * 3 // 4 else None

    return grown


def white_wall(percent: int) -> Stage:
    def grown(studio: Studio, sketch: Sketch) -> Sketch:
        grid, size = studio.grid, studio.share(percent)
        white = grow_wall(grid, studio.white(sketch), grid.cells, size, studio.stream)
        return sketch._replace(answer=grid.cells ^ white)

    return grown


def scatter(studio: Studio, sketch: Sketch) -> Sketch:
    allowed = studio.grid.cells & ~studio.white(sketch)
    return sketch._replace(answer=grow_scatter(studio.grid, 0, allowed, studio.stream))


def noise(percent: int) -> Stage:
    """A guess for the search to start from."""
    return lambda studio, sketch: sketch._replace(
        answer=studio.sprinkled(studio.grid.cells, percent)
    )


def flip_cell(studio: Studio, sketch: Sketch, spot: Bit) -> Sketch | None:
    """Now and then a neighbour goes with it."""
    if studio.stream.percent(20):
        spot |= studio.stream.bit(studio.grid.around(spot))
    spot &= ~studio.white(sketch)
    return Sketch(sketch.puzzle, sketch.answer ^ spot, sketch.layout) if spot else None


def choose_option(studio: Studio, sketch: Sketch, spot: Bit) -> Sketch | None:
    """Where an answer is made of options: turn one of the spot's on."""
    options = studio.model(sketch).variables & studio.grid.stacked(spot) & ~spot & ~sketch.answer
    return sketch._replace(answer=sketch.answer | studio.stream.bit(options)) if options else None


def flip_nearby(studio: Studio, model: Model, sketch: Sketch, flipped: Bitboard) -> Bitboard:
    nearby = studio.grid.around(flipped or studio.spot) & ~flipped & ~studio.white(sketch)
    for _ in range(FLIPS_TRIED):
        nearby ^= (cell := studio.stream.bit(nearby))
        if cell and model.accepts(sketch.answer ^ cell):
            return sketch.answer ^ cell
    return 0


def solve_nearby(
    percent: int, reach: int = 1, linked: Callable[[Grid, Bitboard], Bitboard] | None = None
) -> Repair:
    """So often, solve afresh within `reach` of the change's ring, and in what is `linked`."""

    def solved(studio: Studio, model: Model, sketch: Sketch, flipped: Bitboard) -> Bitboard:
        if not studio.stream.percent(percent):
            return 0
        grid, answer = studio.grid, sketch.answer & model.variables
        loose = grid.within(grid.around(grid.flattened(flipped) | studio.spot), reach)
        loose = linked(grid, loose) if linked else loose
        kept = ~grid.stacked(loose) | flipped
        marks = Marks(answer & kept, ~answer & kept & grid.cells | studio.white(sketch))
        search = Search(model, marks, answer)
        for _ in islice(search.next_answer(), LOCAL_SEARCH_STEPS * reach):
            pass
        return next(iter(search.found), 0)

    return solved


def wall_rules(board: Puzzle) -> list[Rule]:
    return [NoPools(board), Connected(board)]
