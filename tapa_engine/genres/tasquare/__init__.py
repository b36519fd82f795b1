"""Tasquare."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import SHAPES
from tapa_engine.genres.tasquare.recipe import RECIPE
from tapa_engine.genres.tasquare.squares import SomeSquareBeside, Squares
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import PUZZ_LINK, Notation, numbers_from
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.counting.group_totals import GroupTotals
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    clues: list[Rule] = [Givens(puzzle), GroupTotals(puzzle), SomeSquareBeside(puzzle)]
    return [*clues, Squares(puzzle), Joined(puzzle, shaded=False)]


GENRE = Genre(
    id="tasquare",
    rules=rules,
    notation=Notation(
        numbers=numbers_from(1),
        hidden="?",
        frame="square",
        host=PUZZ_LINK,
        file=FileForm(one_grid=True),
    ),
    making=Making(RECIPE, fewest_steps=1, ratings=(1.3, 1.9)),
    heading=SHAPES,
    example="6/6/h2g2h1n2h3n1k11",
)
