"""All the setter's aids on one draft, for programs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tapa_engine.board.grid import Cell
from tapa_engine.difficulty import Difficulty
from tapa_engine.editor.forcing import forced
from tapa_engine.editor.review import (
    conflict,
    first_break,
    profile,
    spare_clues,
    still_open,
    verdict,
    with_only,
)
from tapa_engine.editor.unfinished import as_unfinished
from tapa_engine.explain.arguments import argument_for
from tapa_engine.explain.steps import Step, step_of
from tapa_engine.formats.answers import write_answer
from tapa_engine.formats.reading import impossibility
from tapa_engine.genre import Problem
from tapa_engine.tasks import Task
from tapa_engine.words.reader import written


@dataclass(frozen=True, slots=True)
class Analysis:
    status: str
    """`unique`, `multiple` or `none`, by all the rules."""
    answers: tuple[tuple[str, ...], ...]
    forced: tuple[Step, ...] = ()
    """What logic decides. With one answer, the whole solve."""
    reason: str = ""
    """With no answer: the rule that breaks, if direct steps show it."""
    conflict: tuple[Cell, ...] = ()
    """A small set of clues that no further clue could reconcile."""
    open: tuple[Cell, ...] = ()
    """The cells on which its answers differ."""
    spare: tuple[Cell, ...] = ()
    """With one answer, the clues that could each be left out."""
    grade: Difficulty | None = None
    profile: Mapping[str, int] = field(default_factory=dict)
    """The count of steps of each technique, the easiest first."""
    hardest: Step | None = None
    needs_givens: bool = False
    """With no answer: nothing conflicts, so further givens may yet give it one."""


def analysis(problem: Problem, *, unfinished: bool) -> Task[Analysis]:
    grid, (answers, witness) = problem.grid, (yield from verdict(problem))
    rows = tuple(write_answer(problem.marking, answer) for answer in answers)
    if len(answers) == 1:
        inferences, grade, techniques, hardest = yield from profile(problem, answers[0])
        steps = tuple(step_of(grid, argument_for(problem, inference)) for inference in inferences)
        spare = tuple(cell for cell, _ in (yield from spare_clues(problem, answers[0])))
        counts = {written(name): count for name, count in techniques.items()}
        first = steps[hardest] if steps else None
        return Analysis("unique", rows, steps, "", (), (), spare, grade, counts, first)
    judged = as_unfinished(problem) if unfinished else problem
    if fault := impossibility(judged):
        return Analysis("none", rows, reason=written(fault))
    inferences, *_ = yield from forced(judged, witness if answers or unfinished else None)
    steps = tuple(step_of(grid, argument_for(judged, inference)) for inference in inferences)
    if answers:
        varying = grid.flattened((yield from still_open(problem.model, *answers)))
        return Analysis("multiple", rows, steps, open=grid.cells_of(varying))
    clues = (yield from conflict(problem)) if witness is None else ()
    # The reason must be that of these clues, and not of some other conflict.
    blamed = with_only(as_unfinished(problem), clues) if witness is None else judged
    reason, _ = yield from first_break(blamed)
    cells = tuple(cell for cell, _ in clues)
    return Analysis("none", rows, steps, written(reason), cells, needs_givens=witness is not None)
