"""The easiest step from a position, a whole solve, and the grade that it earns."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tapa_engine.board.grid import lowest
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import Difficulty
from tapa_engine.logic.model import Model, settle, wave
from tapa_engine.logic.tries import Try, glances, tries
from tapa_engine.rules.base import EVERYTHING, Finding
from tapa_engine.tasks import Task

SHORTEST_USEFUL_TRY = 2


class Move(NamedTuple):
    """A step before it is put into words. With no `cause`, it is read off the answer."""

    before: Marks
    decided: Marks
    difficulty: Difficulty
    cause: Finding | Try | None


def easiest(findings: list[Finding], on: int, off: int) -> Finding:
    """The simplest technique's widest step. The order of the list plays no part."""

    def effort(finding: Finding) -> tuple[int, int, int]:
        decided = finding[0] | finding[1]
        return finding[2].technique(finding, on, off).order, -decided.bit_count(), decided

    return min(findings, key=effort)


def easiest_move(model: Model, marks: Marks, answer: int) -> Task[Move | None]:
    """The easiest step from marks that agree with the answer. None when the board is full."""
    on, off = marks = model.with_implied(marks)
    blank = model.variables & ~(on | off)
    if not blank:
        return None

    def idle(attempt: Try) -> bool:
        """Whether it only rules out an option, and nothing easy follows from that."""
        if attempt.bit & (model.grid.cells | answer):
            return False
        return not wave(model.easy, on, off | attempt.bit, attempt.bit)

    for rung in (model.easy, model.medium, model.hard):
        if findings := wave(rung, on, off, EVERYTHING):
            best = easiest(findings, on, off)
            return _move(model, marks, Marks(best[0], best[1]), best[2].difficulty, best)
        yield None
        among = blank if rung is model.medium and model.genre.glances else 0
        if glance := (yield from _shortest(glances(model, on, off, answer, among), idle)):
            return _move(model, marks, Marks(*glance.decided), glance.difficulty, glance)
    if attempt := (yield from _shortest(tries(model, on, off, answer, blank), idle)):
        return _move(model, marks, Marks(*attempt.decided), attempt.difficulty, attempt)
    frontier = blank & model.grid.beside(on)
    bit = lowest(frontier & answer or blank & answer or blank)
    return _move(model, marks, Marks(bit & answer, bit & ~answer), Difficulty.EXPERT, None)


def _shortest(attempts: Iterator[Try | None], idle: Callable[[Try], bool]) -> Task[Try | None]:
    """Within a grade, a try that leads somewhere beats a shorter one that does not."""
    best, effort = None, (len(Difficulty), False, 0)
    for attempt in attempts:
        yield None
        if (
            attempt
            and (cost := (attempt.difficulty.rank, idle(attempt), len(attempt.chain))) < effort
        ):
            best, effort = attempt, cost
            if cost[1:] <= (False, SHORTEST_USEFUL_TRY):
                break
    return best


def _move(
    model: Model, before: Marks, found: Marks, grade: Difficulty, cause: Finding | Try | None
) -> Move:
    """A step also marks what a player's own stroke would: the rest of a room, a stitch's holes."""
    implied = model.with_implied(before.joined(found)).toggled(before)
    cleared = implied.off & model.marking.tied_to(found.off) & model.grid.cells
    return Move(before, found.joined(Marks(implied.on, cleared)), grade, cause)


def whole_solve(model: Model, answer: int) -> Task[list[Move]]:
    """Every step from the empty board to the full one, always taking the easiest."""
    moves = []
    marks = model.given
    while move := (yield from easiest_move(model, marks, answer)):
        moves.append(move)
        marks = marks.joined(move.decided)
        yield (marks.on | marks.off).bit_count() / model.variables.bit_count()
    return moves


def moves_above_easy(model: Model, answer: int) -> Iterator[Move | None]:
    """The steps of `whole_solve` that are not easy and come before the win, with None between."""
    marks, changed = model.given, EVERYTHING
    while (settled := settle(model.easy, *marks, changed)) and answer & ~settled[0]:
        task = easiest_move(model, Marks(*settled), answer)
        try:
            while True:
                next(task)
                yield None
        except StopIteration as end:
            move: Move = end.value
        yield move
        marks = move.before.joined(move.decided)
        changed = move.decided.on | move.decided.off


def grade_of(model: Model, answer: int) -> Task[Difficulty]:
    """The hardest rung that placing the answer needs. Whitening leftovers does not count."""
    grade = Difficulty.EASY
    for move in moves_above_easy(model, answer):
        yield None
        if move and move.difficulty.rank > grade.rank:
            grade = move.difficulty
            if grade is Difficulty.EXPERT:
                break
    return grade
