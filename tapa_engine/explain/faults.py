"""Judging a board by the rules alone: for Check, the colours of the clues, and `check`."""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import MEDIUM
from tapa_engine.genre import Problem
from tapa_engine.rules.protocol import Deduction, FullBoard, Rule, Violation
from tapa_engine.rules.regions.pools import AVOID_POOL
from tapa_engine.rules.voice import Voice
from tapa_engine.solver.model import Model


class Fault(NamedTuple):
    """A rule that the marks already break."""

    rule: Rule
    contradiction: Deduction
    marks: Marks

    @property
    def clues(self) -> Bitboard:
        return self.contradiction.clues

    @property
    def culprits(self) -> Bitboard:
        return self.contradiction.source.culprits(self.contradiction, *self.marks)

    def complaint(self, voice: Voice) -> str:
        preface = self.rule.preface(self.contradiction)
        return f"{preface} {voice.sentence(self.contradiction, *self.marks)}".lstrip()


def faults(model: Model, marks: Marks, *, clues_only: bool = False) -> Iterator[Fault]:
    """What medium deducers find takes reasoning, and is left for hints."""
    marks = model.with_implied(marks)
    for rule, deducers in zip(model.rules, model.deducers, strict=True):
        if rule.about_clues or not clues_only:
            plain = [deducer for deducer in deducers if deducer.grade is not MEDIUM]
            yield from (Fault(rule, found, marks) for found in rule.faults(plain, *marks))


def clue_states(model: Model, marks: Marks) -> tuple[Bitboard, Bitboard]:
    """The clues that are met and those that are broken."""
    met = pending = broken = 0
    if not model.puzzle.clues:
        return met, broken
    for fault in faults(model, marks, clues_only=True):
        broken |= fault.clues
    for rule in model.rules:
        progress = rule.progress(*marks)
        met |= progress.met
        pending |= progress.pending
    return met & ~pending & ~broken, broken & model.puzzle.clue_cells


def pools(model: Model, marks: Marks) -> Bitboard:
    """The cells that lie in a pool which the rules forbid."""
    banning = (deducer for deducer in model.easy if AVOID_POOL in deducer.techniques)
    return reduce(or_, (found.cells for d in banning for found in d.contradictions(*marks)), 0)


def tally(model: Model, on: Bitboard) -> str:
    return " · ".join(filter(None, (rule.tally(on) for rule in model.rules)))


def totals(model: Model, on: Bitboard) -> dict[Cell, str]:
    return {place: total for rule in model.rules for place, total in rule.totals(on).items()}


def violations(problem: Problem, answer: Bitboard) -> list[Violation]:
    """The plain check of a finished board."""
    board = FullBoard.of(problem.grid, answer)
    found: list[Violation] = []
    for rule in problem.model.rules:
        if not (found and rule.check_is_a_search):
            found += rule.check(board)
    return [each._replace(message=problem.voice.filled(each.message)) for each in found]


def clue_rules_met(model: Model, on: Bitboard) -> set[Rule]:
    """The rules about clues that some shading meets, if the blank cells are left white."""
    board = FullBoard.of(model.grid, on)
    return {rule for rule in model.rules if rule.about_clues and not any(rule.check(board))}
