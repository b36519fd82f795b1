"""Hint and Check."""

from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard, union
from tapa_engine.board.puzzle import Marks, Place
from tapa_engine.explain.arguments import Argument
from tapa_engine.explain.coach import hint_for
from tapa_engine.explain.faults import Fault, breaches, clue_rules_met, clue_states, faults
from tapa_engine.explain.why import why
from tapa_engine.genre import Problem
from tapa_engine.play.game import Game
from tapa_engine.solver.verdict import answer_extending, first_two_answers
from tapa_engine.tasks import Task
from tapa_engine.words.say import Say, Text, sentences

MOST_FAULTS_TOLD = 2


class Mistake(NamedTuple):
    """Marks that no answer has. Undoing `undos` changes reaches the last correct position."""

    cells: Bitboard
    undos: int


class Remark(NamedTuple):
    """A message with nothing to apply."""

    text: Text
    cells: Bitboard = 0
    broken: bool = False


def answers_of(game: Game) -> Task[list[int]]:
    if game.answers is None:
        game.answers = yield from first_two_answers(game.model)
    return game.answers


def hint(
    game: Game, seen: Marks | None = None, near: Bitboard | None = None
) -> Task[Argument | Mistake | Remark]:
    """What Hint has to say, `near` the last move unless other cells are given.

    `seen` is the marks with any automatic dots.
    """
    if game.solved:
        return Remark(Say("play.nothing-left"))
    if not (answers := (yield from answers_of(game))):
        return Remark(Say("play.no-answer-no-step"))
    answer = yield from _answer_with(game, game.marks)
    if answer is None:
        return (yield from _mistake(game))
    marks, near = game.with_givens(seen or game.marks), game.last_move if near is None else near
    return (yield from hint_for(game.reasoner(answer), marks, near, only_answer=len(answers) == 1))


def about_cell(game: Game, cell: Bit) -> Task[tuple[Argument, Bitboard] | Remark]:
    """Why a cell is what it is, or what a wrong mark there leads to; and all the wrong cells."""
    model = game.model
    if not model.grid.stacked(cell) & model.variables & ~model.with_implied(model.given).known:
        return Remark(Say("play.cell-is-given"))
    if not (answers := (yield from answers_of(game))):
        return Remark(Say("play.no-answer-no-step"))
    answer = (yield from _answer_with(game, game.marks)) or answers[0]
    marks = game.judged(game.marks)
    argument = yield from why(game.reasoner(answer), marks, cell, only_answer=len(answers) == 1)
    return argument, game.wrong_cells(answer)


def apply(game: Game, advice: Argument | Mistake) -> None:
    if isinstance(advice, Mistake):
        _go_back(game, advice.undos)
    else:
        marks = game.marks
        for step in (*advice.lead_up, advice):
            marks = marks.joined(step.decided).joined(Marks(off=step.routine))
        game.move_to(marks)


def check(game: Game, seen: Marks | None = None) -> Remark:
    """Judge by the rules alone. `seen` is the marks with any automatic dots."""
    if game.solved:
        return Remark(Say("play.every-rule-is-met"))
    model, marks = game.model, game.with_givens(seen or game.marks)
    if found := list(faults(model, marks)):
        return _broken(game.problem, found)
    met = clue_rules_met(model, marks.on)
    # Where clues are only givens, as in Fobidoshi, they are met before the first move.
    newly_met = met - clue_rules_met(model, model.given.on)
    if newly_met and (wanting := breaches(game.problem, marks.on)):
        text = sentences(Say("play.not-solved-as-it-stands"), wanting[0].sentence)
        return Remark(text, model.grid.mask(wanting[0].cells))
    meets_every_clue = len(met) == sum(rule.about_clues for rule in model.rules)
    all_show_as_met = 0 != model.puzzle.clue_cells == clue_states(model, marks)[0]
    if any(game.marks) and (meets_every_clue or all_show_as_met):
        return Remark(Say("play.not-finished"))
    return Remark(Say("play.nothing-wrong"))


def _go_back(game: Game, undos: int) -> None:
    """Undo would take the player's notes with it, so where there are new ones this is a move."""
    history, past = game.history, game.history.copy()
    for _ in range(undos):
        past.undo()
    private = game.marks.within(game.problem.marking.notes)
    marks = game.judged(past.marks).joined(private)
    if (marks, history.notes) == (past.marks, past.notes):
        while history.position > past.position:
            game.undo()
        return
    while len(history.trials) > len(past.trials):
        history.drop_trial()
    game.move_to(marks)


def _broken(problem: Problem, found: list[Fault]) -> Remark:
    grid, cells = problem.grid, union(fault.culprits for fault in found)
    if problem.genre.notation.place not in (Place.POINT, Place.MARGIN):
        cells |= union(fault.clues for fault in found)
    # What the player sees in red comes first.
    told = sorted(found, key=lambda fault: not fault.clues)[:MOST_FAULTS_TOLD]
    complaints = dict.fromkeys(fault.complaint(problem.voice) for fault in told)
    untold = len(found) - len(told)
    more = Say("play.more-problems", count=untold) if untold else ""
    text = sentences(Say("play.a-rule-is-broken"), *complaints, more)
    return Remark(text, grid.flattened(cells) or grid.cells, broken=True)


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
    return Mistake(game.wrong_cells(answer), game.history.position - past.position)
