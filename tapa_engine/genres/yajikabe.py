"""Yajikabe."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.formats.number_layers import ARROW
from tapa_engine.genre import Genre
from tapa_engine.genres.families import WALL_RULE, WALLS
from tapa_engine.guide import Guide
from tapa_engine.making.arrow_setter import ArrowSetter
from tapa_engine.making.walls import WallSetter
from tapa_engine.rules.arrows import arrow_quotas
from tapa_engine.rules.base import Rule
from tapa_engine.rules.count import Counts
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle) -> list[Rule]:
    grid = puzzle.grid
    return [Givens(puzzle), Counts(grid, arrow_quotas(puzzle)), NoPools(grid), Joined(puzzle)]


class Setter(ArrowSetter, WallSetter):
    clue_percent = 28


GENRE = Genre(
    id="yajikabe",
    summary="Arrows count the wall ahead of them.",
    rules_text=(
        f"{WALL_RULE} Clue cells stay white.",
        "A number is how many cells are shaded from its arrow to the edge, past any other clues.",
    ),
    rules=rules,
    notation=ClueNotation(layer=ARROW, numbers=range(4096), arrows=True),
    setter=Setter,
    guide=Guide(
        "yajikabe/6/6/k31c22b44g3112a3113c11a",
        tips=(
            "Start with arrows that need all of their line, or none of it.",
            "Two arrows along one line tell you how much lies between them.",
        ),
    ),
    family=WALLS,
)
