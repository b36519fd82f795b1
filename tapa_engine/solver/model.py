"""A puzzle's rules, sorted for solving."""

from collections.abc import Iterable
from functools import cached_property

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.difficulty import EASY, HARD, MEDIUM, Difficulty
from tapa_engine.rules.cases import ListsCases
from tapa_engine.rules.not_empty import NotEmpty
from tapa_engine.rules.options import HasOptions
from tapa_engine.rules.protocol import EVERYTHING, Deducer, Rule
from tapa_engine.solver.propagation import propagate


class Model:
    def __init__(self, puzzle: Puzzle, rules: Iterable[Rule]) -> None:
        self.puzzle = puzzle
        self.grid = puzzle.grid
        self.rules = [*rules, NotEmpty(puzzle)]
        self.deducers = [rule.deducers() for rule in self.rules]
        """For each rule."""
        self.variables = self.grid.cells
        self.easy: list[Deducer] = []
        self.medium: list[Deducer] = []
        self.hard: list[Deducer] = []
        rungs = {EASY: self.easy, MEDIUM: self.medium, HARD: self.hard}
        on = off = 0
        for rule, deducers in zip(self.rules, self.deducers, strict=True):
            on |= rule.given.on
            off |= rule.given.off
            if isinstance(rule, HasOptions):
                self.variables |= rule.layers
            for deducer in deducers:
                rungs[deducer.grade].append(deducer)
        self.given = Marks(on, off)
        self.implied = [deducer for deducer in self.easy if deducer.goes_without_saying]

    def of_grade(self, grade: Difficulty) -> list[Deducer]:
        return (self.easy, self.medium, self.hard)[grade.rank]

    @cached_property
    def listing(self) -> list[ListsCases]:
        """The deducers that list candidates."""
        every = (deducer for deducers in self.deducers for deducer in deducers)
        return [each for each in every if isinstance(each, ListsCases) and each.case_techniques]

    def accepts(self, answer: Bitboard) -> bool:
        """Whether a finished board is an answer: the verdict of the rules' `check`, but quick."""
        off = self.variables & ~answer
        for deducer in (*self.rules, *self.implied):
            if deducer.refute(answer, off, EVERYTHING):
                return False
        return True

    def with_implied(self, marks: Marks) -> Marks:
        """The marks and all that goes without saying, unless that breaks a rule."""
        settled = self.implied and propagate(self.implied, *marks, EVERYTHING)
        return Marks(*settled) if settled else marks
