"""Tries: suppose one mark, follow the simple steps, and see a rule break. Never nested.

The shortest kind is the *glance*: one rule forces something, and a second rule breaks.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tapa_engine.board.grid import bits
from tapa_engine.difficulty import Difficulty
from tapa_engine.logic.model import Model, settle, wave
from tapa_engine.rules.base import Deducer, Finding

LONGEST_CAREFUL_TRY = 8
"""Steps in a hard try: one for each mark to hold in mind, and one for the rule that breaks."""
LONGEST_GLANCE = 3


class Link(NamedTuple):
    """One step of a chain: a finding cut down to one cell, and the marks it was found from."""

    finding: Finding
    on: int
    off: int


class Try(NamedTuple):
    """Supposing that `bit` is shaded, or else white, leads along the chain to a breach."""

    bit: int
    supposed_shaded: bool
    chain: list[Link]
    difficulty: Difficulty

    @property
    def decided(self) -> tuple[int, int]:
        return (0, self.bit) if self.supposed_shaded else (self.bit, 0)


def tries(model: Model, on: int, off: int, answer: int, among: int) -> Iterator[Try | None]:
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
            grade = Difficulty.HARD if len(chain) <= LONGEST_CAREFUL_TRY else Difficulty.EXPERT
            yield Try(bit, not bit & answer, chain, grade) if chain else None
        else:
            # Whatever follows from a harmless mark is harmless too.
            harmless |= end[0] & ~answer | end[1] & answer
            yield None


def glances(model: Model, on: int, off: int, answer: int, among: int) -> Iterator[Try | None]:
    """As `tries`, with easy steps alone and no more than two findings."""
    for bit in bits(among):
        supposed = (on, off | bit) if bit & answer else (on | bit, off)
        chain = _breaks_soon(model, *supposed, bit) and _chain(model, model.easy, *supposed, bit)
        if (
            chain
            and len(chain) <= LONGEST_GLANCE
            and all(link.finding[3] is chain[0].finding[3] for link in chain[:-1])
        ):
            yield Try(bit, not bit & answer, chain, Difficulty.MEDIUM)
        else:
            yield None


def _breaks_soon(model: Model, on: int, off: int, changed: int) -> bool:
    for _ in range(2):
        if model.implied:
            if (settled := settle(model.implied, on, off, changed)) is None:
                return True
            changed |= settled[0] ^ on | settled[1] ^ off
            on, off = settled
        known = on | off
        for shade, clear, _, _ in wave(model.easy, on, off, changed):
            on |= shade
            off |= clear
            if not (shade or clear) or on & off:
                return True
        if not (changed := (on | off) ^ known):
            break
    return False


def _follow(model: Model, on: int, off: int, changed: int) -> tuple[int, int] | None:
    while changed:
        known = (on | off) & ~changed
        settled = settle(model.easy, on, off, changed)
        if settled is None:
            return None
        on, off = settled
        for shade, clear, _, _ in wave(model.hard, on, off, (on | off) ^ known):
            on |= shade
            off |= clear
            if not (shade or clear) or on & off:
                return None
        changed = on ^ settled[0] | off ^ settled[1]
    return on, off


def _chain(
    model: Model, deducers: Sequence[Deducer], on: int, off: int, changed: int
) -> list[Link]:
    """Go breadth first to the nearest breach, and keep the steps that it needs.

    Empty in the rare case that this order of steps misses the breach that another order found.
    """
    steps: list[Link] = []
    while findings := (implied := wave(model.implied, on, off, changed)) or wave(
        deducers, on, off, changed
    ):
        if breaches := [found for found in findings if not found[0] | found[1]]:
            return min((_needed(steps, Link(found, on, off)) for found in breaches), key=len)
        shaded, cleared = on, off
        for shade, clear, deducer, note in findings:
            # Where two steps clash the first stands, and the second's rule breaks next time round.
            blank = ~(shaded | cleared)
            if (shade | clear) & blank:
                steps.append(Link((shade & blank, clear & blank, deducer, note), on, off))
                shaded |= shade & blank
                cleared |= clear & blank
        changed = (changed if implied else 0) | shaded ^ on | cleared ^ off
        on, off = shaded, cleared
    return []


def _needed(steps: list[Link], breach: Link) -> list[Link]:
    chain = [breach]
    needed = breach.finding[2].reason(*breach, 0)
    for (shade, clear, deducer, note), on, off in reversed(steps):
        for wanted in sorted(bits((shade | clear) & needed), reverse=True):
            if not deducer.goes_without_saying:
                chain.append(Link((shade & wanted, clear & wanted, deducer, note), on, off))
            needed |= deducer.reason((shade, clear, deducer, note), on, off, wanted)
    return chain[::-1]
