"""Tapa's clue: the lengths of the shaded stretches in the ring round a cell.

A ring's state is a *code*: eight bits, one for each position, clockwise from the north-west.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Clue, PlacedClues, clue_text
from tapa_engine.rules.base import Finding, Technique, Violation
from tapa_engine.rules.patterns import PatternRule, PatternTable, Site
from tapa_engine.rules.wording import capitalised, cell_name, counted, outcome

ZERO = Technique("Zero", 10)
SATURATED = Technique("Saturated", 20)
RING_AGREE = Technique("Ring agree", 30)

RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))


class RingClues(PatternRule):
    """`shaded` is the colour that the clues count."""

    name = "clue"
    about_clues = True

    def __init__(self, grid: Grid, clues: PlacedClues, shaded: bool = True) -> None:
        super().__init__(grid, [ring_site(grid, cell, clue, shaded) for cell, clue in clues])
        self.clues = clues
        self.shaded = shaded

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for (row, col), clue in self.clues:
            ring = [(row + down, col + right) for down, right in RING]
            colours = [self.grid.contains(*at) and (at in shaded) == self.shaded for at in ring]
            start = 0 if all(colours) else colours.index(False)
            turned = colours[start:] + colours[:start]
            lengths = sorted(len(list(run)) for colour, run in groupby(turned) if colour)
            if not _matches(clue, tuple(lengths) or (0,)):
                found = clue_text(tuple(lengths)) or "nothing"
                yield Violation(
                    self.name,
                    f"The {clue_text(clue)} at {cell_name((row, col))} has {found} round it.",
                    ((row, col), *(cell for cell in ring if self.grid.contains(*cell))),
                )

    def impossible_givens(self) -> Iterator[Violation]:
        for (cell, clue), site in zip(self.clues, self.sites, strict=True):
            if not site.table.patterns:
                room = site.scope.bit_count()
                place = {3: "a corner", 5: "an edge cell"}.get(room, "this cell")
                message = (
                    f"{clue_text(clue)} does not fit: {place} has {counted(room, 'neighbour')}"
                )
                yield Violation(self.name, message, (cell,))

    def subject(self, site: Site) -> str:
        return f"the {clue_text(self._clue(site))} at {cell_name(self.grid.cell(site.anchor))}"

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        site: Site = finding[3]
        patterns, window = site.table.patterns, site.table.window
        if patterns not in ((0,), (window,)):
            return RING_AGREE
        return SATURATED if bool(patterns[0]) == self.shaded else ZERO

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, site = finding
        technique = self.technique(finding, on, off)
        if technique is RING_AGREE or not shade | clear:
            return super().sentence(finding, on, off)
        subject, result = capitalised(self.subject(site)), outcome(self.grid, shade, clear)
        if technique is ZERO:
            counted_colour = "shading" if self.shaded else "white"
            return f"{subject} allows no {counted_colour} round it, so {result}."
        return f"{subject} needs every one of its {site.scope.bit_count()} neighbours, so {result}."

    def _clue(self, site: Site) -> Clue:
        return self.clues[self.sites.index(site)][1]


@lru_cache(maxsize=8192)
def ring_site(grid: Grid, cell: Cell, clue: Clue, shaded: bool = True) -> Site:
    shift = grid.index(*cell) - grid.stride - 1
    window = grid.cells >> shift & _windows(grid.stride)[255]
    return Site(window << shift, shift, _table(grid.stride, window, clue, shaded), grid.bit(*cell))


def ring_clues(grid: Grid, filled: int, cells: tuple[Cell, ...]) -> PlacedClues:
    """The clues that these cells would hold, if `filled` is the cells of the counted colour."""
    stride = grid.stride
    clue_of, ring = _clues_by_window(stride), _windows(stride)[255]
    return tuple([(cell, clue_of[filled >> cell[0] * stride + cell[1] & ring]) for cell in cells])


@lru_cache(maxsize=1024)
def _table(stride: int, window: int, clue: Clue, shaded: bool) -> PatternTable:
    windows = _windows(stride)
    patterns = (windows[code] for code in _codes(clue))
    fitting = (pattern for pattern in patterns if not pattern & ~window)
    return PatternTable(
        window, tuple(pattern if shaded else window ^ pattern for pattern in fitting)
    )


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
    for code in range(256):
        head, *middle = f"{code:08b}".split("0")
        stretches = [*middle[:-1], "".join(middle[-1:]) + head]
        lengths = tuple(sorted(len(stretch) for stretch in stretches if stretch))
        codes.setdefault(lengths or (0,), []).append(code)
    return codes


def _matches(clue: Clue, lengths: tuple[int, ...]) -> bool:
    if lengths == (0,):
        return clue == (0,)
    stated = [entry for entry in clue if entry is not None]
    return len(clue) == len(lengths) and all(stated.count(n) <= lengths.count(n) for n in stated)
