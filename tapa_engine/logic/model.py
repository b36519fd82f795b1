"""A puzzle's rules, sorted for solving."""

from collections.abc import Iterable, Iterator, Sequence

from tapa_engine.board.grid import Grid
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.genre import find_genre
from tapa_engine.logic.pairs import Pairs
from tapa_engine.rules.base import EVERYTHING, Deducer, Finding, Rule, Violation
from tapa_engine.rules.not_empty import NotEmpty
from tapa_engine.rules.patterns import ListsPatterns


class Model:
    def __init__(self, grid: Grid, rules: Iterable[Rule]) -> None:
        self.grid = grid
        self.rules = [*rules, NotEmpty(grid)]
        self.answer_variables = self.variables = grid.cells
        self.easy: list[Deducer] = []
        self.medium: list[Deducer] = []
        self.hard: list[Deducer] = []
        rungs = {Difficulty.EASY: self.easy, Difficulty.MEDIUM: self.medium}
        on = off = 0
        for rule in self.rules:
            on |= rule.given.on
            off |= rule.given.off
            self.answer_variables |= rule.layers
            self.variables |= rule.layers | rule.helpers
            for deducer in rule.deducers():
                rungs.get(deducer.difficulty, self.hard).append(deducer)
        self.given = Marks(on, off)
        self.quick = self.easy + self.medium
        """What the search runs after every guess. Pairs would cost it more than they save."""
        if listing := [rule for rule in self.rules if isinstance(rule, ListsPatterns)]:
            self.medium.append(Pairs(listing))

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Model":
        return cls(puzzle.grid, find_genre(puzzle.genre).rules(puzzle))

    def violations(self, answer: int) -> list[Violation]:
        """The plain check of a finished board."""
        shaded = set(self.grid.cells_of(answer))
        return [violation for rule in self.rules for violation in rule.check(shaded)]

    def breaches(self, on: int, off: int) -> Iterator[Finding]:
        """Where a board in progress already breaks a rule."""
        for finding in wave(self.easy + self.hard, on, off, EVERYTHING):
            if not finding[0] | finding[1]:
                yield finding

    def accepts(self, answer: int) -> bool:
        """Whether a finished board is an answer: the same verdict as `violations`, but quick."""
        off = self.variables & ~answer
        return not any(rule.deduce(answer, off, EVERYTHING) for rule in self.rules)

    def feedback(self, on: int, off: int) -> tuple[int, int]:
        """The clues that are met and those that are broken."""
        met = pending = broken = 0
        for rule in self.rules:
            feedback = rule.feedback(on, off)
            met |= feedback.met
            pending |= feedback.pending
            broken |= feedback.broken
        return met & ~pending & ~broken, broken

    def tally(self, on: int) -> str:
        return " · ".join(filter(None, (rule.tally(on) for rule in self.rules)))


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
