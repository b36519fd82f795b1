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
from tapa_engine.words.say import Say


def rules(puzzle: Puzzle) -> list[Rule]:
    shaded_runs = ShortRuns(puzzle, longest=3)
    runs = [shaded_runs, ShortRuns(puzzle, longest=3, shaded=False)]
    numbers = RoomNumbers(puzzle, limits=Limits(puzzle.grid, shaded_run=3, white_run=3), lines=runs)
    squeezes = runs_two_short(shaded_runs), counts_with_one_left(numbers.quotas, shaded=True)
    return [numbers, *runs, Routed(puzzle, *squeezes)]


GENRE = Genre(
    id="aqre",
    rules=rules,
    notation=replace(
        ROOM_NUMBERS, refused_flags={"b": Say("aqre.borders-variant")}, host=PUZZ_LINK
    ),
    making=Making.in_full(RECIPE, ratings=(2.0, 2.7)),
    heading=WALLS,
    example="6/6/rq2i9a6r41u226g60215g",
)
