"""Beyond a single try: a split, where both marks of a cell lead to one result, and a try with
short tries inside it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard, bits
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EXPERT
from tapa_engine.explain.lookahead import (
    LONG_TRY,
    Consequences,
    Link,
    Try,
    follow,
    supposition,
    try_of,
)
from tapa_engine.rules.protocol import EVERYTHING, Pattern
from tapa_engine.rules.technique import Technique
from tapa_engine.solver.model import Model
from tapa_engine.tasks import Task, finish

EITHER_WAY = Technique("explain.either-way", EXPERT, order=91)
TRIES_WITHIN = Technique("explain.tries-within-a-try", EXPERT, order=92)
MOST_PROBES = 12_000
"""Suppositions followed in the search for one step, before a cell is revealed."""
PROBES_FOR_A_BETTER_TREE = 150
SMALL_ENOUGH = 16
LONGEST_INNER_TRY = 12
SPLITS_COMPARED = 12


class Split(NamedTuple):
    """With `bit` shaded the first chain follows, and with it white the second."""

    bit: Bit
    chains: tuple[list[Link | Try], list[Link | Try]]
    shade: Bitboard
    clear: Bitboard
    basis: Bitboard
    technique: Technique = EITHER_WAY

    @property
    def size(self) -> int:
        return sum(map(len, self.chains))


def smallest_tree(model: Model, marks: Marks, answer: Bitboard) -> Task[Try | Split | None]:
    search = TreeSearch(model, marks, answer)
    return (
        (yield from search.survey()) or (yield from search.split()) or (yield from search.nested())
    )


class TreeSearch:
    def __init__(self, model: Model, marks: Marks, answer: Bitboard) -> None:
        self.model, self.marks, self.answer = model, marks, answer
        self._slow = [*model.medium, *model.hard]
        self._deducers = [*model.easy, *self._slow]
        self._ends: dict[tuple[Bit, bool], Marks] = {}
        """For each supposition, the marks that follow from it."""
        self._probes = 0

    def survey(self) -> Task[Try | None]:
        """Follow every supposition. With all the techniques at hand, one may break a rule yet."""
        broken = []
        for bit in bits(self.model.variables & ~(self.marks.on | self.marks.off)):
            for shaded in (True, False):
                yield None
                if end := self._probe(self.marks, bit, shaded):
                    self._ends[bit, shaded] = Marks(*end).toggled(self.marks)
                elif attempt := try_of(self.model, self._deducers, self.marks, bit, shaded):
                    broken.append(attempt._replace(technique=LONG_TRY))
        return min(broken, key=lambda attempt: attempt.size, default=None)

    def split(self) -> Task[Split | None]:
        shared = []
        for (bit, shaded), first in self._ends.items():
            second = self._ends.get((bit, False), Marks())
            if shaded and (both := (first.on & second.on) | (first.off & second.off)):
                shared.append((sum(map(int.bit_count, (*first, *second))), bit, both))
        splits: list[Split] = []
        for _, bit, both in sorted(shared)[:SPLITS_COMPARED]:
            yield None
            splits += self._splits_at(bit, both)
        cells = self.model.grid.cells
        return min(
            splits,
            key=lambda each: (not each.shade | (each.clear & cells), each.size),
            default=None,
        )

    def trees_for(self, wanted: Bitboard) -> Iterator[Try | Split | None]:
        """The splits and nested tries that decide some variables, with None for a pause."""
        yield from (None for _ in self.survey())
        for (bit, shaded), first in self._ends.items():
            second = self._ends.get((bit, False), Marks())
            if shaded and (both := ((first.on & second.on) | (first.off & second.off)) & wanted):
                yield from self._splits_at(bit, both)
        yield finish(self.nested(wanted))

    def nested(self, among: Bitboard = EVERYTHING) -> Task[Try | None]:
        """A supposition that forces much is the likeliest to fail, so those go first."""
        wrong = [
            key for key in self._ends if key[0] & among and bool(key[0] & self.answer) != key[1]
        ]
        wrong.sort(key=lambda key: -self._ends[key].known.bit_count())
        best, limit, harmless = None, MOST_PROBES, Marks()
        for bit, shaded in wrong:
            if self._probes > limit or (best and best.size <= SMALL_ENOUGH):
                break
            if bit & (harmless.on if shaded else harmless.off):
                continue
            trail = Consequences(self.model, self._deducers, *self.marks)
            if (yield from self._refute(trail, bit, shaded, limit)):
                chain, basis = trail.refutation()
                attempt = Try(bit, shaded, chain, TRIES_WITHIN, basis & self.marks.known)
                limit = limit if best else self._probes + PROBES_FOR_A_BETTER_TREE
                best = attempt if best is None or attempt.size < best.size else best
            else:
                harmless = harmless.joined(Marks(trail.on, trail.off))
        return best

    def _splits_at(self, bit: Bit, both: Bitboard) -> Iterator[Split]:
        shaded, white = (Consequences(self.model, self._deducers, *self.marks) for _ in range(2))
        if shaded.follow(bit, 0) or white.follow(0, bit):
            return
        for goal in bits(both & ((shaded.on & white.on) | (shaded.off & white.off))):
            (first, basis), (second, more) = shaded.leading_to(goal), white.leading_to(goal)
            used = (basis | more) & self.marks.known
            yield Split(bit, (first, second), goal & shaded.on, goal & shaded.off, used)

    def _refute(self, trail: Consequences, bit: Bit, shaded: bool, limit: int) -> Task[bool]:
        broken, tested = trail.follow(*supposition(bit, shaded)), Marks()
        while not broken and self._probes <= limit:
            here = Marks(trail.on, trail.off)
            for inner, inner_shaded in self._inner_suppositions(here):
                if inner & (tested.on if inner_shaded else tested.off):
                    continue
                yield None
                if end := self._probe(here, inner, inner_shaded):
                    tested = tested.joined(Marks(*end))
                    continue
                attempt = try_of(self.model, self._deducers, here, inner, inner_shaded)
                if attempt and attempt.size <= LONGEST_INNER_TRY:
                    broken, tested = trail.follow_try(attempt), Marks()
                    break
            else:
                return False
        return broken

    def _inner_suppositions(self, here: Marks) -> list[tuple[Bit, bool]]:
        """None breaks a rule alone, so only one whose marks meet the outer try's can do so now."""
        grid, (new_on, new_off) = self.model.grid, here.toggled(self.marks)
        new = grid.flattened(new_on | new_off)
        near, further = grid.around(new), grid.around(grid.around(new))
        scored = []
        for (bit, shaded), (on, off) in self._ends.items():
            if not bit & (here.on | here.off):
                cells = grid.flattened(on | off)
                clashes = bool(on & new_off or off & new_on)
                score = (
                    (100 if clashes else 0)
                    + 3 * (cells & near).bit_count()
                    + (cells & further).bit_count()
                )
                scored.append((-score, bit, shaded))
        return [(bit, shaded) for score, bit, shaded in sorted(scored) if score]

    def _probe(self, marks: Marks, bit: Bit, shaded: bool) -> Pattern | None:
        self._probes += 1
        supposed = (marks.on | bit, marks.off) if shaded else (marks.on, marks.off | bit)
        return follow(self.model.easy, self._slow, *supposed, bit)
