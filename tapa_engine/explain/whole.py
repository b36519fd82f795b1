"""A puzzle from its givens to its verdict, its grade or its explanation, each as one task."""

from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.difficulty import EASY, Difficulty
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.arguments import argument_for
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.explain.steps import Position, Step, step_of
from tapa_engine.genre import Problem
from tapa_engine.solver.verdict import first_two_answers
from tapa_engine.tasks import Task
from tapa_engine.words.say import Say


class NotOneAnswerError(PuzzleError):
    pass


class Explanation(NamedTuple):
    answer: Bitboard
    steps: list[Step]
    grade: Difficulty


def answers_of(problem: Problem, found: list[int] | None = None) -> Task[list[int]]:
    """The rules are set up within the task, so that its clock counts that too."""
    return (yield from first_two_answers(problem.model, found))


def grade_of(problem: Problem) -> Task[Difficulty]:
    return (yield from Reasoner(problem, (yield from only_answer(problem))).grade())


def explanation(problem: Problem) -> Task[Explanation]:
    answer = yield from only_answer(problem)
    steps, grades = [], [EASY]
    for inference in (yield from Reasoner(problem, answer).whole_solve()):
        yield None
        step = step_of(problem.grid, argument_for(problem, inference))
        steps.append(step.at(Position(problem.puzzle, inference.before, inference.decided)))
        if answer & ~inference.before.on:
            grades.append(inference.difficulty)
    return Explanation(answer, steps, max(grades, key=lambda grade: grade.rank))


def only_answer(problem: Problem) -> Task[Bitboard]:
    answers = yield from answers_of(problem)
    if len(answers) != 1:
        raise NotOneAnswerError(Say("explain.several-answers" if answers else "explain.no-answer"))
    return answers[0]
