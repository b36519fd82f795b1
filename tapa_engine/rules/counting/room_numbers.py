"""A room's number is its total of shaded cells."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import comb, inf

from tapa_engine.board.grid import Bit, Bitboard, Grid, lowest
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.cases import ListsCases
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.counting.fillings import Limits
from tapa_engine.rules.counting.penalties import Penalties
from tapa_engine.rules.counting.room_fillings import RoomFillings, RoomParts
from tapa_engine.rules.counting.spacing import TightFit
from tapa_engine.rules.counting.spoken_for import SpokenFor
from tapa_engine.rules.drafts import LimitsGivens
from tapa_engine.rules.placements.patterns import Patterns, Site
from tapa_engine.rules.placements.two_at_once import TwoAtOnce
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, Pace, Pattern
from tapa_engine.rules.regions.forbidden import NotAll
from tapa_engine.rules.regions.runs import ShortRuns
from tapa_engine.rules.search_aids import AidsSearch
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Place, Say

ROOM_PATTERN = Technique("counting.room-pattern", EASY, order=55, counts_ways=True)

MOST_PATTERNS = 400
MOST_EFFORT = 4000
FEW_CHOICES = 300
"""Of cells for a room's shading, up to which the search lists its patterns from the start."""

Growth = Callable[[Grid, Bitboard, Bitboard], Bitboard]
"""Given a room and some shading in it, the cells that may be shaded next."""


class RoomPatterns(Patterns):
    """What all the patterns of a numbered room agree on."""

    pace = Pace.IN_RESERVE

    def __init__(self, puzzle: Puzzle, sites: Iterable[Site], *, with_cases: bool) -> None:
        super().__init__(puzzle, sites, ROOM_PATTERN)
        if not with_cases:
            self.case_techniques = ()

    def ways(self, found: Deduction, on: Bitboard, off: Bitboard) -> Sequence[Pattern]:
        site: Site = found.detail
        return site.patterns(on, off)


class RoomNumbers(Counts, LimitsGivens, AidsSearch):
    """The rule that each numbered room has that many shaded cells."""

    name = "room number"

    def __init__(
        self,
        puzzle: Puzzle,
        growth: Growth | None = None,
        limits: Limits | None = None,
        lines: Sequence[NotAll | ShortRuns] = (),
    ) -> None:
        """The other arguments tell it of the genre's other rules, and each brings techniques.

        `growth` lets it list a room's patterns, if the white cells are connected. `limits` are
        those on runs. `lines` are the rules that keep a line from being all one colour.
        """
        grid, numbers = puzzle.grid, puzzle.numbers
        clues = grid.mask(numbers)
        quotas = [
            _quota(grid, room, clue, numbers[grid.cell(clue)])
            for room in puzzle.rooms
            if (clue := room & clues)
        ]
        super().__init__(puzzle, quotas, in_pairs=False)
        self.growth, self.limits, self.lines = growth, limits, lines
        self.fillings: list[ListsCases] = []
        if limits:
            whole = RoomFillings(puzzle, quotas, limits)
            self.fillings = [whole, RoomParts(puzzle, quotas, limits), TwoAtOnce(whole)]
            self.case_techniques = ()

    def impossible_givens(self) -> Iterator[Breach]:
        for room, target, _, clue in self.quotas:
            if target > (size := room.bit_count()):
                sentence = Say("counting.room-too-small", number=int(target), count=size)
                yield Breach(self.name, sentence, self.grid.cells_of(clue))

    def deducers(self) -> Sequence[Deducer]:
        puzzle, quotas, limits = self.puzzle, self.quotas, self.limits
        deducers: list[Deducer] = [self]
        if self.growth:
            sites = self._sites(self.growth, inf)
            deducers.append(RoomPatterns(puzzle, sites, with_cases=not self.fillings))
        if limits:
            runs = (limits.shaded_run, True), (limits.white_run, False)
            deducers += (TightFit(puzzle, quotas, run, colour) for run, colour in runs if run)
            if limits.shaded_run == 1:
                deducers.append(Penalties(puzzle, quotas))
        return *deducers, *(SpokenFor(quotas, rule) for rule in self.lines), *self.fillings

    def search_aids(self) -> Sequence[Deducer]:
        """The patterns of the small rooms. To list a large one's costs more than most solves."""
        if not self.growth:
            return ()
        return (Patterns(self.puzzle, self._sites(self.growth, FEW_CHOICES), ROOM_PATTERN),)

    def _sites(self, growth: Growth, most_choices: float) -> Iterator[Site]:
        for room, target, _, clue in self.quotas:
            is_wanted = target and comb(room.bit_count(), int(target)) <= most_choices
            if is_wanted and (site := _site(self.grid, room, int(target), growth, clue)):
                yield site


@lru_cache(maxsize=1024)
def _quota(grid: Grid, room: Bitboard, clue: Bit, number: int) -> Quota:
    name = Place("counting.room", clue, number=number, at=cell_name(grid.cell(clue)))
    return Quota(room, number, name, clue)


@lru_cache(maxsize=1024)
def _site(grid: Grid, room: Bitboard, count: int, growth: Growth, clue: Bit) -> Site | None:
    """A room's patterns, or None if there are too many to list."""
    # A room is listed as far up and left as it can go without meeting another edge. There its
    # integers are short, and others of its shape share the list.
    moved = 0
    for step, far_side in ((grid.stride, grid.each_row[-1]), (1, grid.each_column[-1])):
        near_side = grid.each_row[0] if step > 1 else grid.west_edge
        while not room & far_side and not ((room >> moved) | (room >> moved + step)) & near_side:
            moved += step
    site = _listed(grid, room >> moved, count, growth)
    return site and site._replace(scope=site.scope << moved, shift=site.shift + moved, clue=clue)


@lru_cache(maxsize=1024)
def _listed(grid: Grid, room: Bitboard, count: int, growth: Growth) -> Site | None:
    """Each shading that shuts no white cell in. None if there are too many to list."""
    outside = grid.beside(room) & ~room
    found: list[Pattern] = []
    stack = [(0, room, count)]
    for _ in range(MOST_EFFORT):
        if not stack:
            return Site.of(found, 0, ROOM_PATTERN)
        shaded, unused, needed = stack.pop()
        if not needed:
            white = room ^ shaded
            if not outside or grid.flood(outside, white) & white == white:
                found.append((shaded, white | (grid.beside(shaded) & outside)))
            if len(found) > MOST_PATTERNS:
                break
        elif unused.bit_count() >= needed and (choices := growth(grid, room, shaded) & unused):
            cell = lowest(choices)
            stack += (shaded, unused ^ cell, needed), (shaded | cell, unused ^ cell, needed - 1)
    return None
