"""Diagonal Neighbors Tapa."""

from collections.abc import Iterator

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.difficulty import EASY
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import variant_recipe
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name

_ALONE = "The shaded cell at {cells} has none diagonally next to it."
LAST_DIAGONAL = Technique("tapa-diagonal.last-diagonal", EASY, order=45)
NO_DIAGONAL = Technique("tapa-diagonal.no-diagonal", EASY, order=46)


class DiagonalNeighbours(Rule):
    """A deduction's `cells` is the cell that needs a diagonal neighbour."""

    techniques = (LAST_DIAGONAL, NO_DIAGONAL)
    name = "diagonal neighbour"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for row, col in sorted(board.shaded):
            if not any(
                (row + down, col + right) in board.shaded for down in (-1, 1) for right in (-1, 1)
            ):
                yield Breach(self.name, _ALONE.format(cells=cell_name((row, col))), ((row, col),))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        possible, stride = self.grid.cells & ~off, self.grid.stride
        a, b = possible << stride + 1, possible << stride - 1
        c, d = possible >> stride + 1, possible >> stride - 1
        some, several = a | b | c | d, a & b | c & d | (a | b) & (c | d)
        deductions = [
            self.decides(NO_DIAGONAL, clear=bit & ~on, cells=bit) for bit in bits(possible & ~some)
        ]
        for bit in bits(on & some & ~several & ~self._diagonals(on)):
            deductions.append(
                self.decides(LAST_DIAGONAL, shade=self._diagonals(bit) & possible, cells=bit)
            )
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        return found.cells & on | self._diagonals(found.cells) & off

    def _diagonals(self, mask: Bitboard) -> int:
        sides, stride = mask << 1 | mask >> 1, self.grid.stride
        return (sides << stride | sides >> stride) & self.grid.cells


RECIPE = variant_recipe()


GENRE = variant(
    "tapa-diagonal",
    lambda puzzle: [DiagonalNeighbours(puzzle)],
    RECIPE,
    example="6/6/a7j2gagmabj7m5g1j1",
)
