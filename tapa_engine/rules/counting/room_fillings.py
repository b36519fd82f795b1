"""The fillings of a numbered room, or of a part of one that the rest leaves no choice."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bitboard, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.counting.counts import Quota
from tapa_engine.rules.counting.fillings import Limits
from tapa_engine.rules.counting.spacing import packing
from tapa_engine.rules.placements.listing import FEW_CASES, Lister, is_a_try
from tapa_engine.rules.technique import by_cases
from tapa_engine.words.say import Say

ROOM_FILLINGS = by_cases("counting.room-fillings")
ROOM_IN_PARTS = by_cases("counting.room-in-parts")
WIDEST_PART = 3
MOST_WAYS_OF_A_PART = 24


class RoomFillings(Lister, ListsCases):
    """The ways to fill each numbered room."""

    case_techniques = (ROOM_FILLINGS,)

    def __init__(self, puzzle: Puzzle, quotas: Sequence[Quota], limits: Limits) -> None:
        super().__init__(puzzle)
        self.quotas, self.limits = quotas, limits

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for room, target, name, clue in self.quotas:
            if room & ~(on | off):
                count = range(int(target), int(target) + 1)
                ways = self.limits.fillings(room, count, on, off, most)
                if ways and not is_a_try(ways, ~(on | off)):
                    yield Subject(
                        ROOM_FILLINGS, ways, basis=self.limits.view(room), clues=clue, detail=name
                    )


class RoomParts(RoomFillings):
    """The ways to fill a band of a room's rows or columns, when the rest can hold only so much."""

    case_techniques = (ROOM_IN_PARTS,)

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        if most <= FEW_CASES:
            return
        grid, limits = self.grid, self.limits
        for quota in self.quotas:
            room, size = quota.cells, quota.cells.bit_count()
            if (room & ~(on | off)).bit_count() <= FEW_CASES:
                continue
            for shaded, run, other, wanted in (
                (True, limits.shaded_run, off, int(quota.target)),
                (False, limits.white_run, on, size - int(quota.target)),
            ):
                # With room to spare, no part is ever forced.
                if run and wanted > 2 and 3 * wanted >= 2 * packing(grid, room & ~other, run)[0]:
                    yield from self._parts(quota, shaded, wanted, on, off)

    def _parts(
        self, quota: Quota, shaded: bool, wanted: int, on: Bitboard, off: Bitboard
    ) -> Iterator[Subject]:
        limits, blank = self.limits, ~(on | off)
        entry = "counting.rest-holds-shaded" if shaded else "counting.rest-holds-white"
        for lines in self._lines(quota.cells):
            before, after = (self._capacities(way, shaded, on, off) for way in (lines, lines[::-1]))
            for start, end in _bands(len(lines)):
                part, rest = union(lines[start:end]), before[start] + after[len(lines) - end]
                size, needed = part.bit_count(), wanted - rest
                if not part & blank or needed <= (part & (on if shaded else off)).bit_count():
                    continue
                counts = range(needed, size + 1) if shaded else range(size - needed + 1)
                ways = limits.fillings(part, counts, on, off, MOST_WAYS_OF_A_PART)
                if ways and not is_a_try(ways, blank):
                    why = Say(entry, room=quota.subject, count=rest)
                    basis = limits.view(quota.cells)
                    yield Subject(
                        ROOM_IN_PARTS, ways, basis=basis, clues=quota.clues, cells=part, detail=why
                    )

    def _lines(self, room: Bitboard) -> Iterator[list[Bitboard]]:
        """The room cut into rows, and then into columns."""
        grid = self.grid
        yield [cells for row in range(grid.rows) if (cells := room & grid.row(row))]
        yield [cells for col in range(grid.cols) if (cells := room & (grid.west_edge << col))]

    def _capacities(
        self, lines: list[Bitboard], shaded: bool, on: Bitboard, off: Bitboard
    ) -> list[int]:
        """The most that the first so many lines can hold, taking them band by band."""
        capacities = [0]
        for end in range(1, len(lines)):
            capacities.append(
                min(
                    capacities[start]
                    + self.limits.capacity(union(lines[start:end]), shaded, on, off)
                    for start in range(max(0, end - WIDEST_PART), end)
                )
            )
        return capacities


def _bands(lines: int) -> Iterator[tuple[int, int]]:
    """The start and the end of each run of lines that is narrow enough to be a part."""
    for width in range(1, min(WIDEST_PART + 1, lines)):
        yield from ((start, start + width) for start in range(lines - width + 1))
