"""Golem Grad."""

from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.golemgrad.paths import snake_paths
from tapa_engine.genres.golemgrad.recipe import RECIPE
from tapa_engine.genres.golemgrad.snakes import Snakes
from tapa_engine.genres.headings import ISLANDS
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.notation.file_form import FileForm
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
    """Draws one way to cut the wall into snakes, once the puzzle is solved."""

    def figures(self, marks: Marks, solved: bool) -> str:
        paths = snake_paths(self.grid, self.given.on, marks.on) if solved else None
        snakes = "".join(trail(path, "on-wall") for path in paths or ())
        return snakes + super().figures(marks, solved)


GENRE = Genre(
    id="golemgrad",
    rules=rules,
    notation=Notation(
        codec=HEX.spelling({"0": ("circle",)}),
        numbers=numbers_from(1),
        hidden="?",
        symbols={"o": "circle"},
        host=MIRROR,
        file=FileForm({"0": "o"}, has_lines=True),
    ),
    marking=SnakesOnAWin,
    making=Making(RECIPE, (6, 7, 8, 9, 10), oblongs=(), ratings=(1.9, 2.45)),
    heading=ISLANDS,
    example="6/6/m0h0903m0l0k50",
)
