"""How many answers a puzzle has."""

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.solver.model import Model
from tapa_engine.solver.search import Search
from tapa_engine.tasks import Task


def first_two_answers(model: Model, found: list[int] | None = None) -> Task[list[int]]:
    """Enough answers to tell none, one and several apart. `found` fills up as they come."""
    answers = [] if found is None else found
    search = Search(model)
    while len(answers) < 2 and (answer := (yield from search.next_answer())) is not None:
        answers.append(answer)
    return answers


def answer_extending(model: Model, marks: Marks, prefer: Bitboard = 0) -> Task[int | None]:
    return Search(model, marks, prefer).next_answer()
