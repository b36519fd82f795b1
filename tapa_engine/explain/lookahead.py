"""Tries: suppose one mark, follow the simple steps, and see a rule break. Never nested.

The shortest kind is the *glance*: one rule forces something, and a second rule breaks.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard, bits
from tapa_engine.difficulty import EXPERT, HARD, MEDIUM
from tapa_engine.rules.protocol import Deducer, Deduction
from tapa_engine.rules.technique import Technique
from tapa_engine.solver.model import Model
from tapa_engine.solver.propagation import deductions_of, propagate

LONGEST_CAREFUL_TRY = 8
"""Steps in a hard try: one for each mark to hold in mind, and one for the rule that breaks."""
LONGEST_GLANCE = 3

TWO_TOGETHER = Technique(
    "Two together",
    MEDIUM,
    90,
    "Suppose one mark. If what one rule then forces breaks another, it is wrong.",
)
CAREFUL_TRY = Technique(
    "One careful try",
    HARD,
    90,
    "Suppose one mark, and follow what it forces for a few steps. If a rule breaks, the cell takes "
    "the other mark.",
)
LONG_TRY = Technique(
    "Long try",
    EXPERT,
    90,
    "As a careful try, but it takes more than eight steps for a rule to break.",
)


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
    chain: list[Link]
    technique: Technique

    @property
    def shade(self) -> Bitboard:
        return 0 if self.supposed_shaded else self.bit

    @property
    def clear(self) -> Bitboard:
        return self.bit if self.supposed_shaded else 0


def tries(
    model: Model, on: Bitboard, off: Bitboard, answer: Bitboard, among: Bitboard
) -> Iterator[Try | None]:
    """Try each cell against the answer. None stands for a try that breaks nothing.

    The answer only saves time: the mark that it has can never break a rule.
    """
    harmless = 0
    for bit in bits(among):
        if bit & harmless:
            continue
        supposed = (on, off | bit) if bit & answer else (on | bit, off)
        end = _follow(model, *supposed, bit)
        if end is None:
            chain = _chain(model, [*model.easy, *model.hard], *supposed, bit)
            technique = CAREFUL_TRY if len(chain) <= LONGEST_CAREFUL_TRY else LONG_TRY
            yield Try(bit, not bit & answer, chain, technique) if chain else None
        else:
            # Whatever follows from a harmless mark is harmless too.
            harmless |= end[0] & ~answer | end[1] & answer
            yield None


def glances(
    model: Model, on: Bitboard, off: Bitboard, answer: Bitboard, among: Bitboard
) -> Iterator[Try | None]:
    """As `tries`, with easy steps alone and no more than two deductions."""
    for bit in bits(among):
        supposed = (on, off | bit) if bit & answer else (on | bit, off)
        chain = _breaks_soon(model, *supposed, bit) and _chain(model, model.easy, *supposed, bit)
        if (
            chain
            and len(chain) <= LONGEST_GLANCE
            and all(link.deduction is chain[0].deduction for link in chain[:-1])
        ):
            yield Try(bit, not bit & answer, chain, TWO_TOGETHER)
        else:
            yield None


def _breaks_soon(model: Model, on: Bitboard, off: Bitboard, changed: Bitboard) -> bool:
    for _ in range(2):
        if model.implied:
            if (settled := propagate(model.implied, on, off, changed)) is None:
                return True
            changed |= settled[0] ^ on | settled[1] ^ off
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


def _follow(model: Model, on: Bitboard, off: Bitboard, changed: Bitboard) -> tuple[int, int] | None:
    while changed:
        known = (on | off) & ~changed
        settled = propagate(model.easy, on, off, changed)
        if settled is None:
            return None
        on, off = settled
        for found in deductions_of(model.hard, on, off, (on | off) ^ known):
            on |= found.shade
            off |= found.clear
            if not (found.shade or found.clear) or on & off:
                return None
        changed = on ^ settled[0] | off ^ settled[1]
    return on, off


def _chain(
    model: Model, deducers: Sequence[Deducer], on: Bitboard, off: Bitboard, changed: Bitboard
) -> list[Link]:
    """Go breadth first to the nearest contradiction, and keep the steps that it needs.

    Empty in the rare case that this order of steps misses the contradiction that another order
    found.
    """
    steps: list[Link] = []
    while deductions := (
        implied := deductions_of(model.implied, on, off, changed)
    ) or deductions_of(deducers, on, off, changed):
        if contradictions := [found for found in deductions if found.is_contradiction]:
            return min(
                (_needed(steps, Link(found, 0, on, off)) for found in contradictions), key=len
            )
        shaded, cleared = on, off
        for found in deductions:
            # Where two steps clash the first stands, and the second's rule breaks next time round.
            if new := (found.shade | found.clear) & ~(shaded | cleared):
                steps.append(Link(found, new, on, off))
                shaded |= found.shade & new
                cleared |= found.clear & new
        changed = (changed if implied else 0) | shaded ^ on | cleared ^ off
        on, off = shaded, cleared
    return []


def _needed(steps: list[Link], end: Link) -> list[Link]:
    chain = [end]
    needed = end.deduction.source.reason(end.deduction, end.on, end.off, 0)
    for found, decided, on, off in reversed(steps):
        for wanted in sorted(bits(decided & needed), reverse=True):
            if not found.source.goes_without_saying:
                chain.append(Link(found, wanted, on, off))
            needed |= found.source.reason(found, on, off, wanted)
    return chain[::-1]
