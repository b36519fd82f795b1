"""Follows a recipe: a first sketch, and a variation of one."""

from itertools import islice
from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Marks
from tapa_engine.recipe import Context, Sketch, through
from tapa_engine.solver.model import Model
from tapa_engine.solver.search import Search
from tapa_engine.tasks import Task

SEARCH_STEPS_FOR_A_CELL = 20
SKIPPED_PERCENT = 85
SHAPING_MOVES = 1200
"""For each hundred cells."""


class Change(NamedTuple):
    cells: Bitboard
    """Where clues, borders or answers differ."""
    clues: frozenset[tuple[Cell, Clue]]
    rooms: frozenset[Bitboard]
    flipped: Bitboard


def first_sketch(context: Context) -> Task[Sketch | None]:
    yield None
    if not (sketch := through(context.recipe.start, context, Sketch(context.blank))):
        return None
    model, white = context.model(sketch), context.white(sketch)
    if not is_answer(model, answer := sketch.answer & ~white):
        search = Search(model, Marks(off=white), answer)
        yield from islice(search.next_answer(), context.share(100) * SEARCH_STEPS_FOR_A_CELL)
        answer = next(iter(search.found), 0)
    return _finished(context, sketch, answer)


def varied(context: Context, sketch: Sketch, spot: Bit) -> Sketch | None:
    recipe, context.spot = context.recipe, spot
    move = context.stream.weighted(recipe.moves)
    if context.sharpening and move in recipe.menders and context.stream.percent(SKIPPED_PERCENT):
        return None
    if not (rough := move(context, sketch, spot)):
        return None
    answer = rough.answer & ~context.white(rough)
    flipped = answer ^ sketch.answer
    is_sure = recipe.keeps_its_answer and recipe.keeps_its_answer(rough)
    if not is_sure and (flipped or rough.puzzle is not sketch.puzzle):
        model, rough = context.model(rough), Sketch(rough.puzzle, answer, rough.layout)
        if not is_answer(model, answer):
            repaired = (repair(context, model, rough, flipped) for repair in recipe.repairs)
            answer = next(filter(None, repaired), 0)
    other = _finished(context, rough, answer)
    return other if other and other.puzzle != sketch.puzzle else None


def is_answer(model: Model, answer: Bitboard) -> bool:
    return bool(answer) and not answer & ~model.variables and model.accepts(answer)


def change_between(old: Sketch, new: Sketch) -> Change:
    before, after, grid = old.puzzle, new.puzzle, old.puzzle.grid
    clues = frozenset(before.clues).symmetric_difference(after.clues)
    rooms = frozenset(after.rooms).difference(before.rooms)
    cells = grid.mask(cell for cell, _ in clues) | sum(rooms)
    if outside := cells & grid.padding:  # A clue on the rim bears on the cells beside it.
        cells |= grid.around(outside)
    flipped = old.answer ^ new.answer
    return Change(cells | grid.flattened(flipped), clues, rooms, flipped)


def _finished(context: Context, sketch: Sketch, answer: Bitboard) -> Sketch | None:
    if not answer:
        return None
    return through(context.recipe.finish, context, Sketch(sketch.puzzle, answer, sketch.layout))


def shaped(context: Context, sketch: Sketch) -> Task[Sketch | None]:
    """Aims are far cheaper to measure than a solve, so they are met first."""
    stream, misses = context.stream, context.misses(sketch)
    for move in range(context.share(SHAPING_MOVES)):
        is_near = misses.yielding <= move // context.share(50) or not context.recipe.shapes_first
        if is_near and not misses.firm:
            break
        yield None
        context.sharpening = stream.percent(30)
        other = varied(context, sketch, stream.bit(context.grid.cells))
        if other and (others := context.misses(other)).weight <= misses.weight + stream.percent(10):
            sketch, misses = other, others
    return None if misses.firm else through(context.recipe.lavish, context, sketch)
