"""Hitori."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WHITES
from tapa_engine.genres.hitori.recipe import RECIPE
from tapa_engine.genres.hitori.repeats import NoRepeats
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import EVERY_CELL
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    repeats = NoRepeats(puzzle)
    return [repeats, *scatter_rules(puzzle, repeats)]


GENRE = Genre(
    id="hitori",
    rules=rules,
    notation=Notation(
        codec=EVERY_CELL, numbers=range(1296), hidden="?", fills_cells=True, host=PUZZ_LINK
    ),
    making=Making.in_full(RECIPE, ratings=(1.5, 1.9)),
    heading=WHITES,
    example="6/6/653425115462124353452365641235236241",
)
