"""What the search has learnt: sets of marks that cannot all hold."""

from collections import defaultdict

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.protocol import Deducer, Deduction
from tapa_engine.rules.technique import untaught

LEARNT = untaught("solver.learnt")


class Nogood:
    """`watched` is two of its variables. While neither has its mark, the nogood decides nothing."""

    __slots__ = ("off", "on", "watched")

    def __init__(self, on: Bitboard, off: Bitboard, watched: int) -> None:
        self.on = on
        self.off = off
        self.watched = watched


class Nogoods(Deducer):
    techniques = (LEARNT,)

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._watchers: defaultdict[int, list[Nogood]] = defaultdict(list)
        self._watched = 0

    def add(self, on: Bitboard, off: Bitboard, last: int, older: tuple[int, ...]) -> Deduction:
        """Store a nogood, and return the step that denies its `last` mark.

        The second watch must be a mark that is undone no later than the others, so it is taken
        from outside the `older` marks.
        """
        second = (on | off) & ~(last | older[0] | older[1])
        second &= -second
        nogood = Nogood(on, off, last | second)
        if second:
            self._watch(nogood, last)
            self._watch(nogood, second)
        return self.decides(LEARNT, shade=last & off, clear=last & on, basis=on | off)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        changed &= self._watched
        while changed:
            bit = changed & -changed
            changed ^= bit
            key = bit.bit_length() if bit & on else -bit.bit_length()
            staying = []
            for nogood in self._watchers[key]:
                if not (nogood.on & off or nogood.off & on):
                    unmarked = (nogood.on & ~on) | (nogood.off & ~off)
                    if unmarked & (unmarked - 1):
                        spare = unmarked & ~nogood.watched
                        spare &= -spare
                        nogood.watched ^= bit | spare
                        self._watch(nogood, spare)
                        continue
                    shade, clear = unmarked & nogood.off, unmarked & nogood.on
                    deductions.append(
                        self.decides(LEARNT, shade=shade, clear=clear, basis=nogood.on | nogood.off)
                    )
                    if unmarked & ~nogood.watched:
                        nogood.watched ^= bit | unmarked
                        self._watch(nogood, unmarked)
                        continue
                staying.append(nogood)
            self._watchers[key] = staying
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        return found.basis & ~wanted

    def _watch(self, nogood: Nogood, bit: Bit) -> None:
        self._watched |= bit
        self._watchers[bit.bit_length() if bit & nogood.on else -bit.bit_length()].append(nogood)
