"""Tries: suppose one mark, follow the simple steps, and see a rule break.

In the shortest kind, one rule forces something, and a second rule breaks.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard, bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM, Difficulty
from tapa_engine.rules.protocol import Deducer, Deduction, Pattern
from tapa_engine.rules.technique import Technique
from tapa_engine.solver.model import Model
from tapa_engine.solver.propagation import deductions_of, propagate

LONGEST_CAREFUL_TRY = 8
"""Steps in a hard try: one for each mark to hold in mind, and one for the rule that breaks."""
LONGEST_TWO_TOGETHER = 3

TWO_TOGETHER = Technique("explain.two-together", MEDIUM, order=90)

CAREFUL_TRY = Technique("explain.one-careful-try", HARD, order=90)

LONG_TRY = Technique("explain.long-try", EXPERT, order=90)


class Link(NamedTuple):
    """One step of a chain: a deduction, the mark that is needed of it, and its position."""

    deduction: Deduction
    wanted: Bit
    on: Bitboard
    off: Bitboard


class Try(NamedTuple):
    """Supposing that `bit` is shaded, or else white, leads along the chain to a contradiction."""

    bit: Bit
    supposed_shaded: bool
    chain: "list[Link | Try]"
    technique: Technique
    basis: Bitboard
    """Every mark that the chain uses."""

    @property
    def shade(self) -> Bitboard:
        return 0 if self.supposed_shaded else self.bit

    @property
    def clear(self) -> Bitboard:
        return self.bit if self.supposed_shaded else 0

    @property
    def size(self) -> int:
        return sum(1 + step.size if isinstance(step, Try) else 1 for step in self.chain)


class Consequences:
    """Follows a supposition breadth first, and keeps the steps to cut a chain from."""

    def __init__(
        self, model: Model, deducers: Sequence[Deducer], on: Bitboard, off: Bitboard
    ) -> None:
        self.on, self.off = on, off
        self._implied, self._deducers = model.implied, deducers
        self._steps: list[Link | Try] = []
        self._ends: list[Link] = []

    def follow(self, shade: Bitboard, clear: Bitboard) -> bool:
        """Add some marks and all that they force. Whether that breaks a rule."""
        on, off, changed = self.on | shade, self.off | clear, shade | clear
        while deductions := (
            implied := deductions_of(self._implied, on, off, changed)
        ) or deductions_of(self._deducers, on, off, changed):
            if ends := [Link(found, 0, on, off) for found in deductions if found.is_contradiction]:
                self._ends = ends
                return True
            shaded, cleared = on, off
            for found in deductions:
                # Where two steps clash the first stands, and the second's rule breaks next.
                if new := (found.shade | found.clear) & ~(shaded | cleared):
                    self._steps.append(Link(found, new, on, off))
                    shaded |= found.shade & new
                    cleared |= found.clear & new
            changed = (changed if implied else 0) | (shaded ^ on) | (cleared ^ off)
            on, off = shaded, cleared
        self.on, self.off = on, off
        return False

    def follow_try(self, inner: Try) -> bool:
        self._steps.append(inner)
        return self.follow(inner.shade, inner.clear)

    def refutation(self) -> tuple[list[Link | Try], Bitboard]:
        """The steps that the nearest contradiction needs, and the marks that they use."""
        chains = (self.leading_to(_reason(end), [end]) for end in self._ends)
        return min(chains, key=lambda pair: len(pair[0]))

    def leading_to(
        self, needed: Bitboard, last: Sequence[Link] = ()
    ) -> tuple[list[Link | Try], Bitboard]:
        chain: list[Link | Try] = [*last]
        for step in reversed(self._steps):
            if isinstance(step, Try):
                if step.bit & needed:
                    chain.append(step)
                    needed |= step.basis
                continue
            for wanted in sorted(bits(step.wanted & needed), reverse=True):
                link = step._replace(wanted=wanted)
                if not step.deduction.source.goes_without_saying:
                    chain.append(link)
                needed |= _reason(link)
        return chain[::-1], needed


def _reason(link: Link) -> Bitboard:
    found, wanted, on, off = link
    return found.source.reason(found, on, off, wanted)


def supposition(bit: Bit, shaded: bool) -> Marks:
    return Marks(on=bit) if shaded else Marks(off=bit)


def try_of(
    model: Model, deducers: Sequence[Deducer], marks: Pattern, bit: Bit, shaded: bool
) -> Try | None:
    """None in the rare case that this order of steps misses a contradiction that another found."""
    trail = Consequences(model, deducers, *marks)
    if not trail.follow(*supposition(bit, shaded)):
        return None
    chain, basis = trail.refutation()
    technique = CAREFUL_TRY if len(chain) <= LONGEST_CAREFUL_TRY else LONG_TRY
    return Try(bit, shaded, chain, technique, basis & (marks[0] | marks[1]))


def tries(
    model: Model, marks: Marks, answer: Bitboard, among: Bitboard, follows: Sequence[Difficulty]
) -> Iterator[Try | None]:
    """Try each cell against the answer, by direct steps of the grades that it `follows`.

    None stands for a try that breaks nothing. The answer only saves time: the mark that it has can
    never break a rule.
    """
    (on, off), harmless = marks, 0
    slower = [
        deducer for grade in follows if grade is not EASY for deducer in model.of_grade(grade)
    ]
    for bit in bits(among):
        if bit & harmless:
            continue
        supposed = (on, off | bit) if bit & answer else (on | bit, off)
        if (end := follow(model.easy, slower, *supposed, bit)) is None:
            yield try_of(model, [*model.easy, *slower], (on, off), bit, not bit & answer)
        else:
            # Whatever follows from a harmless mark is harmless too.
            harmless |= (end[0] & ~answer) | (end[1] & answer)
            yield None


def shortest_tries(
    model: Model, marks: Marks, answer: Bitboard, among: Bitboard
) -> Iterator[Try | None]:
    """As `tries`, but one easy deduction must lead straight to the contradiction."""
    on, off = marks
    for bit in bits(among):
        supposed = (on, off | bit) if bit & answer else (on | bit, off)
        attempt = None
        if _breaks_soon(model, *supposed, bit):
            attempt = try_of(model, model.easy, marks, bit, not bit & answer)
        if attempt and _is_two_together(attempt):
            yield attempt._replace(technique=TWO_TOGETHER)
        else:
            yield None


def _is_two_together(attempt: Try) -> bool:
    deductions = {link.deduction for link in attempt.chain[:-1] if isinstance(link, Link)}
    return len(attempt.chain) <= LONGEST_TWO_TOGETHER and len(deductions) < 2


def _breaks_soon(model: Model, on: Bitboard, off: Bitboard, changed: Bitboard) -> bool:
    for _ in range(2):
        if model.implied:
            if (settled := propagate(model.implied, on, off, changed)) is None:
                return True
            changed |= (settled[0] ^ on) | (settled[1] ^ off)
            on, off = settled
        known = on | off
        for found in deductions_of(model.easy, on, off, changed):
            on |= found.shade
            off |= found.clear
            if not (found.shade or found.clear) or on & off:
                return True
        if not (changed := (on | off) ^ known):
            break
    return False


def follow(
    quick: Sequence[Deducer],
    slow: Sequence[Deducer],
    on: Bitboard,
    off: Bitboard,
    changed: Bitboard,
) -> tuple[int, int] | None:
    while changed:
        known = (on | off) & ~changed
        settled = propagate(quick, on, off, changed)
        if settled is None:
            return None
        on, off = settled
        for found in deductions_of(slow, on, off, (on | off) ^ known):
            on |= found.shade
            off |= found.clear
            if not (found.shade or found.clear) or on & off:
                return None
        changed = (on ^ settled[0]) | (off ^ settled[1])
    return on, off
