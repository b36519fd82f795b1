"""Canal View."""

from tapa_engine.board.directions import seen_from
from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.difficulty import HARD, MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import wall
from tapa_engine.generator.parts.kinds import clued, set_forwards
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, SYMMETRIC_CLUES
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.canal.sight import Sight
from tapa_engine.genres.headings import WALLS
from tapa_engine.notation.notation import PUZZ_LINK, Notation, numbers_from
from tapa_engine.recipe import Aim, Context
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), Sight(puzzle), NoPools(puzzle), Joined(puzzle)]


def _view(context: Context, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
    return (seen_from(context.grid, cell, answer),)


RECIPE = clued(
    wall(58),
    _view,
    aims=(
        Aim(traits.clues, 0, 16, drift=13),
        Aim(traits.zeros, 0, 0, firm=True),
        Aim(traits.mean_number, 340),
        Aim(traits.numbers(8), 1),
    ),
    styles=(SYMMETRIC_CLUES, SCATTERED_CLUES),
)


GENRE = Genre(
    id="canal",
    rules=rules,
    notation=Notation(numbers=numbers_from(0), hidden="?", host=PUZZ_LINK),
    making=Making(set_forwards(RECIPE, MEDIUM, HARD), ratings=(1.7, 2.4)),
    heading=WALLS,
    example="6/6/g5s5g23g3s7g",
)
