"""The clues that could stand in a place: by logic, or as the setter's shading has it."""

from typing import NamedTuple

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Marks, Place
from tapa_engine.editor.edits import no_place, with_clue
from tapa_engine.editor.forcing import forced
from tapa_engine.editor.review import count_answers
from tapa_engine.editor.unfinished import as_unfinished
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import impossibility
from tapa_engine.genre import Problem
from tapa_engine.rules.protocol import FullBoard
from tapa_engine.tasks import Task

LARGEST_SUGGESTED = 30
SEARCH_STEPS = 3000


class Suggestion(NamedTuple):
    clue: Clue
    decided: int
    """The cells that direct steps then decide, in all."""
    is_unique: bool
    """Whether the puzzle then has one answer."""


def suggestions(problem: Problem, place: Cell, *, unfinished: bool) -> Task[list[Suggestion]]:
    """The clues that are not refuted in a place, with those that decide the most first."""
    found, choices = [], _choices(problem, place, LARGEST_SUGGESTED)
    for number, (clue, whole) in enumerate(choices.items()):
        yield number / len(choices)
        judged = as_unfinished(whole) if unfinished else whole
        if impossibility(judged):
            continue
        _, marks, broken = yield from forced(judged)
        if not broken and (yield from count_answers(judged, 1, SEARCH_STEPS)) != 0:
            decided = marks.known & ~judged.model.given.known & problem.grid.cells
            is_unique = (yield from count_answers(whole, 2, SEARCH_STEPS // 10)) == 1
            found.append(Suggestion(clue, decided.bit_count(), is_unique))
    return sorted(found, key=lambda each: (not each.is_unique, -each.decided))


def read_off(problem: Problem, shading: Marks, place: Cell) -> Task[list[Clue]]:
    """The clues with which the shading breaks the fewest rules, unless all do equally well.

    Blank cells count as white.
    """
    grid, old = problem.grid, dict(problem.puzzle.clues).get(place, ())
    return _best_fits(_choices(problem, place, grid.rows * grid.cols), shading, old)


def _best_fits(choices: dict[Clue, Problem], shading: Marks, old: Clue) -> Task[list[Clue]]:
    faults, refused = {}, set()
    for clue, other in choices.items():
        yield None
        model = other.model
        board = FullBoard.of(
            other.grid, (shading.on & model.variables & ~model.given.off) | model.given.on
        )
        count = sum(1 for rule in model.rules if rule.about_clues for _ in rule.check(board))
        count += ((model.given.on & ~shading.on) | (model.given.off & shading.on)).bit_count()
        if impossibility(other):
            refused.add(clue)
        # A stated number says more than a blank, and an arrow keeps its direction.
        faults[clue] = count, None in clue, other.genre.notation.arrows and clue[1:] != old[1:]
    if len({count for count, *_ in faults.values()}) == 1 < len(faults):
        return []
    # If a given elsewhere is impossible, every clue is refused.
    possible = [clue for clue in faults if clue not in refused] or list(faults)
    least = min(faults[clue] for clue in possible)
    return [clue for clue in possible if faults[clue] == least]


def _choices(problem: Problem, place: Cell, largest: int) -> dict[Clue, Problem]:
    genre, notation, grid = problem.genre, problem.genre.notation, problem.grid
    if not any(place in line for line in notation.place.lines(grid.rows, grid.cols)):
        raise PuzzleError(no_place(genre))
    in_a_line = notation.arrows or notation.fills_cells or notation.place is Place.MARGIN
    largest = min(largest, max(grid.rows, grid.cols) if in_a_line else grid.rows * grid.cols)
    return {
        clue: Problem(genre, with_clue(notation, problem.puzzle, place, clue))
        for clue in notation.values(largest)
    }
