"""The complete search: it guesses, deduces with the rules, and learns from each dead end.

This is conflict-driven learning over bitboards. A dead end is traced back through the reasons of
the steps that led to it, until one mark of the latest guess's level is left. Those marks become a
*nogood*, and the search jumps back to the first level at which that nogood decides something.
"""

from tapa_engine.board.grid import Bit, Bitboard, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.rules.protocol import EVERYTHING, Deducer, Deduction, Pace
from tapa_engine.rules.search_aids import AidsSearch, helpers_of
from tapa_engine.solver.branching import Branching
from tapa_engine.solver.model import Model
from tapa_engine.solver.nogoods import Nogoods
from tapa_engine.solver.propagation import deductions_of
from tapa_engine.tasks import Task

FIRST_RESTART = 60
"""Dead ends before the search first starts afresh with what it has learnt."""


class Search:
    """Finds the answers that extend some marks, one after another."""

    def __init__(self, model: Model, marks: Marks | None = None, prefer: Bitboard = 0) -> None:
        """Guesses shade the variables in `prefer` and clear the others, until it knows better."""
        self.model = model
        self.on, self.off = model.given.joined(marks) if marks else model.given
        self.nogoods = Nogoods(model.puzzle)
        self.branching = Branching(model.grid, prefer)
        self.trail: list[tuple[int, Deduction, int, int]] = []
        """For each step since the first guess: what it decided, and the marks it was found from."""
        self.levels: list[tuple[int, int, int]] = []
        """For each open guess: the marks and the length of the trail before it."""
        self._guesses: list[Bit] = []
        self.dead_ends = 0
        self.found: set[int] = set()
        aided = [rule for rule in model.rules if isinstance(rule, AidsSearch)]
        lower = [*model.easy, *model.medium, *(aid for rule in aided for aid in rule.search_aids())]
        self._variables = model.variables | helpers_of(aided)
        self._quick = [*_at_pace(lower, Pace.QUICK), self.nogoods]
        self._slow = [*_at_pace(lower, Pace.SLOW), *_at_pace(model.hard, Pace.QUICK, Pace.SLOW)]
        self._reserves = _at_pace([*lower, *model.hard], Pace.IN_RESERVE)
        self._changed = self._changed_since_slow = EVERYTHING
        self._exhausted = bool(self.on & self.off)
        self._restart_gap = self._restart_at = FIRST_RESTART

    def next_answer(self) -> Task[int | None]:
        """An answer that has not been given yet, or None when there are no more."""
        model = self.model
        while not self._exhausted:
            yield None
            if self._changed:
                self._take(deductions_of(self._quick, self.on, self.off, self._changed))
            elif changed := self._changed_since_slow:
                self._changed_since_slow = 0
                self._take(deductions_of(self._slow, self.on, self.off, changed))
            elif blank := self._variables & ~(self.on | self.off):
                self._guess(blank)
            else:
                answer = self.on & model.variables
                self._learn(union(self._guesses[: len(self.levels)]))  # They imply all else.
                if answer not in self.found:
                    self.found.add(answer)
                    return answer
        return None

    def _take(self, deductions: list[Deduction]) -> None:
        before_on, before_off = on, off = self.on, self.off
        for deduction in deductions:
            shade, clear = deduction.shade, deduction.clear
            if not (shade or clear):
                self.on, self.off = on, off
                self._learn(deduction.source.reason(deduction, before_on, before_off, 0))
                return
            if clash := (shade & off) | (clear & on):
                self.on, self.off = on, off
                clash &= -clash
                self._learn(
                    deduction.source.reason(deduction, before_on, before_off, clash) | clash
                )
                return
            if self.levels and (decided := (shade & ~on) | (clear & ~off)):
                self.trail.append((decided, deduction, before_on, before_off))
            on |= shade
            off |= clear
        self.on, self.off = on, off
        self._changed = (on ^ before_on) | (off ^ before_off)
        self._changed_since_slow |= self._changed

    def _guess(self, blank: Bitboard) -> None:
        if self.dead_ends >= self._restart_at and self.levels:
            self._restart()
            return
        self.levels.append((self.on, self.off, len(self.trail)))
        bit, shade = self.branching.choose(blank, self.on)
        self._guesses[len(self.levels) - 1 :] = [bit]
        if shade:
            self.on |= bit
        else:
            self.off |= bit
        self._changed = self._changed_since_slow = bit

    def _restart(self) -> None:
        self._go_back(0)
        if self._restart_at == FIRST_RESTART:
            self._call_up_reserves()
        if self.branching.random_values is None:
            self.branching.guess_at_random()
            self._restart_at = self.dead_ends + self._restart_gap // 4
        else:
            self.branching.random_values = None
            self._restart_gap += self._restart_gap // 4
            self._restart_at = self.dead_ends + self._restart_gap

    def _call_up_reserves(self) -> None:
        self._slow += self._reserves
        for rule, own in zip(self.model.rules, self.model.deducers, strict=True):
            if isinstance(rule, AidsSearch) and (stronger := rule.stronger_form()):
                self._quick = [*(each for each in self._quick if each not in own), *stronger]
                self._slow = [each for each in self._slow if each not in own]
                self._variables |= helpers_of(stronger)
        self._changed = self._changed_since_slow = EVERYTHING

    def _learn(self, culprits: Bitboard) -> None:
        """Act on the news that the present marks of `culprits` cannot all hold."""
        self.dead_ends += 1
        levels = self.levels
        while True:
            while levels and not culprits & ~(levels[-1][0] | levels[-1][1]):
                self._go_back(len(levels) - 1)
            if not levels:
                self._exhausted = True
                return
            culprits, last = self._trace_back(culprits)
            if last:
                break
        level = len(levels) - 1
        while level and not (culprits ^ last) & ~(levels[level - 1][0] | levels[level - 1][1]):
            level -= 1
        deduction = self.nogoods.add(
            culprits & self.on, culprits & self.off, last, levels[level - 1]
        )
        self._go_back(level)
        self._take([deduction])

    def _trace_back(self, culprits: Bitboard) -> tuple[int, int]:
        """Replace the top level's marks by their reasons until at most one is left; name it."""
        earlier = self.levels[-1][0] | self.levels[-1][1]
        uncertain = ~(self.levels[0][0] | self.levels[0][1])
        involved = culprits
        position = len(self.trail)
        while (latest := culprits & ~earlier) & (latest - 1):
            position -= 1
            decided, deduction, on, off = self.trail[position]
            if wanted := decided & culprits:
                culprits = (culprits ^ wanted) | deduction.source.reason(deduction, on, off, wanted)
                involved |= culprits
        self.branching.blame(involved & uncertain)
        return culprits & uncertain, latest

    def _go_back(self, level: int) -> None:
        self.branching.remember(self.on, self.off)
        self.on, self.off, length = self.levels[level]
        del self.levels[level:], self.trail[length:]
        self._changed = self._changed_since_slow = 0


def _at_pace(deducers: list[Deducer], *paces: Pace) -> list[Deducer]:
    return [deducer for deducer in deducers if deducer.pace in paces]
