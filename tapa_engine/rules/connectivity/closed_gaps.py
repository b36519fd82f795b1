"""Connectivity, where two neighbours that cannot both have the colour are no way through."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, Grid, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import HARD
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Listed, Say, Text

NO_WAY_THROUGH = Technique("connectivity.no-way-through", HARD, order=35)


class Squeeze(NamedTuple):
    """Blank cells, of which one at most can take the colour."""

    cells: Bitboard
    basis: Bitboard
    clues: Bitboard
    why: Text
    """The cause, as a clause: "that would make 4 in a line"."""


Squeezes = Callable[[Bitboard, Bitboard], Iterable[Squeeze]]
"""A function that finds them, from the cells of the connected colour and those of the other."""


class ClosedGaps(Deducer):
    """The steps of connectivity that appear once the squeezed gaps are taken as closed.

    A deduction's detail is the gaps that it needs closed: two cells each, and the cause.
    """

    techniques = (NO_WAY_THROUGH,)
    is_plain = False
    pace = Pace.NEVER
    finds_more_afresh = True

    def __init__(self, puzzle: Puzzle, shaded: bool, sources: Sequence[Squeezes]) -> None:
        super().__init__(puzzle)
        self.shaded, self.sources = shaded, sources

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        same, other = (on, off) if self.shaded else (off, on)
        same, other = same & grid.cells, other & grid.cells
        squeezes = [each for source in self.sources for each in source(same, other)]
        if not (same and squeezes):
            return []
        passages = _Passages(grid, squeezes)
        passable = grid.cells ^ other
        region = passages.flood(lowest(same), passable)
        found = []
        if same & ~region:
            found.append(self._cut_off(passages, same, passable, 0))
        else:
            lost = passable ^ region
            while lost:
                pocket = passages.flood(lowest(lost), lost)
                lost ^= pocket
                basis, clues, gaps = passages.fence(pocket, passable)
                basis |= lowest(same)
                found.append(
                    self.in_colour(
                        NO_WAY_THROUGH, other=pocket, basis=basis, clues=clues, detail=gaps
                    )
                )
            if changed < 0:  # Bridges cost a flood each, which is too much inside a try.
                for cell in bits(passages.skeleton(same, region) & ~same):
                    if same & ~passages.flood(lowest(same), region ^ cell):
                        found.append(self._cut_off(passages, same, passable, cell))
        # A step that needs no gap closed is plain connectivity's.
        return [each for each in found if each.detail]

    def _cut_off(
        self, passages: "_Passages", same: Bitboard, passable: Bitboard, bridge: Bitboard
    ) -> Deduction:
        """The step that takes a bridge, or with no bridge, the contradiction."""
        sides, left = [], same
        while left:
            sides.append(passages.flood(lowest(left), passable ^ bridge))
            left &= ~sides[-1]
        side = min(sides, key=int.bit_count)
        basis, clues, gaps = passages.fence(side, passable, bridge)
        basis |= lowest(same & side) | lowest(same & ~side)
        return self.in_colour(
            NO_WAY_THROUGH, same=bridge, basis=basis, clues=clues, cells=same & side, detail=gaps
        )

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        by_cause: dict[Text, list[Text]] = {}
        for pair, why in found.detail:
            by_cause.setdefault(why, []).append(naming.span("connectivity.gap", self.grid, pair))
        closed = (
            Say("connectivity.gaps-with-cause", gaps=_neither(gaps), why=why)
            for why, gaps in by_cause.items()
        )
        listed = Listed(tuple(closed), "connectivity.nor")
        pocket = found.clear if self.shaded else found.shade
        if pocket:
            return NO_WAY_THROUGH.entry("out-of-reach", gaps=listed)
        return found.said(gaps=listed)


class _Passages:
    """The sides between cells that are still open."""

    def __init__(self, grid: Grid, squeezes: Sequence[Squeeze]) -> None:
        self.grid, self.squeezes = grid, squeezes
        self.east = self.south = grid.cells
        for cells, *_ in squeezes:
            self.east &= ~(cells & (cells >> 1))
            self.south &= ~(cells & (cells >> grid.stride))

    def steps(self, cells: Bitboard) -> tuple[Bitboard, ...]:
        """Where a step leads to the east, west, south and north."""
        east, south, stride = self.east, self.south, self.grid.stride
        return (
            (cells & east) << 1,
            (cells >> 1) & east,
            (cells & south) << stride,
            (cells >> stride) & south,
        )

    def flood(self, front: Bitboard, within: Bitboard) -> Bitboard:
        east, south, stride = self.east, self.south, self.grid.stride
        rest = within & ~front
        while front:
            across = ((front & east) << 1) | ((front >> 1) & east)
            front = (across | ((front & south) << stride) | ((front >> stride) & south)) & rest
            rest ^= front
        return within ^ rest

    def skeleton(self, members: Bitboard, region: Bitboard) -> Bitboard:
        """Some paths that join all the members. Every bridge lies on them."""
        layers, front = [], lowest(members)
        while front:
            layers.append(front)
            region ^= front
            east, west, south, north = self.steps(front)
            front = (east | west | south | north) & region
        paths = wanted = 0
        for layer in reversed(layers):
            parents = 0
            for way, back in ((0, 1), (1, 0), (2, 3), (3, 2)):
                reached = self.steps(wanted)[way] & layer
                parents |= reached
                wanted &= ~self.steps(reached)[back]
            wanted = parents | (members & layer)
            paths |= wanted
        return paths

    def fence(
        self, side: Bitboard, passable: Bitboard, bridge: Bitboard = 0
    ) -> tuple[Bitboard, Bitboard, list[tuple[Bitboard, Text]]]:
        """The marks, clues and closed gaps that shut in one side."""
        grid = self.grid
        border = grid.beside(side) & ~side & ~bridge
        basis, clues = border & ~passable, 0
        gaps: dict[Bitboard, Text] = {}
        for squeeze in self.squeezes:
            for outer in bits(squeeze.cells & border):
                for inner in bits(grid.beside(outer) & side & squeeze.cells):
                    if inner | outer not in gaps:
                        gaps[inner | outer] = squeeze.why
                        basis, clues = basis | squeeze.basis, clues | squeeze.clues
        return basis, clues, list(gaps.items())


def _neither(gaps: list[Text]) -> Listed:
    return Listed(tuple(gaps), "connectivity.gap-or-gap")
