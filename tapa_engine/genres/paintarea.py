"""Paint Area."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import noise
from tapa_engine.generator.parts.layouts import at_each_place, spread_clues
from tapa_engine.generator.parts.painting import painted
from tapa_engine.generator.parts.styles import NO_ZEROS, ONE_REPEATED_NUMBER
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.phrases import WALLS
from tapa_engine.guide import Guide
from tapa_engine.marking.whole_rooms import WHOLE_ROOMS, RoomShading
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import DIGIT
from tapa_engine.recipe import Aim, Studio, Style
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.counts import NeighbouringCounts, clue_quotas
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.one_colour_rooms import OneColourRooms
from tapa_engine.rules.regions.pools import NoPools


def rules(puzzle: Puzzle) -> list[Rule]:
    grid = puzzle.grid
    quotas = clue_quotas(puzzle, lambda clue, number: (grid.beside(clue), number))
    return [
        OneColourRooms(puzzle),
        NeighbouringCounts(puzzle, quotas),
        *(NoPools(puzzle, shaded=colour) for colour in (True, False)),
        Routed(puzzle),
    ]


def _shaded_beside(studio: Studio, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
    return ((answer & studio.grid.beside(studio.grid.bit(*cell))).bit_count(),)


RECIPE = replace(
    painted(
        rules,
        start=(spread_clues, noise(60)),
        clues=at_each_place(_shaded_beside),
        aims=(
            Aim(traits.clues, 0, 9, drift=10),
            Aim(traits.rooms, 72, 80, drift=-18),
            Aim(traits.rooms_up_to(2), 86),
            Aim(traits.zeros, 0, 10),
        ),
        styles=(
            NO_ZEROS,
            ONE_REPEATED_NUMBER,
            Style("many ones", [Aim(traits.ones, 50, firm=True)]),
        ),
    ),
    clues_are_white=False,
)


_LESSONS = """
Avoid 2×2: 6/6/uvtvvib6ntsqb2d2a2j3j1a3b ....../....../....../.....#/...#.#/.#####
Count reached: 6/6/uvtvvib6ntsqb2d2a2j3j1a3b ....../....../....../.....#/..x#x#/.#####
All needed: 6/6/uvtvvib6ntsqb2d2a2j3j1a3b ....../....../....../....../....../......
Way out: 6/6/uvtvvib6ntsqb2d2a2j3j1a3b x#x#../x.x.../x##.../x#x#.#/xxx#x#/x#####
Enclosed: 6/6/rnvtskdsrhunb2a202h1c3p ####x./#xx#.x/##x#x./#x.xx./#...../#.....
Shared cells: 6/6/vuvuterjptfla2c2b1l4a1g1d ....#x/#...##/#..#.x/#.#x##/#x###x/xx#x##
Ways to count: 6/6/uvtvvib6ntsqb2d2a2j3j1a3b .#..../....../..#.../x#.#.#/xxx#x#/x#####
Two at once: 6/6/uvtvvib6ntsqb2d2a2j3j1a3b ....../....../..#.../x#.#.#/xxx#x#/x#####
Somewhere in the square: 6/6/uvtvvib6ntsqb2d2a2j3j1a3b x#x#../x#x#x./x####./x#x#x#/xxx#x#/x#####
Ways out: 6/6/vffds4ffencv1b3l3h3j ..#x#./...#../....../....../....../......
Two routes: 6/6/ifvuvafvcauug1zb ....../..x.../.x#x../.x#x../#x#.../##....
Paths out: 6/6/cr9tjsnv7vqfb21t2d2f ##x.../x#..../....../#...../....../......
Two together: 6/6/uvtvvib6ntsqb2d2a2j3j1a3b x#x#../x#x#x./x####./x#x#x#/xxx#x#/x#####
Sealed: 6/6/7v7ntdtbn0nv1j2a3d2f21a1g ######/x#x#x#/####x#/#xx#x#/#x###x/xxxxx.
Unreachable: 6/6/rnvtskdsrhunb2a202h1c3p ..##x./...#.x/...#x./...xx./....../......
Bridge: 6/6/uvutv9vmlp6sj4b1v ....##/.x.#x#/..x###/..#xx#/..#x#x/..###x
One careful try: 6/6/uvtvvib6ntsqb2d2a2j3j1a3b ....../....../..#.../x#.#.#/xxx#x#/x#####
Long try: 6/6/4r9trsnv7vqfb2f3f2a1e2d2f ....../....#./..###./....../....../......
Either way: 6/6/uvtvvib6ntsqb2d2a2j3j1a3b ....../....../..#.../x#.#.#/xxx#x#/x#####
Tries within a try: 6/6/uvtvvib6ntsqb2d2a2j3j1a3b ....../....../..#.../x#.#.#/xxx#x#/x#####
"""

GENRE = Genre(
    id="paintarea",
    name="Paint Area",
    rules=rules,
    notation=Notation(codec=DIGIT, numbers=range(5), hidden="?", rooms=True, host=PUZZ_LINK),
    marking=RoomShading,
    words=WHOLE_ROOMS,
    making=Making(RECIPE),
    guide=Guide(
        summary="Paint whole rooms into one wall.",
        rules=(
            "Shade whole rooms to build one wall, joined side to side.",
            "No 2×2 square is all shaded, or all white.",
            "A number is how many of the four cells beside it are shaded. It may be shaded itself.",
        ),
        heading=WALLS,
        example="6/6/uvtvvib6ntsqb2d2a2j3j1a3b",
        tips=(
            "Start with a 0 or a 4, or a number that needs all of its neighbours.",
            "A room that fills three cells of a 2×2 square has the opposite colour to the fourth.",
        ),
        lessons=_LESSONS,
    ),
)
