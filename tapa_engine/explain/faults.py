"""Judging a board by the rules alone: for Check, the colours of the clues, and `check`."""

from collections.abc import Iterator
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import MEDIUM
from tapa_engine.genre import Problem
from tapa_engine.rules.feedback import GivesFeedback, Total, plain_faults
from tapa_engine.rules.highlights import highlights_of
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule, contradictions
from tapa_engine.rules.regions.pools import AVOID_POOL
from tapa_engine.rules.voice import Voice
from tapa_engine.solver.model import Model
from tapa_engine.words.say import Text, labels, sentences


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
        return highlights_of(self.contradiction.source).culprits(self.contradiction, *self.marks)

    def complaint(self, voice: Voice) -> Text:
        rule, found = self.rule, self.contradiction
        preface = rule.preface(found) if isinstance(rule, GivesFeedback) else ""
        return sentences(preface and voice.about(preface), voice.sentence(found, *self.marks))


def faults(model: Model, marks: Marks, *, clues_only: bool = False) -> Iterator[Fault]:
    """The rules that some marks plainly break. What takes reasoning to see is left for hints."""
    marks = model.with_implied(marks)
    for rule, deducers in zip(model.rules, model.deducers, strict=True):
        if rule.about_clues or not clues_only:
            plain = [each for each in deducers if each.grade is not MEDIUM and each.is_plain]
            look = rule.faults if isinstance(rule, GivesFeedback) else plain_faults
            yield from (Fault(rule, found, marks) for found in look(plain, *marks))


def clue_states(model: Model, marks: Marks) -> tuple[Bitboard, Bitboard]:
    """The clues that are met and those that are broken."""
    if not model.puzzle.clues:
        return 0, 0
    broken = union(fault.clues for fault in faults(model, marks, clues_only=True))
    progress = [rule.progress(*marks) for rule in _giving_feedback(model)]
    met, pending = union(each.met for each in progress), union(each.pending for each in progress)
    return met & ~pending & ~broken, broken & model.puzzle.clue_cells


def pools(model: Model, marks: Marks) -> Bitboard:
    """The cells that lie in a pool which the rules forbid."""
    banning = (deducer for deducer in model.easy if AVOID_POOL in deducer.techniques)
    return union(found.cells for each in banning for found in contradictions(each, *marks))


def tally(model: Model, on: Bitboard) -> Text:
    return labels(*(rule.tally(on) for rule in _giving_feedback(model)))


def totals(model: Model, on: Bitboard) -> dict[Cell, Total]:
    rules = _giving_feedback(model)
    return {place: total for rule in rules for place, total in rule.totals(on).items()}


def breaches(problem: Problem, answer: Bitboard) -> list[Breach]:
    """The plain check of a finished board."""
    board = FullBoard.of(problem.grid, answer)
    found: list[Breach] = []
    for rule in problem.model.rules:
        if not (found and rule.check_is_a_search):
            found += (
                breach._replace(sentence=problem.voice.about(breach.sentence, rule.shaded))
                for breach in rule.check(board)
            )
    return found


def clue_rules_met(model: Model, on: Bitboard) -> set[Rule]:
    """The rules about clues that some shading meets, if the blank cells are left white."""
    board = FullBoard.of(model.grid, on)
    return {rule for rule in model.rules if rule.about_clues and not any(rule.check(board))}


def _giving_feedback(model: Model) -> list[GivesFeedback]:
    return [rule for rule in model.rules if isinstance(rule, GivesFeedback)]
