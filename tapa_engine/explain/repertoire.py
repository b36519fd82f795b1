"""The techniques that hints can name: the one list that How to play, Learn and the manual read."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EXPERT
from tapa_engine.explain import lookahead
from tapa_engine.explain.looking import Cause, Position, easiest
from tapa_engine.explain.reasoner import Inference
from tapa_engine.explain.trees import EITHER_WAY, TRIES_WITHIN, TreeSearch
from tapa_engine.genre import Problem
from tapa_engine.ladder import Method, Rung
from tapa_engine.rules.technique import Technique
from tapa_engine.solver.model import Model
from tapa_engine.tasks import finish
from tapa_engine.words.say import Text


class Taught(NamedTuple):
    technique: Technique
    idea: Text
    """What its lesson teaches, in the genre's own terms."""


def repertoire(problem: Problem) -> list[Taught]:
    """The techniques of a puzzle's rules, the easiest first."""
    return distinct(
        Taught(technique, problem.voice.about(technique.entry("idea"), shaded))
        for rung in problem.genre.ladder
        for technique, shaded in _techniques_of(rung, problem)
        if technique.is_taught
    )


def distinct(taught: Iterable[Taught]) -> list[Taught]:
    """Of the techniques with one key, only the easiest."""
    by_key: dict[str, Taught] = {}
    for each in sorted(taught, key=lambda each: (each.technique.grade.rank, each.technique.order)):
        by_key.setdefault(each.technique.key, each)
    return list(by_key.values())


def inference_by(key: str, problem: Problem, marks: Marks, answer: Bitboard) -> Inference | None:
    """The step that a technique takes from a position, whether or not it is the easiest there."""
    marks = problem.model.with_implied(marks)
    for rung in problem.genre.ladder:
        has_it = any(technique.key == key for technique, _ in _techniques_of(rung, problem))
        is_too_long = rung.method is Method.CASES and rung.grade is EXPERT
        if has_it and not is_too_long and (cause := _step_by(key, rung, problem, marks, answer)):
            return Inference.of(problem.model, marks, cause)
    return None


def proofs(
    keys: Collection[str], problem: Problem, marks: Marks, answer: Bitboard, wanted: Bitboard
) -> Iterator[Inference | None]:
    """Each step by some techniques that decides a `wanted` variable, with None for a pause."""
    model = problem.model
    marks = model.with_implied(marks)
    for rung in problem.genre.ladder:
        if any(technique.key in keys for technique, _ in _techniques_of(rung, problem)):
            for cause in _steps_at(wanted, rung, model, marks, answer):
                step = Inference.of(model, marks, cause) if cause else None
                is_a_proof = step and step.technique.key in keys and step.decided.known & wanted
                yield step if is_a_proof else None


def _steps_at(
    wanted: Bitboard, rung: Rung, model: Model, marks: Marks, answer: Bitboard
) -> Iterator[Cause | None]:
    if rung.method is Method.TREE:
        yield from TreeSearch(model, marks, answer).trees_for(wanted)
    elif not (rung.method is Method.CASES and rung.grade is EXPERT):
        yield from Position(model, marks, answer, wanted).steps(rung)


def _techniques_of(rung: Rung, problem: Problem) -> Iterator[tuple[Technique, bool]]:
    """Each technique that a rung can name, with the colour that its rule is about."""
    match rung.method:
        case Method.DIRECT:
            for deducer in problem.model.of_grade(rung.grade):
                yield from ((technique, deducer.shaded) for technique in deducer.techniques)
        case Method.CASES:
            for lister in problem.model.listing:
                graded = (technique.graded(rung.grade) for technique in lister.case_techniques)
                yield from ((technique, lister.shaded) for technique in graded)
        case Method.SHORTEST_TRY:
            yield lookahead.TWO_TOGETHER, True
        case Method.TRY:
            yield lookahead.LONG_TRY if rung.grade is EXPERT else lookahead.CAREFUL_TRY, True
        case Method.TREE:
            yield from ((EITHER_WAY, True), (TRIES_WITHIN, True))


def _step_by(
    key: str, rung: Rung, problem: Problem, marks: Marks, answer: Bitboard
) -> Cause | None:
    position = Position(problem.model, marks, answer)
    match rung.method:
        case Method.DIRECT:
            found = [each for each in position.deductions(rung) if each.technique.key == key]
            return easiest(found) if found else None
        case Method.CASES:
            return next((s for s in position.cases(rung) if s and s.technique.key == key), None)
        case Method.TREE:
            search = TreeSearch(problem.model, marks, answer)
            finish(search.survey())
            return finish(search.split()) if key == EITHER_WAY.key else finish(search.nested())
    attempts = (each for each in position.tries(rung) if each and each.technique.key == key)
    return min(attempts, key=lambda attempt: attempt.size, default=None)
