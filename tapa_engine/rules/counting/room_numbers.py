"""A room's number is its total of shaded cells."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from tapa_engine.board.grid import Bit, Bitboard, Grid, highest, lowest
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
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, Pattern
from tapa_engine.rules.regions.forbidden import NotAll
from tapa_engine.rules.regions.runs import ShortRuns
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Place, Say

ROOM_PATTERN = Technique("counting.room-pattern", EASY, order=55, counts_ways=True)

MOST_PATTERNS = 400
MOST_EFFORT = 4000

Growth = Callable[[Grid, Bitboard, Bitboard], Bitboard]
"""Given a room and some shading in it, the cells that may be shaded next."""


class RoomPatterns(Patterns):
    """What all the patterns of a numbered room agree on."""

    def __init__(self, puzzle: Puzzle, sites: Iterable[Site], *, with_cases: bool) -> None:
        super().__init__(puzzle, sites, ROOM_PATTERN)
        if not with_cases:
            self.case_techniques = ()

    def ways(self, found: Deduction, on: Bitboard, off: Bitboard) -> Sequence[Pattern]:
        site: Site = found.detail
        return site.patterns(on, off)


class RoomNumbers(Counts, LimitsGivens):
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
        clues, quotas = grid.mask(numbers), []
        for room in puzzle.rooms:
            if clue := room & clues:
                cell = grid.cell(clue)
                name = Place("counting.room", clue, number=numbers[cell], at=cell_name(cell))
                quotas.append(Quota(room, numbers[cell], name, clue))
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
            listed = (
                _site(self.grid, room, int(target), self.growth, clue)
                for room, target, _, clue in quotas
                if target
            )
            sites = filter(None, listed)
            deducers.append(RoomPatterns(puzzle, sites, with_cases=not self.fillings))
        if limits:
            runs = (limits.shaded_run, True), (limits.white_run, False)
            deducers += (TightFit(puzzle, quotas, run, colour) for run, colour in runs if run)
            if limits.shaded_run == 1:
                deducers.append(Penalties(puzzle, quotas))
        return *deducers, *(SpokenFor(quotas, rule) for rule in self.lines), *self.fillings


def _site(grid: Grid, room: Bitboard, count: int, growth: Growth, clue: Bit) -> Site | None:
    """A room's patterns, or None if there are too many to list."""
    # A room that is clear of the bottom is listed near the top, where its integers are short.
    is_clear = grid.cell(highest(room))[0] < grid.rows - 1
    moved = max(0, grid.cell(lowest(room))[0] - 1) * grid.stride if is_clear else 0
    site = _listed(grid, room >> moved, count, growth)
    return site and site._replace(scope=site.scope << moved, shift=site.shift + moved, clue=clue)


@lru_cache(maxsize=1024)
def _listed(grid: Grid, room: Bitboard, count: int, growth: Growth) -> Site | None:
    """Each shading that shuts no white cell in. None if there are too many to list."""
    outside = grid.beside(room) & ~room
    found: list[Pattern] = []
    stack = [(0, room)]
    for _ in range(MOST_EFFORT):
        if not stack:
            return Site.of(found, 0, ROOM_PATTERN)
        shaded, unused = stack.pop()
        if not (needed := count - shaded.bit_count()):
            white = room ^ shaded
            if not outside or grid.flood(outside, white) & white == white:
                found.append((shaded, white | (grid.beside(shaded) & outside)))
            if len(found) > MOST_PATTERNS:
                break
        elif unused.bit_count() >= needed and (choices := growth(grid, room, shaded) & unused):
            cell = lowest(choices)
            stack += (shaded, unused ^ cell), (shaded | cell, unused ^ cell)
    return None
