"""Paint Area."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import noise
from tapa_engine.generator.parts.layouts import at_each_place, spread_clues
from tapa_engine.generator.parts.painting import painted
from tapa_engine.generator.parts.styles import NO_ZEROS, on_request, one_repeated_number
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WALLS
from tapa_engine.marking.whole_rooms import RoomShading
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import DIGIT
from tapa_engine.recipe import Aim, Context, Style
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.counts import NeighbouringCounts, clue_quotas
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.one_colour_rooms import OneColourRooms
from tapa_engine.rules.regions.pools import NoPools


def rules(puzzle: Puzzle) -> list[Rule]:
    return [
        OneColourRooms(puzzle),
        NeighbouringCounts(puzzle, clue_quotas(puzzle, Grid.beside)),
        NoPools(puzzle),
        NoPools(puzzle, shaded=False),
        Routed(puzzle),
    ]


def _shaded_beside(context: Context, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
    return ((answer & context.grid.beside(context.grid.bit(*cell))).bit_count(),)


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
            on_request(one_repeated_number([(1,)], [(2,)])),
            Style("many ones", [Aim(traits.ones, 50, firm=True)]),
        ),
    ),
    clues_are_white=False,
)


GENRE = Genre(
    id="paintarea",
    rules=rules,
    notation=Notation(codec=DIGIT, numbers=range(5), hidden="?", rooms=True, host=PUZZ_LINK),
    marking=RoomShading,
    making=Making(RECIPE, ratings=(1.9, 2.55)),
    heading=WALLS,
    example="6/6/uvtvvib6ntsqb2d2a2j3j1a3b",
)
