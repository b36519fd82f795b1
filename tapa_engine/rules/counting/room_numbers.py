"""A room's number is its total of shaded cells."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.counting.spacing import TightFit
from tapa_engine.rules.placements.patterns import Patterns, Site
from tapa_engine.rules.protocol import Deducer, Pattern, Violation
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import counted, names

ROOM_PATTERN = Technique(
    "Room pattern",
    EASY,
    55,
    "Picture each way to fill a room, and see what they agree on.",
    "The room of {clue} can be filled in {ways} {result}.",
    "The room of {clue} can no longer have that many shaded cells without breaking a rule.",
)

MOST_PATTERNS = 400
MOST_EFFORT = 4000

Growth = Callable[[Grid, int, int], int]
"""Given a room and some shading in it, the cells that may be shaded next."""


class RoomNumbers(Counts):
    """With a `growth`, in a genre whose white cells are connected, it knows the rooms' patterns."""

    name = "room number"

    def __init__(
        self,
        puzzle: Puzzle,
        growth: Growth | None = None,
        longest: Mapping[bool, int] | None = None,
    ) -> None:
        """`longest` is the limit on runs that the genre has for either colour."""
        grid, numbers = puzzle.grid, puzzle.numbers
        clues = grid.mask(numbers)
        numbered = [(room, room & clues) for room in puzzle.rooms if room & clues]
        quotas = [
            Quota(room, numbers[grid.cell(clue)], f"the room at {names(grid, clue)}", clue)
            for room, clue in numbered
        ]
        super().__init__(puzzle, quotas, in_pairs=False)
        self.growth, self.longest = growth, longest or {}

    def impossible_givens(self) -> Iterator[Violation]:
        for room, target, _, clue in self.quotas:
            if target > (size := room.bit_count()):
                message = f"{target} does not fit a room of {counted(size, 'cell')}"
                yield Violation(self.name, message, self.grid.cells_of(clue))

    def deducers(self) -> Sequence[Deducer]:
        fits = (TightFit(self.puzzle, self.quotas, n, colour) for colour, n in self.longest.items())
        if not self.growth:
            return self, *fits
        listed = (
            _site(self.grid, room, int(target), self.growth, clue)
            for room, target, _, clue in self.quotas
            if target
        )
        return self, Patterns(self.puzzle, [*filter(None, listed)], ROOM_PATTERN), *fits


@lru_cache(maxsize=1024)
def _site(grid: Grid, room: Bitboard, count: int, growth: Growth, clue: int) -> Site | None:
    """Each shading that shuts no white cell in. None if there are too many to list."""
    outside = grid.beside(room) & ~room
    found: list[Pattern] = []
    stack = [(0, room)]
    for _ in range(MOST_EFFORT):
        if not stack:
            return Site.of(found, clue, ROOM_PATTERN)
        shaded, unused = stack.pop()
        if not (needed := count - shaded.bit_count()):
            white = room ^ shaded
            if not outside or grid.flood(outside, white) & white == white:
                found.append((shaded, white | grid.beside(shaded) & outside))
            if len(found) > MOST_PATTERNS:
                break
        elif unused.bit_count() >= needed and (cell := growth(grid, room, shaded) & unused):
            cell &= -cell
            stack += (shaded, unused ^ cell), (shaded | cell, unused ^ cell)
    return None
