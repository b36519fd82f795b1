"""Applying deductions until nothing more follows."""

from collections.abc import Sequence

from tapa_engine.board.grid import Bitboard
from tapa_engine.rules.protocol import Deducer, Deduction


def deductions_of(
    deducers: Sequence[Deducer], on: Bitboard, off: Bitboard, changed: Bitboard
) -> list[Deduction]:
    """Everything that the deducers find from one position."""
    deductions: list[Deduction] = []
    for deducer in deducers:
        deductions += deducer.deduce(on, off, changed)
    return deductions


def propagate(
    deducers: Sequence[Deducer], on: Bitboard, off: Bitboard, changed: Bitboard
) -> tuple[Bitboard, Bitboard] | None:
    """The marks with all that follows from them, or None if that is a contradiction."""
    while changed:
        shaded, cleared = on, off
        for deducer in deducers:
            for found in deducer.deduce(on, off, changed):
                if not (found.shade or found.clear):
                    return None
                shaded |= found.shade
                cleared |= found.clear
        if shaded & cleared:
            return None
        changed = (shaded ^ on) | (cleared ^ off)
        on, off = shaded, cleared
    return on, off
