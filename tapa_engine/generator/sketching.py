"""Follows a recipe: a first sketch, and a variation of one."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Marks
from tapa_engine.recipe import Sketch, Stage, Studio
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


def first_sketch(studio: Studio) -> Task[Sketch | None]:
    yield None
    if not (sketch := through(studio.recipe.start, studio, Sketch(studio.blank))):
        return None
    model, white = studio.model(sketch), studio.white(sketch)
    if not is_answer(model, answer := sketch.answer & ~white):
        search = Search(model, Marks(off=white), answer)
        yield from islice(search.next_answer(), studio.share(100) * SEARCH_STEPS_FOR_A_CELL)
        answer = next(iter(search.found), 0)
    return _finished(studio, sketch, answer)


def varied(studio: Studio, sketch: Sketch, spot: Bit) -> Sketch | None:
    recipe, studio.spot = studio.recipe, spot
    move = studio.stream.weighted(recipe.moves)
    if studio.sharpening and move in recipe.menders and studio.stream.percent(SKIPPED_PERCENT):
        return None
    if not (rough := move(studio, sketch, spot)):
        return None
    answer = rough.answer & ~studio.white(rough)
    flipped = answer ^ sketch.answer
    if flipped or rough.puzzle is not sketch.puzzle:
        model, rough = studio.model(rough), Sketch(rough.puzzle, answer, rough.layout)
        if not is_answer(model, answer):
            repaired = (repair(studio, model, rough, flipped) for repair in recipe.repairs)
            answer = next(filter(None, repaired), 0)
    other = _finished(studio, rough, answer)
    return other if other and other.puzzle != sketch.puzzle else None


def is_answer(model: Model, answer: Bitboard) -> bool:
    return bool(answer) and not answer & ~model.variables and model.accepts(answer)


def change_between(old: Sketch, new: Sketch) -> Change:
    before, after, grid = old.puzzle, new.puzzle, old.puzzle.grid
    clues = frozenset(before.clues).symmetric_difference(after.clues)
    rooms = frozenset(after.rooms).difference(before.rooms)
    cells = grid.mask(cell for cell, _ in clues) | sum(rooms)
    flipped = old.answer ^ new.answer
    return Change(cells | grid.flattened(flipped), clues, rooms, flipped)


def _finished(studio: Studio, sketch: Sketch, answer: Bitboard) -> Sketch | None:
    if not answer:
        return None
    return through(studio.recipe.finish, studio, Sketch(sketch.puzzle, answer, sketch.layout))


def through(stages: Sequence[Stage], studio: Studio, sketch: Sketch) -> Sketch | None:
    for stage in stages:
        if not (made := stage(studio, sketch)):
            return None
        sketch = made
    return sketch


def shaped(studio: Studio, sketch: Sketch) -> Task[Sketch | None]:
    """Aims are far cheaper to measure than a solve, so they are met first."""
    stream, misses = studio.stream, studio.misses(sketch)
    for move in range(studio.share(SHAPING_MOVES)):
        is_near = misses.yielding <= move // studio.share(50) or not studio.recipe.shapes_first
        if is_near and not misses.firm:
            break
        yield None
        studio.sharpening = stream.percent(30)
        other = varied(studio, sketch, stream.bit(studio.grid.cells))
        if other and (others := studio.misses(other)).weight <= misses.weight + stream.percent(10):
            sketch, misses = other, others
    return None if misses.firm else through(studio.recipe.lavish, studio, sketch)
