"""Tapa."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.formats.tapa_notation import TapaNotation
from tapa_engine.genre import Genre
from tapa_engine.genres.families import TAPA
from tapa_engine.genres.tapa_daily import tapa_daily
from tapa_engine.genres.tapa_guide import GUIDE
from tapa_engine.making.ring_setter import RingSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.connected import Connected
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.ring import RingClues


def rules(puzzle: Puzzle) -> list[Rule]:
    grid = puzzle.grid
    return [
        Givens(puzzle),
        RingClues(grid, puzzle.clues),
        NoPools(grid),
        Connected(grid),
    ]


GENRE = Genre(
    id="tapa",
    summary="Build one wall from the lengths of its stretches round each clue.",
    rules_text=(
        "Shade cells to build one wall, joined side to side. Clue cells stay white.",
        "A clue gives the lengths of the shaded stretches in the eight cells round it, in any "
        "order, with white between them. A ? is a stretch of any length.",
        "No 2×2 square is all shaded.",
    ),
    rules=rules,
    notation=TapaNotation(),
    setter=RingSetter,
    guide=GUIDE,
    sizes=(6, 7, 8, 9, 10, 12, 15, 20),
    difficulties=tuple(Difficulty),
    daily_recipe=tapa_daily,
    family=TAPA,
    generated_sides=range(5, 51),
    fewest_steps=3,
    glances=False,
    on_puzz_link=True,
    has_pzprv3=True,
)
