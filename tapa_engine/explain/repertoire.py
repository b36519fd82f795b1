"""The techniques that hints can name: the one list that How to play, Learn and the manual read."""

from collections.abc import Iterable
from functools import partial

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import HARD, MEDIUM
from tapa_engine.explain.cases import case_steps
from tapa_engine.explain.ladder import Cause, Inference, easiest
from tapa_engine.explain.lookahead import CAREFUL_TRY, LONG_TRY, TWO_TOGETHER, glances, tries
from tapa_engine.explain.trees import EITHER_WAY, TRIES_WITHIN, TreeSearch
from tapa_engine.genre import Problem
from tapa_engine.rules.protocol import EVERYTHING
from tapa_engine.rules.technique import Technique
from tapa_engine.solver.propagation import deductions_of
from tapa_engine.tasks import finish


def repertoire(problem: Problem) -> list[Technique]:
    """In the order of the ladder, each with its idea in the genre's own words."""
    model, voice, glancing = problem.model, problem.voice, problem.genre.glances
    cases_from = MEDIUM if glancing else HARD
    found = [
        technique._replace(idea=voice.filled(technique.idea, deducer.shaded))
        for deducer in (*model.easy, *model.medium, *model.hard)
        for technique in deducer.techniques
        if technique.idea
    ]
    found += (
        technique._replace(idea=voice.filled(technique.idea, deducer.shaded), grade=cases_from)
        for deducer in model.listing
        for technique in deducer.case_techniques
    )
    return distinct(
        [*found, *[TWO_TOGETHER] * glancing, CAREFUL_TRY, LONG_TRY, EITHER_WAY, TRIES_WITHIN]
    )


def distinct(techniques: Iterable[Technique]) -> list[Technique]:
    """Of those with one name, the easiest."""
    by_name: dict[str, Technique] = {}
    for technique in sorted(techniques, key=lambda each: (each.grade.rank, each.order)):
        by_name.setdefault(technique.name, technique)
    return list(by_name.values())


def inference_by(name: str, problem: Problem, marks: Marks, answer: Bitboard) -> Inference | None:
    """The step that a technique takes from a position, whether or not it is the easiest there."""
    model = problem.model
    on, off = marks = model.with_implied(marks)
    deducers = [*model.easy, *model.medium, *model.hard]
    if able := [d for d in deducers if any(each.name == name for each in d.techniques)]:
        found = [d for d in deductions_of(able, on, off, EVERYTHING) if d.technique.name == name]
        return Inference.of(model, marks, easiest(found)) if found else None
    cause: Cause | None
    blank = model.variables & ~(on | off)
    if name in (EITHER_WAY.name, TRIES_WITHIN.name):
        search = TreeSearch(model, marks, answer)
        finish(search.survey())
        cause = finish(search.split()) if name == EITHER_WAY.name else finish(search.nested())
    elif name in (TWO_TOGETHER.name, CAREFUL_TRY.name, LONG_TRY.name):
        look = (
            glances
            if name == TWO_TOGETHER.name
            else partial(tries, with_medium=problem.genre.glances)
        )
        attempts = (
            each
            for each in look(model, on, off, answer, blank)
            if each and each.technique.name == name
        )
        cause = min(attempts, key=lambda attempt: attempt.size, default=None)
    else:
        grades = (MEDIUM, HARD) if problem.genre.glances else (HARD,)
        steps = (step for grade in grades for step in case_steps(model, marks, grade, answer))
        cause = next((step for step in steps if step and step.technique.name == name), None)
    return cause and Inference.of(model, marks, cause)
