"""The wall balances on a pivot."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.genres.tapa.variants.ring_totals import Difference, RingTotals
from tapa_engine.rules.feedback import GivesFeedback
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say, Text

BALANCE = Technique("tapa-balance.balance", EASY, order=50)


def sides(grid: Grid, pivot: int) -> tuple[Bitboard, Bitboard]:
    """The cells left and right of a pivot, which is given in half cells from the left edge."""
    left_columns = (1 << pivot // 2) - 1
    right_columns = (1 << grid.cols) - (1 << (pivot + 1) // 2)
    # Multiplying by the west edge repeats a row's bits in every row.
    return grid.west_edge * left_columns, grid.west_edge * right_columns


class Balanced(Rule, GivesFeedback):
    """As many cells are shaded left of the pivot as right of it.

    A deduction's detail is whether the left is the heavier side.
    """

    techniques = (BALANCE,)
    name = "balance"

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.left, self.right = sides(self.grid, puzzle.pivot)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        left = sorted(cell for cell in board.shaded if 2 * cell[1] + 1 < self.puzzle.pivot)
        right = sorted(cell for cell in board.shaded if 2 * cell[1] + 1 > self.puzzle.pivot)
        if len(left) != len(right):
            said = Say("tapa-balance.unequal", left=len(left), right=len(right))
            yield Breach(self.name, said, tuple(left if len(left) > len(right) else right))

    def deducers(self) -> Sequence[Deducer]:
        level = Difference(
            plus=self.left,
            minus=self.right,
            lead=0,
            step="tapa-balance.only-just-level",
            broken="tapa-balance.cannot-be-level",
        )
        return self, RingTotals(self.puzzle, level)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        for heavy, light in ((self.left, self.right), (self.right, self.left)):
            weight = (heavy & on).bit_count()
            lead = weight - (light & ~off).bit_count()
            # If the light side can only just draw level, every blank cell is decided.
            decided = (heavy | light) & ~(on | off) if lead == 0 else 0
            if lead > 0 or decided:
                found = self.decides(
                    BALANCE,
                    shade=light & decided,
                    clear=heavy & decided,
                    basis=(heavy & on) | (light & off),
                    number=weight,
                    detail=heavy == self.left,
                )
                return [found]
        return []

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.detail:
            entry, light = "tapa-balance.left-leads", self.right
        else:
            entry, light = "tapa-balance.right-leads", self.left
        blanks = Say("words.cells", count=(light & ~(on | off)).bit_count())
        standing = Say(entry, count=found.number, has=(light & on).bit_count(), blanks=blanks)
        return found.said(standing=standing)

    def tally(self, on: Bitboard) -> Text:
        left, right = (self.left & on).bit_count(), (self.right & on).bit_count()
        return Say("tapa-balance.tally", left=left, right=right)
