"""How many answers a puzzle has."""

from typing import NamedTuple

from tapa_engine.board.grid import lowest
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import Difficulty
from tapa_engine.logic.ladder import grade_of
from tapa_engine.logic.model import Model, settle
from tapa_engine.logic.search import Search
from tapa_engine.rules.base import EVERYTHING
from tapa_engine.tasks import Task


def first_two_answers(model: Model, found: list[int] | None = None) -> Task[list[int]]:
    """Enough answers to tell none, one and several apart. `found` fills up as they come."""
    answers = [] if found is None else found
    search = Search(model)
    while len(answers) < 2 and (answer := (yield from search.next_answer())) is not None:
        answers.append(answer)
    return answers


def answer_extending(model: Model, marks: Marks, prefer: int = 0) -> Task[int | None]:
    return Search(model, marks, prefer).next_answer()


class Review(NamedTuple):
    """What a setter wants to know."""

    answers: list[int]
    grade: Difficulty | None
    """Only a puzzle with one answer has one."""
    still_open: int
    """The variables on which its answers differ."""


def review(model: Model) -> Task[Review]:
    answers = yield from first_two_answers(model)
    if len(answers) == 2:
        return Review(answers, None, (yield from _still_open(model, *answers)))
    return Review(answers, (yield from grade_of(model, answers[0])) if answers else None, 0)


def _still_open(model: Model, first: int, second: int) -> Task[int]:
    still_open = first ^ second
    fixed = model.given
    while unsure := model.variables & ~(still_open | fixed.on | fixed.off):
        bit = lowest(unsure)
        opposite = Marks(bit & ~first, bit & first)
        # Guessing against the first answer wherever it is still unsure settles many cells at once.
        other = yield from answer_extending(model, fixed.joined(opposite), prefer=first ^ unsure)
        if other is not None:
            still_open |= first ^ other
        else:
            on, off = fixed.on | opposite.off, fixed.off | opposite.on
            fixed = Marks(*settle(model.easy, on, off, EVERYTHING) or (on, off))
    return still_open
