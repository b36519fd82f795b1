"""What the search has learnt: sets of marks that cannot all hold."""

from collections import defaultdict

from tapa_engine.rules.base import Deducer, Finding, Technique

LEARNT = Technique("Learnt", 0)


class Nogood:
    """`watched` is two of its variables. While neither has its mark, the nogood decides nothing."""

    __slots__ = ("off", "on", "watched")

    def __init__(self, on: int, off: int, watched: int) -> None:
        self.on = on
        self.off = off
        self.watched = watched


class Nogoods(Deducer):
    """A finding's note is its nogood."""

    def __init__(self) -> None:
        self._watchers: defaultdict[int, list[Nogood]] = defaultdict(list)
        self._watched = 0

    def add(self, on: int, off: int, last: int, older: tuple[int, ...]) -> Finding:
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
        return last & off, last & on, self, nogood

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        changed &= self._watched
        while changed:
            bit = changed & -changed
            changed ^= bit
            key = bit.bit_length() if bit & on else -bit.bit_length()
            staying = []
            for nogood in self._watchers[key]:
                if not (nogood.on & off or nogood.off & on):
                    unmarked = nogood.on & ~on | nogood.off & ~off
                    if unmarked & unmarked - 1:
                        spare = unmarked & ~nogood.watched
                        spare &= -spare
                        nogood.watched ^= bit | spare
                        self._watch(nogood, spare)
                        continue
                    findings.append((unmarked & nogood.off, unmarked & nogood.on, self, nogood))
                    if unmarked & ~nogood.watched:
                        nogood.watched ^= bit | unmarked
                        self._watch(nogood, unmarked)
                        continue
                staying.append(nogood)
            self._watchers[key] = staying
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        nogood: Nogood = finding[3]
        return (nogood.on | nogood.off) & ~wanted

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return LEARNT

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        return "These marks have led to a dead end before."

    def _watch(self, nogood: Nogood, bit: int) -> None:
        self._watched |= bit
        self._watchers[bit.bit_length() if bit & nogood.on else -bit.bit_length()].append(nogood)
