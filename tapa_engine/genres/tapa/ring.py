"""Tapa's clue: the lengths of the shaded stretches in the ring round a cell.

A ring's state is a *code*: eight bits, one for each position, clockwise from the north-west.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, Cell, Grid, union
from tapa_engine.board.puzzle import Clue, PlacedClues, Puzzle, clue_text, stated
from tapa_engine.difficulty import EASY
from tapa_engine.rules.drafts import LimitsGivens
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.placements.pairs import SharedCells
from tapa_engine.rules.placements.patterns import Patterns, PatternTable, Site
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

ZERO = Technique("tapa.zero", EASY, order=10)
SATURATED = Technique("tapa.saturated", EASY, order=20)
RING_AGREE = Technique("tapa.ring-agree", EASY, order=30, counts_ways=True)
_DOES_NOT_FIT = {3: "tapa.does-not-fit-a-corner", 5: "tapa.does-not-fit-an-edge"}

RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))
WHOLE_RING = 0b11111111


class RingClues(Patterns, Rule, GivesFeedback, LimitsGivens):
    """Each clue gives the stretches in its ring. `shaded` is the colour that they count."""

    name = "clue"
    about_clues = True

    def __init__(
        self,
        puzzle: Puzzle,
        shaded: bool = True,
        partner: Callable[[], list[Site]] = list,
        never: Sequence[Technique] = (),
    ) -> None:
        """`partner` gives the sites of another rule, to be weighed against the rings.

        `never` is the techniques whose clues a variant has no use for.
        """
        grid = puzzle.grid
        sites = [ring_site(grid, cell, clue, shaded) for cell, clue in puzzle.clues]
        if never:
            sites = [s._replace(technique=RING_AGREE) if s.technique in never else s for s in sites]
        openings = (technique for technique in (ZERO, SATURATED) if technique not in never)
        super().__init__(puzzle, sites, *openings, RING_AGREE)
        self.shaded, self._partner = shaded, partner

    def deducers(self) -> Sequence[Deducer]:
        return self, SharedCells(self.puzzle, lambda: [*self.sites, *self._partner()])

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for (row, col), clue in self.puzzle.clues:
            ring = [(row + down, col + right) for down, right in RING]
            counted_cells = {at for at in ring if (at in board.shaded) == self.shaded}
            lengths = stretches_round(self.grid, (row, col), counted_cells)
            if not _matches(clue, tuple(lengths) or (0,)):
                said = Say(
                    "tapa.other-stretches" if lengths else "tapa.no-stretches",
                    clue=naming.placed_clue(self.grid, (row, col), clue),
                    found=clue_text(tuple(lengths)),
                )
                on_the_board = (cell for cell in ring if self.grid.contains(*cell))
                yield Breach(self.name, said, ((row, col), *on_the_board))

    def impossible_givens(self) -> Iterator[Breach]:
        for (cell, clue), site in zip(self.puzzle.clues, self.sites, strict=True):
            if not site.table.patterns:
                room = site.scope.bit_count()
                entry = _DOES_NOT_FIT.get(room, "tapa.does-not-fit")
                yield Breach(self.name, Say(entry, clue=clue_text(clue), count=room), (cell,))

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.is_contradiction:
            return Say("tapa.cannot-be-met")
        if found.technique is RING_AGREE and found.number == 1:
            return RING_AGREE.entry("one-way" if found.shade else "no-more")
        return found.said(neighbours=found.detail.scope.bit_count())

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        pending = union(site.clue for site in self.sites if site.scope & ~(on | off))
        return Progress(self.puzzle.clue_cells, pending)


def stretches_round(grid: Grid, cell: Cell, counted_cells: set[Cell]) -> list[int]:
    """The lengths in a cell's ring, the shortest first, found plainly for the rules' checks."""
    ring = [(cell[0] + down, cell[1] + right) for down, right in RING]
    colours = [grid.contains(*at) and at in counted_cells for at in ring]
    start = 0 if all(colours) else colours.index(False)
    turned = colours[start:] + colours[:start]
    return sorted(len(list(run)) for colour, run in groupby(turned) if colour)


def possible_lengths(clue: Clue) -> tuple[int, ...]:
    """The lengths that a clue states, and those that a ? in it could stand for."""
    fitting = (lengths for lengths in _codes_by_clue() if _matches(clue, lengths))
    return tuple(sorted(set(stated(clue)).union(*fitting)))


@lru_cache(maxsize=8192)
def ring_site(grid: Grid, cell: Cell, clue: Clue, shaded: bool = True) -> Site:
    """The patterns of one clue, and the technique that its steps have."""
    shift = grid.index(*cell) - grid.stride - 1
    window = (grid.cells >> shift) & _windows(grid.stride)[WHOLE_RING]
    table = _table(grid.stride, window, clue, shaded)
    counted = [on if shaded else off for on, off in table.patterns]
    if counted == [0]:
        technique = ZERO
    elif counted == [window]:
        technique = SATURATED
    else:
        technique = RING_AGREE
    subject = naming.placed_clue(grid, cell, clue)
    return Site(window << shift, shift, table, grid.bit(*cell), technique, subject)


def ring_clues(grid: Grid, filled: Bitboard, cells: tuple[Cell, ...]) -> PlacedClues:
    """The clues that these cells would hold, if `filled` is the cells of the counted colour."""
    stride = grid.stride
    clue_of, ring = _clues_by_window(stride), _windows(stride)[WHOLE_RING]
    return tuple([(cell, clue_of[(filled >> cell[0] * stride + cell[1]) & ring]) for cell in cells])


@lru_cache(maxsize=1024)
def _table(stride: int, window: Bitboard, clue: Clue, shaded: bool) -> PatternTable:
    windows = _windows(stride)
    patterns = (windows[code] for code in _codes(clue))
    fitting = (pattern for pattern in patterns if not pattern & ~window)
    return PatternTable.of_shadings(window, (p if shaded else window ^ p for p in fitting))


@cache
def _windows(stride: int) -> list[int]:
    """For each code, its cells in a 3×3 window whose north-west corner is bit 0."""
    windows = [0]
    for down, right in RING:
        bit = 1 << (down + 1) * stride + right + 1
        windows += [window | bit for window in windows]
    return windows


@cache
def _clues_by_window(stride: int) -> dict[int, Clue]:
    windows = _windows(stride)
    return {windows[code]: clue for clue, codes in _codes_by_clue().items() for code in codes}


@lru_cache(maxsize=256)
def _codes(clue: Clue) -> list[int]:
    fitting = (codes for lengths, codes in _codes_by_clue().items() if _matches(clue, lengths))
    return [code for codes in fitting for code in codes]


@cache
def _codes_by_clue() -> dict[tuple[int, ...], list[int]]:
    codes: dict[tuple[int, ...], list[int]] = {}
    for code in range(WHOLE_RING + 1):
        head, *middle = f"{code:08b}".split("0")
        # The ring closes, so its last stretch runs on into its first.
        stretches = [*middle[:-1], "".join(middle[-1:]) + head]
        lengths = tuple(sorted(len(stretch) for stretch in stretches if stretch))
        codes.setdefault(lengths or (0,), []).append(code)
    return codes


def _matches(clue: Clue, lengths: tuple[int, ...]) -> bool:
    if lengths == (0,):
        return clue == (0,)
    numbers = stated(clue)
    return len(clue) == len(lengths) and all(numbers.count(n) <= lengths.count(n) for n in numbers)
