"""Sets forwards, as a setter does: each clue goes where the solve has stopped.

There is no intended answer, so a clue can be any that the theme allows. One answer is kept as a
witness that the clues so far can be met. It suits a genre in which a further clue undoes no step.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import EASY, HARD, MEDIUM
from tapa_engine.generator.sketching import is_answer, through
from tapa_engine.recipe import Context, Sketch
from tapa_engine.rules.protocol import EVERYTHING, Deducer
from tapa_engine.solver.model import Model
from tapa_engine.solver.propagation import propagate
from tapa_engine.solver.search import Search
from tapa_engine.tasks import Task

COMPARED, TRIED = 6, 40
"""For each place: how many clues that help are compared, and how many are tried to find those."""
DEAD_ENDS = 8
"""For each hundred cells."""
SEARCH_STEPS = 400


class Progress(NamedTuple):
    """A puzzle so far."""

    model: Model
    marks: Marks
    """What its grade's direct steps decide."""
    given_away: Marks
    """What easy steps alone decide."""
    merit: int = 0
    """Of its last clue."""


def set_forwards(context: Context) -> Task[Sketch | None]:
    """A sketch that its grade's direct steps solve, with no clue to spare. None at a dead end."""
    model = _model(context, context.blank)
    path, witness, dead_ends = [Progress(model, model.given, model.given)], 0, 0
    while model.variables & ~path[-1].marks.known:
        options = islice(_options(context, path[-1], witness), COMPARED)
        for option in sorted(options, key=lambda option: -option.merit):
            if answer := (yield from _witness(option, witness)):
                path.append(option)
                witness = answer
                break
        else:
            if (dead_ends := dead_ends + 1) > max(DEAD_ENDS, context.share(DEAD_ENDS)):
                return None
            del path[max(1, len(path) - 1 - context.stream.below(2)) :]
        yield None
    puzzle = yield from _thinned(context, path[-1].model.puzzle)
    return Sketch(puzzle, witness, puzzle.clue_cells)


def _options(context: Context, last: Progress, witness: Bitboard) -> Iterator[Progress]:
    """Clues that decide something. The smallest open area comes first, while it can be undone."""
    grid, stream, (on, off), puzzle = context.grid, context.stream, last.marks, last.model.puzzle
    blank = min(grid.groups(grid.cells & ~(on | off)), key=int.bit_count)
    free, edge = context.places & ~(puzzle.clue_cells | on), blank & grid.around(on | off) or blank
    for number in range(TRIED):
        near = grid.around(stream.bit(edge)) & free
        places = context.pair(stream.bit(near & ~grid.beside(puzzle.clue_cells) or near))
        if not places or places & ~free:
            continue
        added = {cell: stream.choice(context.palette) for cell in grid.cells_of(places)}
        # Late on, few clues still fit, and the witness knows one that does.
        if witness and stream.percent(100 * number // TRIED + 20):
            read = through(context.recipe.finish, context, Sketch(puzzle, witness, places))
            for cell, clue in read.puzzle.clues if read else ():
                added[cell] = context.allowed(clue) or added[cell]
        longer = puzzle.with_clues(tuple(sorted((*puzzle.clues, *added.items()))))
        if option := _followed(context, last, _model(context, longer)):
            yield option


def _followed(context: Context, last: Progress, model: Model) -> Progress | None:
    """What a further clue leads to. None if it breaks a rule, or decides nothing."""
    easily = propagate(model.easy, *last.marks.joined(model.given), EVERYTHING)
    if not (easily and (settled := propagate(_deducers(context, model), *easily, EVERYTHING))):
        return None
    marks = Marks(*settled)
    if marks == last.marks and model.puzzle.clues:
        return None
    freely = propagate(model.easy, *last.given_away.joined(model.given), EVERYTHING)
    given_away = Marks(*freely or last.given_away)
    new = marks.toggled(last.marks).within(~model.given.known)
    earned = marks.toggled(Marks(*easily)).known.bit_count()
    # What a clue gives away on the empty board is a way round the steps that were meant.
    free = given_away.toggled(last.given_away).known.bit_count()
    bare = max(0, new.off.bit_count() - new.on.bit_count())
    merit = 2 * new.known.bit_count() + 3 * min(earned, 10) - free - 2 * bare
    return Progress(model, marks, given_away, merit)


def _witness(option: Progress, last: Bitboard) -> Task[Bitboard]:
    if is_answer(option.model, last):
        return last
    search = Search(option.model, option.marks, last)
    yield from islice(search.next_answer(), SEARCH_STEPS)
    return next(iter(search.found), 0)


def _thinned(context: Context, puzzle: Puzzle) -> Task[Puzzle]:
    """Without the clues that later ones have made needless."""
    grid = context.grid
    for places in dict.fromkeys(context.pair(grid.bit(*cell)) for cell, _ in puzzle.clues):
        yield None
        kept = tuple(placed for placed in puzzle.clues if not grid.bit(*placed[0]) & places)
        model = _model(context, puzzle.with_clues(kept))
        settled = propagate(_deducers(context, model), *model.given, EVERYTHING)
        if settled and Marks(*settled).known == model.variables:
            puzzle = model.puzzle
    return puzzle


def _model(context: Context, puzzle: Puzzle) -> Model:
    return Model(puzzle, context.rules(puzzle))


def _deducers(context: Context, model: Model) -> list[Deducer]:
    grades = (EASY, MEDIUM, HARD)[: context.difficulty.rank + 1]
    return [deducer for grade in grades for deducer in model.of_grade(grade)]
