"""Every shaded cell touches another at a corner."""

from collections.abc import Iterator

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.naming import cell_name
from tapa_engine.difficulty import EASY
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique

LAST_DIAGONAL = Technique("tapa-diagonal.last-diagonal", EASY, order=45)
NO_DIAGONAL = Technique("tapa-diagonal.no-diagonal", EASY, order=46)


class DiagonalNeighbours(Rule):
    """Each shaded cell has a shaded diagonal neighbour. A deduction's `cells` is that cell."""

    techniques = (LAST_DIAGONAL, NO_DIAGONAL)
    name = "diagonal neighbour"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for row, col in sorted(board.shaded):
            if not any(
                (row + down, col + right) in board.shaded for down in (-1, 1) for right in (-1, 1)
            ):
                said = NO_DIAGONAL.entry("broken", cells=cell_name((row, col)))
                yield Breach(self.name, said, ((row, col),))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        possible, stride = self.grid.cells & ~off, self.grid.stride
        # The cells whose neighbour in each diagonal direction could be shaded.
        up_left, up_right = possible << stride + 1, possible << stride - 1
        down_right, down_left = possible >> stride + 1, possible >> stride - 1
        above, below = up_left | up_right, down_left | down_right
        some = above | below
        two_or_more = (above & below) | (up_left & up_right) | (down_left & down_right)
        deductions = [
            self.decides(NO_DIAGONAL, clear=bit & ~on, cells=bit) for bit in bits(possible & ~some)
        ]
        for bit in bits(on & some & ~two_or_more & ~self._diagonals(on)):
            deductions.append(
                self.decides(LAST_DIAGONAL, shade=self._diagonals(bit) & possible, cells=bit)
            )
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        return (found.cells & on) | (self._diagonals(found.cells) & off)

    def _diagonals(self, mask: Bitboard) -> Bitboard:
        sides, stride = (mask << 1) | (mask >> 1), self.grid.stride
        return ((sides << stride) | (sides >> stride)) & self.grid.cells
