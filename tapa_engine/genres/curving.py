"""Curving Road."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from tapa_engine.board.grid import Bit, Bitboard, Grid, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.generator.setters.scatters import grow_scatter
from tapa_engine.generator.setters.solving import SolvingSetter
from tapa_engine.genre import Draft, Genre, Making
from tapa_engine.genres.phrases import SCATTER_RULE, WHITES
from tapa_engine.guide import Guide
from tapa_engine.notation.codecs import BitCodec
from tapa_engine.notation.notation import MIRROR, Notation
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.placements.two_at_once import SharedChoice
from tapa_engine.rules.protocol import Deducer, FullBoard, Rule, Violation
from tapa_engine.rules.regions.forbidden import Banned, NotAll
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.wording import names

FEW_CIRCLES = 30
"""Up to here, trying every pair is quicker than deduction the pairs that could meet."""


BLOCK_THE_ROAD = Technique(
    "Block the road",
    EASY,
    30,
    "A road between two circles that has one cell left must be blocked there.",
    "A road with fewer than two turns would join the circles at {at}, so {result}.",
    "A white road with fewer than two turns joins the circles at {at}.",
)


WHERE_TO_BLOCK = by_cases(
    "Where to block",
    "A road between two circles needs a shaded cell. Picture each place for it, and see what those "
    "that work agree on.",
    "A road between the circles at {at} can be blocked in {count}",
)


class TwoTurns(NotAll):
    name = "two turns"
    about_clues = True
    techniques = (BLOCK_THE_ROAD,)
    case_techniques = (WHERE_TO_BLOCK,)

    def deducers(self) -> Sequence[Deducer]:
        return self, SharedChoice(self)

    def name_of(self, cells: Bitboard, clues: Bitboard) -> str:
        return f"a road between {names(self.grid, clues)}"

    def banned(self) -> list[Banned]:
        return _open_roads(self.grid, self.puzzle.clue_cells)

    def check(self, board: FullBoard) -> Iterator[Violation]:
        grid, circles, white = self.grid, self.puzzle.clue_cells, ~self.grid.mask(board.shaded)
        for first in bits(circles):
            if second := lowest(in_view(grid, first, white) & circles & -2 * first):
                road = next(r for r, _ in _roads(grid, first, second) if not r & ~white)
                message = BLOCK_THE_ROAD.contradiction.format(at=names(grid, first | second))
                yield Violation(self.name, message, grid.cells_of(first | road | second))

    def impossible_givens(self) -> Iterator[Violation]:
        circles = self.puzzle.clue_cells
        if touching := circles & self.grid.beside(circles):
            yield Violation(self.name, "the circle touches another", self.grid.cells_of(touching))


def in_view(grid: Grid, cells: Bitboard, white: Bitboard) -> Bitboard:
    """All that a road from the cells reaches with one turn or none."""
    return grid.in_line_with(grid.in_line_with(cells, white & grid.cells), white & grid.cells)


@lru_cache(maxsize=4)
def _open_roads(grid: Grid, circles: Bitboard) -> list[Banned]:
    """A road through a third circle is left out: it is blocked whenever its first part is."""
    few = circles.bit_count() <= FEW_CIRCLES
    return [
        road
        for first in bits(circles)
        for near in [circles if few else grid.beside(in_view(grid, first, ~circles))]
        for second in bits(near & circles & -2 * first)
        for road in _roads(grid, first, second)
        if not road[0] & circles
    ]


@lru_cache(maxsize=8192)
def _roads(grid: Grid, start: int, end: int) -> list[tuple[int, int]]:
    """The cells between two circles by each way with one turn or none, and the two circles."""
    circles, first, second = start | end, grid.cell(start), grid.cell(end)
    bends = dict.fromkeys([(first[0], second[1]), (second[0], first[1])])
    roads = (grid.rectangle(first, bend) | grid.rectangle(bend, second) for bend in bends)
    return [(road ^ circles, circles) for road in dict.fromkeys(roads)]


def rules(puzzle: Puzzle) -> list[Rule]:
    roads = TwoTurns(puzzle)
    return [Givens(puzzle), roads, *scatter_rules(puzzle, roads)]


class Setter(SolvingSetter):
    patience = 2

    def first_puzzle(self) -> tuple[Puzzle, int]:
        answer = grow_scatter(self.grid, 0, self.grid.cells, self.stream)
        return self._filled(0, answer), answer

    def changed(self, draft: Draft, spot: Bit) -> Puzzle:
        """A circle comes or goes. One that comes may drive out those that it would see."""
        _, answer, circles = draft
        if spot & circles:
            return self.with_symbols(circles ^ spot, "circle")
        if not spot & answer and self.stream.percent(50):
            return self._filled(circles & ~in_view(self.grid, spot, ~answer) | spot, answer)
        return self.with_symbols(circles & ~self.grid.beside(spot) | spot, "circle")

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        return (self.share(22) - draft.answer.bit_count(),)

    def _filled(self, circles: Bitboard, answer: Bitboard) -> Puzzle:
        while free := self.grid.cells & ~answer & ~in_view(self.grid, circles, ~answer):
            circles |= self.stream.bit(free)
        return self.with_symbols(circles, "circle")


_LESSONS = """
No touching: 6/6/l02805g0 .#..../....../....../....../....../......
Block the road: 6/6/l02805g0 ....../....../....../....../....../......
Shut in: 6/6/l02805g0 .#.#../.x.x#x/....../....x./....#./....x.
Diagonal chain: 6/6/l02805g0 .#.#.x/xxxx#x/#.#x.x/x.x#x#/....#./...xxx
Where to block: 6/6/l02805g0 ....../....../....../....../....../......
One or both: 6/6/l02805g0 .#.#.x/xxxx#x/#.#x.x/xxx#x#/....#./...xxx
Cases and chains: 6/6/l00l00ig .#.#.#/xxxxxx/.x#.#./..x#x#/...xxx/....#.
Two together: 6/6/l02805g0 ....../....../....../....../....../......
Long chain: 8/8/8gh088k014g8k
  x.#xx.#x/x#.xx#.x/xx#xx.#x/#x..x#.x/...x#xx#/.....x#./...x#xxx/.x#x.#.#
One careful try: 6/6/l02805g0 .#.#.x/xxxx#x/#.#x.x/xxx#x#/....#./...xxx
Long try: 6/6/l02805g0 .#..../....../....../....../....../......
Either way: 6/6/4p140g10 #x.#x./.x#.x#/...#x./...x../....../......
Tries within a try: 6/6/81c0144g ....x./....#./....x./#xx.../.x#.../#x.#x.
"""

GENRE = Genre(
    id="curving",
    name="Curving Road",
    rules=rules,
    notation=Notation(
        codec=BitCodec(("circle",)), symbols={"o": "circle"}, spellings={"1": "o"}, host=MIRROR
    ),
    making=Making(Setter),
    guide=Guide(
        summary="Every road between two circles turns twice.",
        rules=(
            f"{SCATTER_RULE} Circles stay white.",
            "No white road joins two circles in a straight line, or with only one turn.",
        ),
        heading=WHITES,
        example="6/6/l02805g0",
        tips=(
            "Shade a single cell between two circles, and both cells beside a diagonal pair.",
            "Each new dot may leave a road with only one cell to block it.",
        ),
        lessons=_LESSONS,
    ),
)
