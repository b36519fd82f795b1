"""Nurimaze."""

from tapa_engine.board.puzzle import Clue, Marks, Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import TREES
from tapa_engine.genres.nurimaze.recipe import recipe
from tapa_engine.genres.nurimaze.route import MazeRoute
from tapa_engine.marking.whole_rooms import RoomShading
from tapa_engine.notation.codecs import BASE36
from tapa_engine.notation.glyphs import trail
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import DIGIT
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.connectivity.tree import NoLoops
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.one_colour_rooms import OneColourRooms
from tapa_engine.rules.regions.pools import NoPools

_SYMBOLS = {"s": "start", "g": "goal", "o": "circle", "t": "triangle"}
_TOKENS: dict[str, Clue] = {str(n): (name,) for n, name in enumerate(_SYMBOLS.values(), 1)}


def rules(puzzle: Puzzle) -> list[Rule]:
    maze = [NoPools(puzzle), NoLoops(puzzle), Routed(puzzle, shaded=False)]
    return [Givens(puzzle), OneColourRooms(puzzle), *maze, MazeRoute(puzzle)]


class RouteOnAWin(RoomShading):
    """Draws the route, once the puzzle is solved."""

    def figures(self, marks: Marks, solved: bool) -> str:
        if not solved:
            return ""
        white = set(self.grid.cells_of(self.grid.cells & ~marks.on))
        return trail(MazeRoute(self.puzzle).route(white), "route")


GENRE = Genre(
    id="nurimaze",
    rules=rules,
    notation=Notation(
        codec=DIGIT.spelling(_TOKENS, BASE36[5:]), symbols=_SYMBOLS, rooms=True, host=PUZZ_LINK
    ),
    marking=RouteOnAWin,
    making=Making(recipe(rules), ratings=(1.7, 2.1)),
    heading=TREES,
    example="6/6/pvrsuvrfnnul392g3c354715",
)
