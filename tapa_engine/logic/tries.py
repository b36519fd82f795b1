"""Tries: suppose one mark, follow the simple steps, and see a rule break. Never nested."""

from collections.abc import Iterator
from typing import NamedTuple

from tapa_engine.board.grid import bits
from tapa_engine.difficulty import Difficulty
from tapa_engine.logic.model import Model, settle, wave
from tapa_engine.rules.base import Finding

LONGEST_CAREFUL_TRY = 8
"""Steps in a hard try: one for each mark to hold in mind, and one for the rule that breaks."""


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

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty.HARD if len(self.chain) <= LONGEST_CAREFUL_TRY else Difficulty.EXPERT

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
            chain = _chain(model, *supposed, bit)
            yield Try(bit, not bit & answer, chain) if chain else None
        else:
            # Whatever follows from a harmless mark is harmless too.
            harmless |= end[0] & ~answer | end[1] & answer
            yield None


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


def _chain(model: Model, on: int, off: int, changed: int) -> list[Link]:
    """Go breadth first to the nearest breach, and keep the steps that it needs.

    Empty in the rare case that this order of steps misses the breach that another order found.
    """
    deducers = [*model.easy, *model.hard]
    steps: list[Link] = []
    while changed:
        findings = wave(deducers, on, off, changed)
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
        changed = shaded ^ on | cleared ^ off
        on, off = shaded, cleared
    return []


def _needed(steps: list[Link], breach: Link) -> list[Link]:
    chain = [breach]
    needed = breach.finding[2].reason(*breach, 0)
    for (shade, clear, deducer, note), on, off in reversed(steps):
        for wanted in sorted(bits((shade | clear) & needed), reverse=True):
            chain.append(Link((shade & wanted, clear & wanted, deducer, note), on, off))
            needed |= deducer.reason((shade, clear, deducer, note), on, off, wanted)
    return chain[::-1]
