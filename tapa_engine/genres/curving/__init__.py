"""Curving Road."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.curving.recipe import RECIPE
from tapa_engine.genres.curving.roads import TwoTurns
from tapa_engine.genres.curving.sightlines import SeenRoads
from tapa_engine.genres.headings import WHITES
from tapa_engine.notation.codecs import BitCodec
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import MIRROR, Notation
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule

MOST_CIRCLES_LISTED = 250


def rules(puzzle: Puzzle) -> list[Rule]:
    roads = (TwoTurns if len(puzzle.clues) <= MOST_CIRCLES_LISTED else SeenRoads)(puzzle)
    return [Givens(puzzle), roads, *scatter_rules(puzzle, roads)]


GENRE = Genre(
    id="curving",
    rules=rules,
    notation=Notation(
        codec=BitCodec(("circle",)),
        symbols={"o": "circle"},
        spellings={"1": "o"},
        host=MIRROR,
        file=FileForm({"1": "o"}),
    ),
    making=Making(RECIPE, ratings=(1.1, 1.55)),
    heading=WHITES,
    example="6/6/l02805g0",
)
