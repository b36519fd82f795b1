"""Hamle."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.hamle.marking import Moving
from tapa_engine.genres.hamle.moves import Moves
from tapa_engine.genres.hamle.recipe import RECIPE
from tapa_engine.genres.headings import MORE
from tapa_engine.notation.notation import Notation
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Moves(puzzle), *scatter_rules(puzzle)]


GENRE = Genre(
    id="hamle",
    rules=rules,
    notation=Notation(numbers=range(1, 100), frame="circle"),
    marking=Moving,
    making=Making(RECIPE, ratings=(1.4, 1.75)),
    heading=MORE,
    example="6/6/j1k2g12i1g4j11j4j4",
)
