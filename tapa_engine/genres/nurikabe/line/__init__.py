"""Line Nurikabe."""

from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.styles import NO_ONES, low_numbers
from tapa_engine.genre import Making
from tapa_engine.genres import nurikabe
from tapa_engine.genres.nurikabe.owners import OwnedIslands
from tapa_engine.recipe import Aim
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.islands import stated_size
from tapa_engine.rules.regions.runs import ShortRuns


def rules(puzzle: Puzzle) -> list[Rule]:
    islands = OwnedIslands(puzzle, stated_size)
    return [Givens(puzzle), islands, Joined(puzzle), ShortRuns(puzzle, longest=4)]


RECIPE = replace(
    nurikabe.RECIPE,
    answer_rules=lambda board: [ShortRuns(board, longest=4), Connected(board)],
    aims=(*nurikabe.RECIPE.aims, Aim(traits.crowding)),
    styles=(NO_ONES, low_numbers(5)),
)


GENRE = replace(
    nurikabe.GENRE,
    id="nurikabe-line",
    rules=rules,
    notation=replace(nurikabe.GENRE.notation, host=""),
    base=nurikabe.GENRE,
    making=Making(RECIPE, ratings=(1.9, 2.5)),
    example="6/6/g6u3j4h1n4g",
)
