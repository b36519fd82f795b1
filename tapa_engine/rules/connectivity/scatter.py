"""Shaded cells never touch, and never cut the white cells apart."""

from collections.abc import Iterator, Mapping, Sequence

from tapa_engine.board.cuts import cut_cells, fence
from tapa_engine.board.grid import Bitboard, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY, HARD, MEDIUM
from tapa_engine.rules.connectivity.chains import CasesAndChains
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.protocol import Deducer, Deduction, FullBoard, Rule, Violation
from tapa_engine.rules.technique import Technique
from tapa_engine.rules.voice import Cells
from tapa_engine.wording import cell_name

NO_TOUCHING = Technique(
    "No touching",
    EASY,
    15,
    "The four cells beside a shaded one are white.",
    "{cells} is shaded, and shaded cells never touch, so {result}.",
    "The shaded cells {cells} touch.",
)
_CUT = "Shading {it} would {effect}, and cut the white cells apart. So it is white."
_CUT_OFF = "The white area at {first} is cut off from the rest."
SHUT_IN = Technique(
    "Shut in",
    EASY,
    60,
    "A cell stays white if shading it would fence off a white corner or cell.",
    _CUT,
    _CUT_OFF,
)
DIAGONAL_CHAIN = Technique(
    "Diagonal chain",
    MEDIUM,
    30,
    "Shaded cells that meet at corners must not close a loop or join two edges.",
    _CUT,
    _CUT_OFF,
)
LONG_CHAIN = Technique(
    "Long chain",
    HARD,
    30,
    "Follow a diagonal chain across the board: it must not close a loop or a fence.",
    _CUT,
    _CUT_OFF,
)


def scatter_rules(puzzle: Puzzle, *listing: Deducer) -> list[Rule]:
    """The cases of the `listing` deducers are also followed along the diagonal chains."""
    return [NoTouching(puzzle), WhiteUncut(puzzle, listing)]


class NoTouching(Rule):
    techniques = (NO_TOUCHING,)
    is_reflex = True
    name = "no touching"

    def check(self, board: FullBoard) -> Iterator[Violation]:
        for row, col in sorted(board.shaded):
            for other in sorted({(row, col + 1), (row + 1, col)} & board.shaded):
                message = f"The shaded cells {cell_name((row, col))} and {cell_name(other)} touch."
                yield Violation(self.name, message, ((row, col), other))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        on &= grid.cells
        beside = grid.beside(on)
        if touching := beside & on:
            pairs = {bit | lowest(grid.beside(bit) & on) for bit in bits(touching)}
            return [Deduction(0, 0, self, NO_TOUCHING, pair, 0, pair) for pair in sorted(pairs)]
        if not (blank := beside & ~off):
            return []
        return [
            Deduction(0, grid.beside(bit) & blank, self, NO_TOUCHING, bit, 0, bit)
            for bit in bits(on & grid.beside(blank))
        ]


class WhiteUncut(Rule):
    """With no shaded cells touching, only a diagonal chain can cut the white cells apart.

    It does so when it closes a loop or joins two edges. The cells on both sides of it are white
    whether or not they are marked, so the chain alone is the reason. A deduction's detail is
    one cell from each side.
    """

    name = "white connected"
    techniques = (LONG_CHAIN,)

    def __init__(self, puzzle: Puzzle, listing: Sequence[Deducer] = ()) -> None:
        super().__init__(puzzle)
        self.listing = listing

    def check(self, board: FullBoard) -> Iterator[Violation]:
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
        region = grid.cells & ~on
        deductions: list[Deduction] = []
        for cut, arms in cut_cells(grid, region, region & ~off & ~grid.beside(on & grid.cells)):
            deductions.append(
                Deduction(0, cut, self, self.techniques[0], 0, 0, arms[0], detail=arms)
            )
        return deductions

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> Deduction | None:
        return self._cut_off(on) if changed & on else None

    def _cut_off(self, on: Bitboard) -> Deduction | None:
        region = self.grid.cells & ~on
        if not (lost := region ^ self.grid.flood(region & -region, region)):
            return None
        smaller = min(lost, region ^ lost, key=int.bit_count)
        sides = (lowest(smaller), lowest(region ^ smaller))
        return Deduction(0, 0, self, self.techniques[0], 0, 0, sides[0], detail=sides)

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        first, *others = found.detail
        return fence(self.grid, first, sum(others), on | found.clear) & on

    def template(self, found: Deduction, on: Bitboard, off: Bitboard) -> str:
        grid, chain = self.grid, self.reason(found, on, off, found.clear)
        if not chain:
            effect = "block the board"
        elif (chain | found.clear) & grid.around(grid.padding):
            effect = "complete a diagonal chain from edge to edge with {chain}"
        else:
            effect = "close a diagonal loop with {chain}"
        return super().template(found, on, off).replace("{effect}", effect)

    def fields(self, found: Deduction, on: Bitboard, off: Bitboard) -> Mapping[str, object]:
        return {"chain": Cells(self.reason(found, on, off, found.clear))}


class ShortChains(WhiteUncut):
    techniques = (SHUT_IN,)
    in_search = False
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
        return self.reason(found, on, off, 0).bit_count() <= self.longest + found.is_contradiction


class MiddlingChains(ShortChains):
    techniques = (DIAGONAL_CHAIN,)
    longest = 6
