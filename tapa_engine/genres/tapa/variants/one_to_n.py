"""Tapa 1-n."""

from dataclasses import replace

from tapa_engine.board.grid import Bit, Bitboard, bits
from tapa_engine.genres.tapa.notation import TapaNotation
from tapa_engine.genres.tapa.setters.deriving import DerivingSetter
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.distinct_totals import DistinctTotals
from tapa_engine.rules.regions.pools import pool_makers

SHUFFLES = 600


class Setter(DerivingSetter):
    """Every answer with totals 1 to n is a staircase with its rows and columns shuffled."""

    clue_percent = (20, 16, 12)

    def first_answer(self, layout: Bitboard) -> Bitboard:
        grid = self.grid
        answer = grid.mask((row, col) for row, col in grid.all_cells() if col <= row)
        for _ in range(SHUFFLES):
            swapped = self._swapped(answer, self.stream.bit(grid.cells))
            if self._faults(swapped) <= self._faults(answer):
                answer = swapped
                if self.is_valid(answer):
                    break
        return answer

    def varied_answer(self, answer: Bitboard, spot: Bit) -> int:
        for _ in range(8):
            if self.is_valid(swapped := self._swapped(answer, spot)):
                return swapped
        return 0

    def layout_for(self, answer: Bitboard, preferred: int) -> Bitboard:
        white, layout = self.grid.cells ^ answer, 0
        spare = white & ~preferred
        for bit in [*bits(preferred), *(self.stream.bit(spare) for _ in range(6))]:
            if (pair := self.pair(bit)) & white == pair:
                layout |= pair
        while layout.bit_count() > self.most_clues:
            layout ^= self.pair(self.stream.bit(layout))
        return layout

    def _swapped(self, answer: Bitboard, spot: Bit) -> int:
        """Exchange the spot's row, or its column, with another."""
        grid = self.grid
        across = self.stream.percent(50)
        low, high = sorted((grid.cell(spot)[not across], self.stream.below(grid.rows)))
        line = grid.row(low) if across else grid.column(low)
        distance = (high - low) * (grid.stride if across else 1)
        differing = (answer ^ answer >> distance) & line
        return answer ^ differing ^ differing << distance

    def _faults(self, answer: Bitboard) -> int:
        pooled = pool_makers(self.grid, answer) & answer
        return pooled.bit_count() + len(list(self.grid.groups(answer)))


_LESSONS = """
Zero: 5/5/qa8m2g01h ...../...../...../...../.....
Saturated: 6/6/m7g8ialn2ia9g3m ....../....../....../....../....../......
Ring agree: 6/6/1a8h32malhabn7hbnm ....../....../....../....../....../......
Avoid 2×2: 6/6/1a8h32malhabn7hbnm ..#x../#x####/#.#.../#x#.../#.#.../###...
Total taken: 6/6/1a8h32malhabn7hbnm ..#x../#x####/#.#x.#/#x##x#/#.#x../####.#
Nested lines: 6/6/2malha8t7hae2k ....../.#.#../....../....##/.#..x./....##
Shared cells: 6/6/m6la8ka9j2p ####../#...../#...../...#../...#../......
Sealed: 6/6/paeh6nafh7p #x.xxx/##x#.#/#.x#x#/####.#/#.xxx#/######
Unreachable: 8/8/qbniaekafzi7kaei2n
  ..#x#.##/..x.#xx./..#x#.##/...x#x#x/....###./...x#.#x/....#x#./....x.xx
Bridge: 6/6/m6la8ka9j2p ####../#.xx../##.#../#x.#../#.x#../xxxx..
Clue patterns: 6/6/la8ja8maeh7s ....../....../....../....../....../......
Somewhere in the square: 6/6/1a8h32malhabn7hbnm ..#.../#...../....../....../....../......
Totals left: 6/6/la8ja8maeh7s ######/.xx#x./x###x#/x.x#.#/x#####/x.....
One careful try: 6/6/m6la8ka9j2p #####./#.xx../##.#../#x.#../#.x#../xxxx..
Long try: 6/6/1a8h32malhabn7hbnm ....../....../....../....../....../......
Either way: 6/6/1a8h32malhabn7hbnm ....../....../....../....../....../......
Tries within a try: 6/6/1a8h32malhabn7hbnm ....../....../....../....../....../......
"""

GENRE = replace(
    variant(
        "tapa-1n",
        "Tapa 1-n",
        "No two rows have the same number of shaded cells, and no two columns do.",
        lambda puzzle: [DistinctTotals(puzzle)],
        Setter,
        summary="Every row has a different total, and every column.",
        example="6/6/1a8h32malhabn7hbnm",
        tip="Of any two rows, the fuller is shaded wherever the other is. So are columns.",
        lessons=_LESSONS,
    ),
    notation=TapaNotation(square=True),
)
