"""Diagonal Neighbors Tapa."""

from collections.abc import Iterator

from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.difficulty import EASY
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import variant_recipe
from tapa_engine.rules.protocol import Deduction, FullBoard, Rule, Violation
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name

_ALONE = "The shaded cell at {cells} has none diagonally next to it."
LAST_DIAGONAL = Technique(
    "Last diagonal",
    EASY,
    45,
    "A shaded cell with one diagonal neighbour left shades it.",
    "{cells} needs a shaded cell diagonally next to it, and only {it} is left, so that is shaded.",
)
NO_DIAGONAL = Technique(
    "No diagonal",
    EASY,
    46,
    "A cell whose diagonal neighbours are all white is white too.",
    "Every cell diagonally next to {cells} is white, so it is white too.",
    _ALONE,
)


class DiagonalNeighbours(Rule):
    """A deduction's `cells` is the cell that needs a diagonal neighbour."""

    techniques = (LAST_DIAGONAL, NO_DIAGONAL)
    name = "diagonal neighbour"

    def check(self, board: FullBoard) -> Iterator[Violation]:
        for row, col in sorted(board.shaded):
            if not any(
                (row + down, col + right) in board.shaded for down in (-1, 1) for right in (-1, 1)
            ):
                yield Violation(
                    self.name, _ALONE.format(cells=cell_name((row, col))), ((row, col),)
                )

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        possible, stride = self.grid.cells & ~off, self.grid.stride
        a, b = possible << stride + 1, possible << stride - 1
        c, d = possible >> stride + 1, possible >> stride - 1
        some, several = a | b | c | d, a & b | c & d | (a | b) & (c | d)
        deductions = [
            Deduction(0, bit & ~on, self, NO_DIAGONAL, 0, 0, bit) for bit in bits(possible & ~some)
        ]
        for bit in bits(on & some & ~several & ~self._diagonals(on)):
            deductions.append(
                Deduction(self._diagonals(bit) & possible, 0, self, LAST_DIAGONAL, 0, 0, bit)
            )
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        return found.cells & on | self._diagonals(found.cells) & off

    def _diagonals(self, mask: Bitboard) -> int:
        sides, stride = mask << 1 | mask >> 1, self.grid.stride
        return (sides << stride | sides >> stride) & self.grid.cells


RECIPE = variant_recipe()


_LESSONS = """
Zero: 6/6/3m7h1ga9ka7l4h10k ....../....../....../....../....../......
Saturated: 6/6/3m7h1ga9ka7l4h10k ....../....../....../....../xx..../.x....
Ring agree: 6/6/a7j2gagmabj7m5g1j1 ....../....../....../....../....../......
Avoid 2×2: 6/6/a7j2gagmabj7m5g1j1 .##.../#.x##./###.#./.#.##./x###../.x....
Last diagonal: 6/6/a7j2gagmabj7m5g1j1 .##.../#.x##./###.#./x#.##./x###../.x....
No diagonal: 6/6/3j1iagiaan5i6i3j1 .#.#../##...x/..###x/#xx#.x/##.##x/.###x.
Shared cells: 6/6/3j1iagiaan5i6i3j1 .#..../##..../....../....../##..../.#....
Sealed: 8/8/i1ga7p4hbmoaljabo4h5p1g1i
  xxx.x.xx/x#xx#x#x/.##.####/##x#x.x#/#x.#####/####.x#./x#xxxx##/.x.x.##x
Unreachable: 6/6/3i0i6a8va84i1i3 .##x.x/##..xx/x###x./##x.#x/x#..##/x.x.#.
Bridge: 6/6/1p3g3g6i3gabm31k .#...x/xx###./x.#.#./x.#.xx/xx###./.#.x##
Clue patterns: 6/6/ia8g21zh22ga8i ....../....#./....../....../.#..../......
Somewhere in the square: 6/6/a7j2gagmabj7m5g1j1 ....../....../.##.../.#.#../.###../......
One careful try: 6/6/ja7g1ka8p4k2ga7j xx..../.##.../.x#.##/###x#./x#x##./x.##xx
Long try: 6/6/a7j2gagmabj7m5g1j1 ....../....../....../....../....../......
Either way: 6/6/ia8g21zh22ga8i ....../....#./....../....../.#..../......
Tries within a try: 6/6/ia8g21zh22ga8i ....../....#./....../....../.#..../......
"""

GENRE = variant(
    "tapa-diagonal",
    "Diagonal Neighbors Tapa",
    "Every shaded cell has at least one shaded cell diagonally next to it.",
    lambda puzzle: [DiagonalNeighbours(puzzle)],
    RECIPE,
    summary="Every shaded cell touches another at a corner.",
    example="6/6/a7j2gagmabj7m5g1j1",
    tip="Watch the edges, where a cell has two diagonal neighbours, and the corners, with one.",
    lessons=_LESSONS,
)
