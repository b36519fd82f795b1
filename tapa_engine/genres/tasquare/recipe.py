"""Fills a board with squares round its clues."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell
from tapa_engine.generator.parts.kinds import clued, group_total
from tapa_engine.generator.parts.layouts import hide_or_show, move_clue
from tapa_engine.generator.parts.styles import SCATTERED_CLUES
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genres.tasquare.sums import squares_over
from tapa_engine.recipe import Aim, Context, Sketch, Style
from tapa_engine.solver.model import Model


def _filled(context: Context, answer: Bitboard, allowed: Bitboard, wanted: Bitboard) -> Bitboard:
    """Add squares, the larger by preference, and first over the `wanted` cells."""
    grid, stream = context.grid, context.stream
    while free := allowed & ~answer & ~grid.beside(answer):
        cell = stream.bit(free & wanted or free)
        squares = list(squares_over(grid, grid.cell(cell), 16, ~free))
        square = max(stream.choice(squares), stream.choice(squares), key=int.bit_count)
        white = grid.cells ^ answer ^ square
        if grid.flood(lowest(white), white) == white:
            answer |= square
        elif square == cell:
            allowed ^= cell
    return answer


def _squares(context: Context, sketch: Sketch) -> Sketch:
    grid, clues = context.grid, sketch.layout
    return sketch._replace(answer=_filled(context, 0, grid.cells ^ clues, grid.beside(clues)))


def _refill(context: Context, model: Model, sketch: Sketch, flipped: Bitboard) -> Bitboard:
    """Take out the squares at the change, and fill the gap afresh."""
    grid, before = context.grid, sketch.answer ^ flipped
    gone = grid.flood((flipped | grid.beside(flipped & sketch.answer)) & before, before)
    gap = grid.around(gone | flipped) & ~(flipped & before)
    return _filled(context, before ^ gone, grid.around(gap) & ~sketch.layout, gap)


def _large_squares(sketch: Sketch) -> Count:
    squares = sketch.puzzle.grid.groups(sketch.answer)
    return sum(square.bit_count() > 4 for square in squares), traits.clues(sketch)[1]


RECIPE = replace(
    clued(
        _squares,
        group_total(least=1),
        aims=(
            Aim(traits.clues, 0, 14, drift=5),
            Aim(traits.blank_clues, 10, 40),
            Aim(traits.ones, 0, 20),
            Aim(_large_squares, 1),
        ),
        styles=(
            SCATTERED_CLUES,
            Style("large squares", [Aim(_large_squares, 2, firm=True)]),
            Style("many blanks", [Aim(traits.blank_clues, 35, 55, firm=True)]),
        ),
    ),
    moves=((40, flip_cell), (52, move_clue), (8, hide_or_show)),
    repairs=(_refill,),
)
