"""A line's count, against the holes that the stitches still to be made will put in it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.difficulty import HARD
from tapa_engine.genres.stitches.borders import Stitches
from tapa_engine.rules.cases import Subject
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import counted
from tapa_engine.words.say import Say

_OWED = "The stitches still to be made put at least {holes} in {line}, which needs {left}"
_ON_OFFER = "The stitches still to be made put at most {holes} in {line}, which needs {left}"
HOLES_OWED = Technique("stitches.holes-owed", HARD, order=5)
HOLES_ON_OFFER = Technique("stitches.holes-on-offer", HARD, order=6)


class LineCounts(Counts):
    def __init__(self, stitches: Stitches, quotas: list[Quota]) -> None:
        super().__init__(stitches.puzzle, quotas, in_pairs=False)
        self.stitches = stitches

    def deducers(self) -> Sequence[Deducer]:
        return self, OwedHoles(self.stitches, self.quotas)


class Line(NamedTuple):
    scope: Bitboard
    """Every place of each stitch that could put a hole in the line."""
    quota: Quota
    crossing: Bitboard
    """The places that put a hole in it. Those `along` it put two."""
    along: Bitboard
    borders: list[Bitboard]


class OwedHoles(Highlights):
    """A deduction's detail is its line, and how many holes the unmade stitches must put in it."""

    techniques = (HOLES_OWED, HOLES_ON_OFFER)
    is_plain = False
    pace = Pace.NEVER

    def __init__(self, stitches: Stitches, quotas: Sequence[Quota]) -> None:
        super().__init__(stitches.puzzle)
        self.stitches, self.quotas = stitches, quotas

    @cached_property
    def lines(self) -> list[Line]:
        stitches, lines = self.stitches, []
        for quota in self.quotas:
            crossing = stitches.covering(quota.cells)
            along = crossing & ~stitches.covering(self.grid.cells ^ quota.cells)
            borders = [group.options for group in stitches.groups.touching(crossing)]
            lines.append(Line(sum(borders), quota, crossing, along, borders))
        return lines

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        stale = (line for line in self.lines if line.scope & changed and line.scope & ~(on | off))
        return [found for line in stale for found in self._in_line(line, on, off)]

    def _in_line(self, line: Line, on: Bitboard, off: Bitboard) -> Iterator[Deduction]:
        scope, quota, crossing, along, borders = line
        left = int(quota.target)
        unmade: list[dict[int, Bitboard]] = []
        for options in borders:
            if made := options & on:
                left -= bool(made & crossing) + bool(made & along)
            elif live := options & ~off:
                by_holes = enumerate((live & ~crossing, live & crossing & ~along, live & along))
                unmade.append({holes: places for holes, places in by_holes if places})
        for technique, bound, sign in (HOLES_OWED, min, 1), (HOLES_ON_OFFER, max, -1):
            total = sum(map(bound, unmade))
            if (slack := sign * (left - total)) > 1:
                continue
            forced = wasteful = 0
            for places in unmade if slack >= 0 else ():
                kept = sum(
                    at for holes, at in places.items() if abs(holes - bound(places)) <= slack
                )
                if lost := sum(places.values()) ^ kept:
                    wasteful |= lost
                    forced |= kept if kept.bit_count() == 1 else 0
            if wasteful or slack < 0:
                # A stitch that has one place left is drawn there, as a player would.
                cells = self.stitches.cover(crossing & ~(on | off)) & quota.cells

                yield self.decides(
                    technique,
                    shade=forced,
                    clear=0 if forced else wasteful,
                    basis=scope,
                    clues=quota.clues,
                    cells=cells,
                    number=total,
                    detail=(quota.subject, left),
                )

    def area(self, about: Deduction | Subject) -> Bitboard:
        """The places that are left in the line, or all of it if there are none."""
        return about.cells or sum(q.cells for q in self.quotas if q.clues == about.clues)

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        line, left = found.detail
        return found.said(
            line=line,
            spare=abs(left - found.number) or "none",
            holes=counted(found.number, "hole"),
            left=max(left, 0) or "none",
        )
