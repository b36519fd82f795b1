"""The techniques that hints can name: the one list that How to play, Learn and the manual read."""

from collections.abc import Iterable

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.ladder import Inference, easiest, inference_from
from tapa_engine.explain.lookahead import CAREFUL_TRY, LONG_TRY, TWO_TOGETHER, glances, tries
from tapa_engine.genre import Problem
from tapa_engine.rules.protocol import EVERYTHING
from tapa_engine.rules.technique import Technique
from tapa_engine.solver.propagation import deductions_of


def repertoire(problem: Problem) -> list[Technique]:
    """In the order of the ladder, each with its idea in the genre's own words."""
    model = problem.model
    found = [
        technique._replace(idea=problem.voice.filled(technique.idea, deducer.shaded))
        for deducer in (*model.easy, *model.medium, *model.hard)
        for technique in deducer.techniques
        if technique.idea
    ]
    return distinct([*found, *[TWO_TOGETHER] * problem.genre.glances, CAREFUL_TRY, LONG_TRY])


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
        return inference_from(model, marks, easiest(found)) if found else None
    look = glances if name == TWO_TOGETHER.name else tries
    attempts = filter(None, look(model, on, off, answer, model.variables & ~(on | off)))
    fitting = (attempt for attempt in attempts if attempt.technique.name == name)
    shortest = min(fitting, key=lambda attempt: len(attempt.chain), default=None)
    return shortest and inference_from(model, marks, shortest)
