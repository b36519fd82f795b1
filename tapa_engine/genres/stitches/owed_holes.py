"""A line's count, against the holes that the stitches still to be made will put in it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, union
from tapa_engine.difficulty import HARD
from tapa_engine.genres.stitches.borders import Stitches
from tapa_engine.rules.cases import Subject
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say, Text, all_of

HOLES_OWED = Technique("stitches.holes-owed", HARD, order=5)
HOLES_ON_OFFER = Technique("stitches.holes-on-offer", HARD, order=6)


class LineCounts(Counts):
    """Each number in the margin counts the holes in its line."""

    def __init__(self, stitches: Stitches, quotas: list[Quota]) -> None:
        super().__init__(stitches.puzzle, quotas, in_pairs=False)
        self.stitches = stitches

    def deducers(self) -> Sequence[Deducer]:
        return self, OwedHoles(self.stitches, self.quotas)


class Line(NamedTuple):
    """A row or column, with the stitches that bear on it."""

    scope: Bitboard
    """Every place of each stitch that could put a hole in the line."""
    quota: Quota
    crossing: Bitboard
    """The places that put a hole in it. Those `along` it put two."""
    along: Bitboard
    borders: list[Bitboard]

    def by_holes(self, places: Bitboard) -> dict[int, Bitboard]:
        """Some places for a stitch, by the holes that they put in the line."""
        kinds = ~self.crossing, self.crossing & ~self.along, self.along
        return {holes: places & kind for holes, kind in enumerate(kinds) if places & kind}


class OwedHoles(Highlights):
    """The stitches still to be made must put just as many holes in a line as it lacks.

    A deduction's detail is the line and what it lacks. Its number is the fewest holes that
    they can put there, or the most.
    """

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
            lines.append(Line(union(borders), quota, crossing, along, borders))
        return lines

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        stale = (line for line in self.lines if line.scope & changed and line.scope & ~(on | off))
        return [found for line in stale for found in self._in_line(line, on, off)]

    def _in_line(self, line: Line, on: Bitboard, off: Bitboard) -> Iterator[Deduction]:
        scope, quota, crossing, along, borders = line
        left = int(quota.target)
        # For each stitch still to be made: its places, by the holes that they put in the line.
        unmade: list[dict[int, Bitboard]] = []
        for options in borders:
            if made := options & on:
                if made & crossing:
                    left -= 2 if made & along else 1
            elif live := options & ~off:
                unmade.append(line.by_holes(live))
        for technique, bound, sign in (HOLES_OWED, min, 1), (HOLES_ON_OFFER, max, -1):
            total = sum(map(bound, unmade))
            if (slack := sign * (left - total)) > 1:
                continue
            forced = wasteful = 0
            if slack >= 0:
                for places in unmade:
                    best, kept, lost = bound(places), 0, 0
                    for holes, options in places.items():
                        if abs(holes - best) <= slack:
                            kept |= options
                        else:
                            lost |= options
                    wasteful |= lost
                    if lost and kept.bit_count() == 1:
                        forced |= kept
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
                    detail=(line, left),
                )

    def area(self, about: Deduction | Subject) -> Bitboard:
        """The places that are left in the line, or all of it if there are none."""
        return about.cells or union(q.cells for q in self.quotas if q.clues == about.clues)

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        line, left = found.detail
        name = line.quota.subject
        if left < 0:
            return Say("stitches.too-many-holes", line=name)
        needs = Say("stitches.needs" if left else "stitches.needs-none", line=name, count=left)
        if found.technique is HOLES_OWED and not found.number:
            return HOLES_OWED.entry("none-owed", needs=needs)
        parts: dict[str, Text] = {
            "needs": needs,
            "count": found.number,
            "shares": self._shares(found, on, off),
        }
        if not found.is_contradiction and left != found.number:
            return found.technique.entry("one-to-spare", **parts)
        return found.said(**parts)

    def _shares(self, found: Deduction, on: Bitboard, off: Bitboard) -> Text:
        """What each stitch still to be made adds to a deduction's number."""
        line, bound = found.detail[0], min if found.technique is HOLES_OWED else max
        shares = []
        for options, _, stitch in self.stitches.groups.touching(line.crossing):
            if (
                not options & on
                and (live := options & ~off)
                and (holes := bound(line.by_holes(live)))
            ):
                shares.append(Say("stitches.share", count=holes, stitch=stitch))
        return all_of(shares) if shares else Say("stitches.no-share")
