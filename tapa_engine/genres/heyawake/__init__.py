"""Heyawake."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WHITES
from tapa_engine.genres.heyawake.recipe import RECIPE
from tapa_engine.notation.notation import PUZZ_LINK, ROOM_NUMBERS
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.counting.fillings import Limits
from tapa_engine.rules.counting.room_numbers import RoomNumbers
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.crossings import OneBorderAtMost


def apart(grid: Grid, room: Bitboard, shaded: Bitboard) -> Bitboard:
    """The cells of a room that touch none of its shading."""
    return room & ~grid.beside(shaded)


def rules(puzzle: Puzzle) -> list[Rule]:
    spans = OneBorderAtMost(puzzle)
    numbers = RoomNumbers(
        puzzle, growth=apart, limits=Limits(puzzle.grid, shaded_run=1), lines=[spans]
    )
    return [numbers, spans, *scatter_rules(puzzle, spans, *numbers.fillings)]


GENRE = Genre(
    id="heyawake",
    rules=rules,
    notation=replace(ROOM_NUMBERS, host=PUZZ_LINK),
    making=Making.in_full(RECIPE, ratings=(1.8, 2.25)),
    heading=WHITES,
    example="6/6/222ab9007gvu13h01i",
)
