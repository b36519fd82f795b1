"""Nurikabe."""

from tapa_engine.board.puzzle import Clue, Puzzle, stated
from tapa_engine.formats.notation import ClueNotation, numbers_from
from tapa_engine.genre import Genre
from tapa_engine.genres.families import ISLANDS, WALL_RULE
from tapa_engine.guide import Guide
from tapa_engine.making.island_setter import IslandSetter
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.rules.base import Rule
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.island import Sizes
from tapa_engine.rules.island_reach import ReachingIslands
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.way_out import Joined


def sizes(clue: Clue) -> tuple[int, ...] | range:
    return stated(clue) or numbers_from(1)


def rules(puzzle: Puzzle, sizes: Sizes = sizes, clues_each: int = 1) -> list[Rule]:
    islands = ReachingIslands(puzzle, sizes, clues_each=clues_each)
    return [Givens(puzzle), islands, NoPools(puzzle.grid), Joined(puzzle)]


GENRE = Genre(
    id="nurikabe",
    summary="Each number is an island of that size in one connected sea.",
    rules_text=(
        WALL_RULE,
        "Each island of white cells holds exactly one clue, which is its size. A ? is any size.",
    ),
    rules=rules,
    notation=ClueNotation(numbers=numbers_from(1), hidden="?"),
    setter=IslandSetter,
    marking=IslandSizes,
    guide=Guide(
        "nurikabe/6/6/j2g2o4g1g2s6g",
        tips=(
            "Shade round every 1, and between clues that are diagonal or one cell apart.",
            "Dot each cell that you know belongs to an island.",
            "When nothing else moves, look for cells that no island can reach.",
        ),
    ),
    family=ISLANDS,
    fewest_steps=3,
    on_puzz_link=True,
)
