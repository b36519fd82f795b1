"""A puzzle's rules, sorted for solving."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.genre import find_genre
from tapa_engine.logic.pairs import Pairs
from tapa_engine.marking.shading import Shading
from tapa_engine.rules.base import EVERYTHING, Deducer, Finding, Rule, Violation
from tapa_engine.rules.not_empty import NotEmpty
from tapa_engine.rules.patterns import ListsPatterns
from tapa_engine.rules.wording import listed, outcome


class Fault(NamedTuple):
    """A rule that the marks already break."""

    rule: Rule
    breach: Finding
    marks: Marks

    @property
    def clues(self) -> int:
        return self.breach[2].focus(self.breach)

    @property
    def culprits(self) -> int:
        return self.breach[2].culprits(self.breach, *self.marks)

    @property
    def complaint(self) -> str:
        return self.rule.complaint(self.breach, *self.marks)


class Model:
    def __init__(self, puzzle: Puzzle, rules: Iterable[Rule]) -> None:
        self.puzzle = puzzle
        self.genre = find_genre(puzzle.genre)
        grid = self.grid = puzzle.grid
        self.rules = [*rules, NotEmpty(grid)]
        self.variables = grid.cells
        self.easy: list[Deducer] = []
        self.medium: list[Deducer] = []
        self.hard: list[Deducer] = []
        rungs = {Difficulty.EASY: self.easy, Difficulty.MEDIUM: self.medium}
        on = off = 0
        for rule in self.rules:
            on |= rule.given.on
            off |= rule.given.off
            self.variables |= rule.layers
            for deducer in rule.deducers():
                rungs.get(deducer.difficulty, self.hard).append(deducer)
        self.given = Marks(on, off)
        self.implied = [deducer for deducer in self.easy if deducer.goes_without_saying]
        if listing := [r for r in self.rules if isinstance(r, ListsPatterns) and r.in_pairs]:
            self.medium.append(Pairs(listing))

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Model":
        return cls(puzzle, find_genre(puzzle.genre).rules(puzzle))

    @cached_property
    def marking(self) -> Shading:
        return self.genre.marking(self.puzzle, self.given)

    def violations(self, answer: int) -> list[Violation]:
        """The plain check of a finished board."""
        layers = [set(self.grid.cells_of(layer)) for layer in self.grid.layers_of(answer)]
        found: list[Violation] = []
        for rule in self.rules:
            if not (found and rule.check_is_a_search):
                found += rule.check_layers(layers)
        return [violation._replace(message=self.worded(violation.message)) for violation in found]

    def faults(self, marks: Marks, *, clues_only: bool = False) -> Iterator[Fault]:
        """Where a board in progress already breaks a rule."""
        marks = self.with_implied(marks)
        for rule in self.rules:
            if rule.about_clues or not clues_only:
                yield from (Fault(rule, breach, marks) for breach in rule.breaches(*marks))

    def wanting(self, on: int) -> list[Violation]:
        """What keeps a board from winning, once it meets every clue. Blank cells count as white."""
        layers = [set(self.grid.cells_of(layer)) for layer in self.grid.layers_of(on)]
        unmet = any(any(rule.check_layers(layers)) for rule in self.rules if rule.about_clues)
        return [] if unmet else self.violations(on)

    def accepts(self, answer: int) -> bool:
        """Whether a finished board is an answer: the same verdict as `violations`, but quick."""
        off = self.variables & ~answer
        return not any(rule.deduce(answer, off, EVERYTHING) for rule in self.rules)

    def with_implied(self, marks: Marks) -> Marks:
        """The marks and all that goes without saying, unless that breaks a rule."""
        settled = self.implied and settle(self.implied, *marks, EVERYTHING)
        return Marks(*settled) if settled else marks

    def feedback(self, on: int, off: int) -> tuple[int, int]:
        """The clues that are met and those that are broken."""
        met = pending = broken = 0
        if not self.puzzle.clues:
            return met, broken
        for fault in self.faults(Marks(on, off), clues_only=True):
            broken |= fault.clues
        for rule in self.rules:
            progress = rule.progress(on, off)
            met |= progress.met
            pending |= progress.pending
        return met & ~pending & ~broken, broken & self.puzzle.clue_cells

    def tally(self, on: int) -> str:
        return " · ".join(filter(None, (rule.tally(on) for rule in self.rules)))

    def statement(self, decided: Marks) -> str:
        """What some marks say: "R1C1 is shaded", or "R1C1 holds a circle"."""
        cells = self.grid.cells
        choices = [
            rule.statement(bit, bool(bit & decided.on))
            for rule in self.rules
            for bit in bits((decided.on | decided.off) & rule.layers)
        ]
        return listed(choices) or outcome(self.grid, decided.on & cells, decided.off & cells)

    def worded(self, text: str) -> str:
        """Rules speak of shaded and white cells. A genre may have its own words for them."""
        terms = self.genre.terms
        if not terms:
            return text
        return re.sub(rf"\b({'|'.join(terms)})\b", lambda found: terms[found[0]], text)


def wave(deducers: Sequence[Deducer], on: int, off: int, changed: int) -> list[Finding]:
    """Everything that the deducers find from one position."""
    findings: list[Finding] = []
    for deducer in deducers:
        findings += deducer.deduce(on, off, changed)
    return findings


def settle(deducers: Sequence[Deducer], on: int, off: int, changed: int) -> tuple[int, int] | None:
    """Deduce until nothing more follows. None if that breaks a rule."""
    while changed:
        shaded, cleared = on, off
        for deducer in deducers:
            for shade, clear, _, _ in deducer.deduce(on, off, changed):
                if not (shade or clear):
                    return None
                shaded |= shade
                cleared |= clear
        if shaded & cleared:
            return None
        changed = shaded ^ on | cleared ^ off
        on, off = shaded, cleared
    return on, off
