"""Hint and Check."""

from typing import NamedTuple

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Marks, Place
from tapa_engine.explain.faults import Fault, faults, meets_every_clue, violations
from tapa_engine.explain.steps import Step, describe
from tapa_engine.genre import Problem
from tapa_engine.play.game import Game
from tapa_engine.solver.verdict import answer_extending, first_two_answers
from tapa_engine.tasks import Task
from tapa_engine.wording import counted, names

MOST_FAULTS_TOLD = 2


class Mistake(NamedTuple):
    """Marks that no answer has. Undoing `undos` changes reaches the last correct position."""

    text: str
    cells: tuple[Cell, ...]
    undos: int


class Remark(NamedTuple):
    """A message with nothing to apply."""

    text: str
    cells: tuple[Cell, ...] = ()
    broken: bool = False


def answers_of(game: Game) -> Task[list[int]]:
    if game.answers is None:
        game.answers = yield from first_two_answers(game.model)
    return game.answers


def hint(game: Game) -> Task[Step | Mistake | Remark]:
    if game.solved:
        return Remark("The puzzle is solved: there is nothing left to find.")
    if not (yield from answers_of(game)):
        return Remark("This puzzle has no answer, so there is no step to take.")
    answer = yield from _answer_with(game, game.marks)
    if answer is None:
        return (yield from _mistake(game))
    inference = yield from game.ladder(answer).easiest(game.with_givens(game.marks))
    assert inference, "a full board that agrees with an answer is solved"
    return describe(game.problem, inference, only_answer=len(game.answers or ()) == 1)


def apply(game: Game, advice: Step | Mistake) -> None:
    if isinstance(advice, Mistake):
        for _ in range(advice.undos):
            game.history.undo()
    else:
        game.history.move_to(game.marks.joined(advice.decided))


def check(game: Game) -> Remark:
    """Judge by the rules alone."""
    if game.solved:
        return Remark("Solved: every rule is met.")
    model, marks = game.model, game.with_givens(game.marks)
    if found := list(faults(model, marks)):
        return _broken(game.problem, found)
    wanting = (
        any(game.marks) and meets_every_clue(model, marks) and violations(game.problem, marks.on)
    )
    if not wanting:
        return Remark("Nothing wrong so far. Keep going.")
    text = f"Every clue is met, but it is not solved as it stands. {wanting[0].message}"
    return Remark(text, wanting[0].cells)


def _broken(problem: Problem, found: list[Fault]) -> Remark:
    grid, cells = problem.grid, 0
    in_cells = problem.genre.notation.place not in (Place.POINT, Place.MARGIN)
    for fault in found:
        cells |= fault.culprits | fault.clues * in_cells
    # What the player sees in red comes first.
    told = sorted(found, key=lambda fault: not fault.clues)[:MOST_FAULTS_TOLD]
    sentences = list(dict.fromkeys(fault.complaint(problem.voice) for fault in told))
    if untold := len(found) - len(told):
        sentences.append(f"The board shows {counted(untold, 'more problem')}.")
    text = " ".join(["A rule is broken.", *sentences])
    return Remark(text, grid.cells_of(grid.flattened(cells) or grid.cells), broken=True)


def _answer_with(game: Game, marks: Marks) -> Task[int | None]:
    answers, marks = (yield from answers_of(game)), game.judged(marks)
    known = next((answer for answer in answers if marks.agree_with(answer)), None)
    if known is not None or len(answers) < 2:
        return known
    return (yield from answer_extending(game.model, marks, prefer=answers[0]))


def _mistake(game: Game) -> Task[Mistake]:
    past = game.history.copy()
    answer = None
    while answer is None and past.can_undo:
        past.undo()
        answer = yield from _answer_with(game, past.marks)
        yield None
    answer = answer or (yield from answers_of(game))[0]
    grid, undos = game.puzzle.grid, game.history.position - past.position
    wrong = game.wrong_cells(answer)
    subject = "The mark at {} is" if wrong.bit_count() == 1 else "The marks at {} are"
    text = (
        f"{subject.format(names(grid, wrong))} wrong. "
        f"The last correct position is {counted(undos, 'move')} back."
    )
    return Mistake(text, grid.cells_of(wrong), undos)
