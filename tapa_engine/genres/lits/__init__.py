"""LITS."""

from dataclasses import replace

from tapa_engine.board.puzzle import Place, Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import SHAPES
from tapa_engine.genres.lits.marking import LetteredPieces
from tapa_engine.genres.lits.recipe import RECIPE
from tapa_engine.genres.lits.rooms import Tetrominoes
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.words.say import Say


def rules(puzzle: Puzzle, count: int = 1) -> list[Rule]:
    return [NoPools(puzzle), Tetrominoes(puzzle, count), Joined(puzzle)]


GENRE = Genre(
    id="lits",
    rules=rules,
    notation=Notation(
        place=Place.NOWHERE,
        rooms=True,
        fills_cells=True,
        refused_flags={"d": Say("lits.obsolete-encoding")},
        host=PUZZ_LINK,
        file=FileForm(has_walls=True),
    ),
    marking=LetteredPieces,
    making=replace(Making.in_full(RECIPE, ratings=(2.2, 2.75)), fewest_steps=1),
    heading=SHAPES,
    example="6/6/oti4h932jtsg",
)
