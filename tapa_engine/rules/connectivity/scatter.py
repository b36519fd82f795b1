"""Shaded cells never touch, and never cut the white cells apart."""

from collections.abc import Iterator, Sequence

from tapa_engine.board import naming
from tapa_engine.board.cuts import apart_from_the_first, fence
from tapa_engine.board.grid import Bitboard, bits, lowest, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY, HARD, MEDIUM
from tapa_engine.rules.cases import ListsCases
from tapa_engine.rules.connectivity.chains import CasesAndChains, closing_cells
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Pace, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

NO_TOUCHING = Technique("connectivity.no-touching", EASY, order=15)
SHUT_IN = Technique("connectivity.shut-in", EASY, order=60)
DIAGONAL_CHAIN = Technique("connectivity.diagonal-chain", MEDIUM, order=30)
LONG_CHAIN = Technique("connectivity.long-chain", HARD, order=30)


def scatter_rules(puzzle: Puzzle, *listing: ListsCases) -> list[Rule]:
    """The two rules that shaded cells never touch, and that the white cells are in one piece.

    The cases of the `listing` deducers are also followed along the diagonal chains.
    """
    return [NoTouching(puzzle), WhiteUncut(puzzle, listing)]


class NoTouching(Rule):
    """The rule that no two shaded cells share a side."""

    techniques = (NO_TOUCHING,)
    is_reflex = True
    name = "no touching"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for row, col in sorted(board.shaded):
            for other in sorted({(row, col + 1), (row + 1, col)} & board.shaded):
                pair = (row, col), other
                cells = naming.cells(self.grid, self.grid.mask(pair))
                yield Breach(self.name, NO_TOUCHING.entry("broken", cells=cells), pair)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        on &= grid.cells
        if not changed & on:
            return []
        beside = grid.beside(on)
        if touching := beside & on:
            pairs = {bit | lowest(grid.beside(bit) & on) for bit in bits(touching)}
            return [
                self.contradiction(NO_TOUCHING, basis=pair, cells=pair) for pair in sorted(pairs)
            ]
        if not (blank := beside & ~off):
            return []
        return [
            self.decides(NO_TOUCHING, clear=grid.beside(bit) & blank, basis=bit, cells=bit)
            for bit in bits(on & grid.beside(blank))
        ]


class WhiteUncut(Rule):
    """The rule that the white cells are in one piece, where no shaded cells touch.

    Only a diagonal chain can cut them apart, by closing a loop or joining two edges. The cells on
    both sides of it are white whether or not they are marked, so the chain alone is the reason.
    A deduction's detail is one cell from each side.
    """

    name = "white connected"
    techniques = (LONG_CHAIN,)

    def __init__(self, puzzle: Puzzle, listing: Sequence[ListsCases] = ()) -> None:
        super().__init__(puzzle)
        self.listing = listing

    def check(self, board: FullBoard) -> Iterator[Breach]:
        return Connected(self.puzzle, shaded=False).check(board)

    def deducers(self) -> Sequence[Deducer]:
        cases = [CasesAndChains(self.puzzle, self.listing)] if self.listing else []
        return ShortChains(self.puzzle), MiddlingChains(self.puzzle), self, *cases

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        on &= grid.cells
        if changed >= 0 and not changed & on:
            return []
        if broken := self._cut_off(on):
            return [broken]
        return [
            self.decides(self.techniques[0], clear=cut, cells=arms[0], detail=arms)
            for cut, arms in closing_cells(grid, on)
            if not cut & off
        ]

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> Deduction | None:
        return self._cut_off(on) if changed & on else None

    def _cut_off(self, on: Bitboard) -> Deduction | None:
        region = self.grid.cells & ~on
        if not (lost := apart_from_the_first(self.grid, region)):
            return None
        smaller = min(lost, region ^ lost, key=int.bit_count)
        sides = (lowest(smaller), lowest(region ^ smaller))
        return self.contradiction(self.techniques[0], cells=sides[0], detail=sides)

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        first, *others = found.detail
        return fence(self.grid, first, union(others), on | found.clear) & on

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.is_contradiction:
            return found.said()
        grid, chain = self.grid, self.reason(found, on, off, found.clear)
        if not chain:
            return Say("connectivity.blocks-the-board")
        if (chain | found.clear) & grid.around(grid.padding):
            return Say("connectivity.chain-from-edge-to-edge", chain=naming.cells(grid, chain))
        return Say("connectivity.chain-in-a-loop", chain=naming.cells(grid, chain))


class ShortChains(WhiteUncut):
    """The steps whose chain is short enough to see at a glance."""

    techniques = (SHUT_IN,)
    pace = Pace.NEVER
    longest = 3

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        if not (found := super().deduce(on, off, changed)):
            return found
        near = changed & on & self.grid.cells
        for _ in range(self.longest - 1):
            near = self.grid.around(near) & on
        far = ~self.grid.around(near) if changed >= 0 else 0
        return [each for each in found if not each.clear & far and self._is_short(each, on, off)]

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> Deduction | None:
        found = super().refute(on, off, changed)
        return found if found and self._is_short(found, on, off) else None

    def _is_short(self, found: Deduction, on: Bitboard, off: Bitboard) -> bool:
        # A contradiction's chain includes the cell that a step would have kept white.
        longest = self.longest + 1 if found.is_contradiction else self.longest
        return self.reason(found, on, off, 0).bit_count() <= longest


class MiddlingChains(ShortChains):
    """The steps whose chain takes a little following."""

    techniques = (DIAGONAL_CHAIN,)
    longest = 6
