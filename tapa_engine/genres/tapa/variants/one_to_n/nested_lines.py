"""What distinct totals imply on a square board: the rows are nested."""

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, lowest, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.cases import Subject
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.protocol import Deduction
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

NESTED_LINES = Technique("tapa-variants.nested-lines", MEDIUM, order=5)


class NestedLines(Highlights):
    """Of two rows, the fuller is shaded wherever the other is.

    On a square board the distinct totals are 1 to n or 0 to n − 1, in rows and columns alike, and
    the only boards with such totals are staircases with their lines shuffled. A deduction's detail
    is where the fuller row starts, where the other does, and two cells that show which is which.
    """

    techniques = (NESTED_LINES,)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        # Each row is moved down to bit 0, so that rows can be compared.
        whole_row = (1 << grid.cols) - 1
        starts = [grid.index(row, 0) for row in range(grid.rows)]
        rows = [(start, (on >> start) & whole_row, (off >> start) & whole_row) for start in starts]
        deductions: list[Deduction] = []
        for full, full_on, full_off in rows:
            for thin, thin_on, thin_off in rows:
                if not full_on & thin_off:
                    continue
                shade, clear = thin_on & ~full_on, full_off & ~thin_off
                if not (shade or clear):
                    continue
                column = lowest(full_on & thin_off)
                detail = full, thin, (column << full) | (column << thin)
                if thin_on & full_off:
                    return [self.contradiction(NESTED_LINES, detail=detail)]
                deductions.append(
                    self.decides(
                        NESTED_LINES, shade=shade << full, clear=clear << thin, detail=detail
                    )
                )
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        full, thin, proof = found.detail
        if not wanted:
            whole_row = (1 << self.grid.cols) - 1
            column = lowest((on >> thin) & (off >> full) & whole_row)
            return union((proof, column << thin, column << full))
        shaded_in_thin = (found.shade & wanted) >> full << thin
        white_in_full = (found.clear & wanted) >> thin << full
        return union((proof, shaded_in_thin, white_in_full))

    def area(self, about: Deduction | Subject) -> Bitboard:
        """The two rows that are compared."""
        full, thin, _ = about.detail
        return union(self.grid.row(self.grid.cell(1 << start)[0]) for start in (full, thin))

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        full, thin, proof = found.detail
        fuller, thinner = (self.grid.cell(1 << start)[0] + 1 for start in (full, thin))
        return found.said(
            fuller=fuller,
            thinner=thinner,
            proof=naming.colours(self.grid, Marks(proof & on, proof & off)),
        )
