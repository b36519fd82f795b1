"""Nurimisaki."""

from collections.abc import Iterable

from tapa_engine.board.directions import at_least, seen_from
from tapa_engine.board.grid import Bitboard, Cell, bits
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.setters.clues import Clues, ClueSetter
from tapa_engine.genre import Draft, Genre, Making
from tapa_engine.genres.nurimisaki.capes import Capes, OnlyCirclesAreCapes
from tapa_engine.genres.phrases import WHITES
from tapa_engine.guide import Guide
from tapa_engine.notation.notation import PUZZ_LINK, Notation, numbers_from
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools


def landscape(puzzle: Puzzle) -> list[Rule]:
    pools = (NoPools(puzzle, shaded=colour) for colour in (True, False))
    return [*pools, Routed(puzzle, shaded=False)]


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), Capes(puzzle), OnlyCirclesAreCapes(puzzle), *landscape(puzzle)]


class Setter(ClueSetter):
    """Every cape has a circle. The layout says which of them show their numbers."""

    open_clues = False
    clue_percent = 17
    shade_percent = 42
    patience = 2
    thin_percent = 30
    flip_percent = 80
    search_percent = 30

    def answer_rules(self, board: Puzzle) -> list[Rule]:
        return landscape(board)

    def first_layout(self) -> Bitboard:
        return self.sprinkled(self.grid.cells, 70)

    def moved_layout(self, board: Puzzle, layout: Bitboard, place: int) -> Bitboard:
        return layout ^ self.grid.around(place)

    def kept(self, layout: Bitboard, clues: Clues) -> int:
        return layout

    def thinned(self, board: Puzzle, layout: Bitboard) -> Bitboard:
        return layout & ~self.grid.around(self.stream.bit(layout))

    def clues(self, board: Puzzle, answer: Bitboard, layout: Bitboard, old: Clues) -> Clues:
        grid, white = self.grid, self.grid.cells ^ answer
        clues: dict[Cell, Clue] = {}
        for cape in bits(white & ~at_least(grid, white)[1]):
            cell = grid.cell(cape)
            clues[cell] = (1 + seen_from(grid, cell, white) if cape & layout else None,)
        return clues

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        return (len(draft.puzzle.clues) - self.most_clues,)


_LESSONS = """
Cape: 6/6/l3g.g3p3j.o ....../....../....../....../....../......
Avoid 2×2: 6/6/l3g.g3p3j.o ######/.....#/...#.#/..#.xx/...#.x/......
No dead end: 6/6/l3g.g3p3j.o ######/.....#/...#.#/..#.xx/...#../......
Dead end: 6/6/l3g.g3p3j.o #...#./.....#/....../....../....../......
Way out: 6/6/l3g.g3p3j.o ######/...#.#/.x.#x#/..#.xx/.#.##x/..xxxx
Enclosed: 6/6/l3g.g3p3j.o ....#./.....#/....../....../....../......
No room to turn: 6/6/l3g.g3p3j.o #...##/.....#/....../....../....../......
Way through the square: 6/6/i2s4g.j4i3h2j ##...#/xxx#.#/x#xxx./x.#x##/.#xx.#/#.x###
Cape directions: 6/6/l3g.g3p3j.o ######/.....#/....../....../....../......
Ways through: 6/6/.h.g3g.zg6j6g ..#.x./...#x#/....x#/...#x#/xxxxx./...#.#
Somewhere in the square: 6/6/i4l.j.r.g.k xxx.##/x###.x/xx#.#x/#xxxxx/...#.#/...###
Ways out: 6/6/.i2j2n4i2m6k .###.x/x...#x/x...#x/.#.#.x/#...#x/.xxxxx
Two routes: 6/6/l3j2o2h2g.o ##..../.xx#../#...../....../.#..../......
Paths out: 6/6/j3l.h.t.g3g.h .....#/....../....../....../....../#.....
Two together: 6/6/l3g.g3p3j.o #...##/.....#/....../....../....../......
Sealed: 6/6/m.g4g4h2j.v ##.###/x.#.#./x#.x#x/x.#x#x/x#xxxx/xxx###
Unreachable: 6/6/l3g.g3p3j.o ....#./.....#/....../....../....../......
Bridge: 6/6/4j.o3i2m2h.k .#.xx./xxx..#/x##.../x.##.x/###.#x/.xxxxx
One careful try: 6/6/l3g.g3p3j.o ######/.....#/....../....../....../......
Long try: 6/6/l3g.g3p3j.o ....../....../....../....../....../......
Either way: 6/6/i4l.j.r.g.k xxx.##/x#.#../x...../.....x/...#../...###
Tries within a try: 6/6/l3g.g3p3j.o #...##/.....#/....../....../....../......
"""

GENRE = Genre(
    id="nurimisaki",
    name="Nurimisaki",
    rules=rules,
    notation=Notation(numbers=numbers_from(2), hidden="?o", frame="circle", host=PUZZ_LINK),
    making=Making(Setter),
    guide=Guide(
        summary="The circles are the only dead ends.",
        rules=(
            "The white cells stay in one piece, and no 2×2 square is all shaded or all white.",
            "A circle is a cape: a white cell with exactly one white neighbour. Every other white "
            "cell has at least two.",
            "A number is the length of the white line that starts at its cape, the cape included.",
        ),
        heading=WHITES,
        example="6/6/l3g.g3p3j.o",
        tips=(
            "A large number often fits in only one direction.",
            "A white cell without a circle needs a way in and a way out.",
        ),
        lessons=_LESSONS,
    ),
)
