"""Aqre."""

from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.aqre.recipe import RECIPE
from tapa_engine.genres.headings import WALLS
from tapa_engine.notation.notation import PUZZ_LINK, ROOM_NUMBERS
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.fillings import Limits
from tapa_engine.rules.counting.room_numbers import RoomNumbers
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.runs import ShortRuns
from tapa_engine.rules.squeezes import counts_with_one_left, runs_two_short


def rules(puzzle: Puzzle) -> list[Rule]:
    runs = [ShortRuns(puzzle, longest=3, shaded=colour) for colour in (True, False)]
    numbers = RoomNumbers(puzzle, limits=Limits(puzzle.grid, 3, 3), lines=runs)
    wall = Routed(puzzle, runs_two_short(runs[0]), counts_with_one_left(numbers.quotas, True))
    return [numbers, *runs, wall]


GENRE = Genre(
    id="aqre",
    rules=rules,
    notation=replace(ROOM_NUMBERS, refused_flags={"b": "the Borders variant"}, host=PUZZ_LINK),
    making=Making.in_full(RECIPE),
    heading=WALLS,
    example="6/6/rq2i9a6r41u226g60215g",
)
