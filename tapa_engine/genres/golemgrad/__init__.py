"""Golem Grad."""

from collections.abc import Iterable

from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import Bitboard, bits
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.generator.setters.clues import Clues
from tapa_engine.generator.setters.islands import IslandSetter
from tapa_engine.genre import Draft, Genre, Making
from tapa_engine.genres.golemgrad.paths import cut, snake_paths
from tapa_engine.genres.golemgrad.snakes import Snakes
from tapa_engine.genres.phrases import ISLANDS, WALL_RULE
from tapa_engine.guide import Guide
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.notation.glyphs import trail
from tapa_engine.notation.notation import MIRROR, Notation, numbers_from
from tapa_engine.notation.number_codecs import HEX
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.islands import stated_size
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.rules.regions.reaching_islands import ReachingIslands


def rules(puzzle: Puzzle) -> list[Rule]:
    return [
        Givens(puzzle, shaded=puzzle.cells_with("circle")),
        ReachingIslands(puzzle, stated_size, clueless=True),
        NoPools(puzzle),
        Joined(puzzle),
        Snakes(puzzle),
    ]


class SnakesOnAWin(IslandSizes):
    def figures(self, marks: Marks, solved: bool) -> str:
        paths = snake_paths(self.grid, self.given.on, marks.on) if solved else None
        return "".join(trail(path, "on-wall") for path in paths or ()) + super().figures(
            marks, solved
        )


class Setter(IslandSetter):
    """Every dead end has a circle, and others are added until the wall can be cut."""

    thin_percent = 30
    shade_percent = 56
    clue_percent = 15
    largest_island = 12

    def thinned(self, board: Puzzle, layout: Bitboard) -> Bitboard:
        return layout ^ self.stream.bit(layout)

    def clues(self, board: Puzzle, answer: Bitboard, layout: Bitboard, old: Clues) -> Clues | None:
        grid = self.grid
        was = grid.mask(cell for cell, clue in old.items() if clue == ("circle",))
        if not (circles := self._circles(answer, was & answer)):
            return None
        numbers = super().clues(board, answer, layout & ~was, old) or {}
        if self.sharpening:
            clued = grid.flood(layout & ~was & ~answer, grid.cells ^ answer)
            numbers = {cell: clue for cell, clue in numbers.items() if grid.bit(*cell) & clued}
        return {**numbers, **dict.fromkeys(grid.cells_of(circles), ("circle",))}

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        yield from super().shortfalls(draft)
        yield (draft.layout & draft.answer).bit_count() - self.share(22)

    def _circles(self, wall: Bitboard, old: int) -> int:
        grid, stream = self.grid, self.stream
        dead_ends = wall & ~at_least(grid, wall)[1]
        if not old:
            return next(filter(None, (self._ends_of_a_cut(wall) for _ in range(20))), 0)
        nearby = grid.around(grid.around(self.aim)) & wall & ~dead_ends
        for attempt in range(stream.below(4) // 3, 12):
            circles = old | dead_ends
            for _ in range(2 * bool(attempt) - circles.bit_count() % 2):
                circles ^= stream.bit(nearby & circles if stream.percent(50) else nearby)
            if cut(grid, circles, wall):
                return circles
        return 0

    def _ends_of_a_cut(self, wall: Bitboard) -> int:
        """Each snake starts from a dead end and runs for as long as it can."""
        grid, stream, ends = self.grid, self.stream, 0
        while wall:
            head = tail = stream.bit(wall & ~at_least(grid, wall)[1] or wall)
            wall ^= head
            while onward := grid.beside(head) & wall:
                stranded = [bit for bit in bits(onward) if not grid.beside(bit) & wall]
                head = stranded[0] if stranded else stream.bit(onward)
                wall ^= head
            if head == tail:
                return 0
            ends |= head | tail
        return ends


_LESSONS = """
Island complete: 6/6/m0h0903m0l0k50 x....x/....../....../....../#....#/xxxx..
Islands apart: 6/6/0g0j3h30j0h03h0q8 ...#../....../..#.../....../....../..xxx.
Island too large: 6/6/j0g5l0h06i2g0k202g0h x....x/...xxx/..##../.x#.#./..#x#./....#x
Avoid 2×2: 6/6/m0h0903m0l0k50 x....x/....../....../....../####.#/xxxx..
No dead end: 6/6/m0h0903m0l0k50 x....x/....../....../..x.x./####.#/xxxx..
One way out: 6/6/m0h0903m0l0k50 .....x/....../....../....../....../......
Dead end: 6/6/m0h0903m0l0k50 ....../....../....../....../....../......
Way out: 6/6/m0h0903m0l0k50 .....x/....../....../....../....../...x..
Enclosed: 6/6/m0h0903m0l0k50 xx.xx./x...../....../#.x.../....../x.x...
Corner cell: 6/6/g20h2q0j0m0005h x...../###.../#x..../#...../....../......
Room to grow: 6/6/m0h0903m0l0k50 x....x/..#x../..##../#xx.x./####.#/xxxx..
Follow the snakes: 6/6/m0h0903m0l0k50 xxxxxx/..#x../..###./#xx.x./####.#/xxxx..
Island shapes: 6/6/m0h0903m0l0k50 .....x/....../....../....../.....#/...x..
Ways to grow: 6/6/m0h0903m0l0k50 x....x/....../....../....../####.#/xxxx..
Somewhere in the square: 6/6/i0l40g0i00q40g6h ....../....../#...../.x#..#/xx#x../..#.xx
Ways out: 6/6/g0l6h0i0h4i300g5j0j ....../.#..../x...../....../....../......
Ways through: 6/6/g20h2q0j0m0005h x..##./###x#x/#x#.#./#....x/....../......
Two together: 6/6/m0h0903m0l0k50 .....x/....../....../....../.....#/...x..
Sealed: 6/6/h05j40l0k1g0h60i0i ##...x/#x..xx/#xx#.#/####.#/.xx..#/##.xxx
Unreachable: 6/6/m0h0903m0l0k50 xx.xx./x...../....../#.x.../....../x.x...
Bridge: 6/6/m0h0903m0l0k50 ....../....../....../....../....../......
One careful try: 6/6/m0h0903m0l0k50 x....x/....../....../....../.....#/...x..
Long try: 6/6/m0h0903m0l0k50 x....x/....../....../....../#....#/.xxx..
Either way: 6/6/m0h0903m0l0k50 x....x/....../....../....../.....#/...x..
Tries within a try: 6/6/m0h0903m0l0k50 x....x/....../....../....../.....#/...x..
"""

GENRE = Genre(
    id="golemgrad",
    name="Golem Grad",
    rules=rules,
    notation=Notation(
        codec=HEX.spelling({"0": ("circle",)}),
        numbers=numbers_from(1),
        hidden="?",
        symbols={"o": "circle"},
        host=MIRROR,
    ),
    marking=SnakesOnAWin,
    making=Making(Setter),
    guide=Guide(
        summary="A Nurikabe whose wall is made of snakes.",
        rules=(
            f"{WALL_RULE} Circles are part of it.",
            "An island of white cells holds one clue or none. A number is its size, and a ? any "
            "size.",
            "The wall can be cut into snakes: paths with a circle at each end and none between. "
            "Snakes may touch, and you need not draw them.",
        ),
        heading=ISLANDS,
        example="6/6/m0h0903m0l0k50",
        tips=(
            "Only a circle can be a dead end of the wall.",
            "An island need not have a number, so a cell out of all reach may still be white.",
        ),
        lessons=_LESSONS,
    ),
)
