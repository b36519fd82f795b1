"""Tapa."""

from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import TAPA
from tapa_engine.genres.tapa.daily import tapa_daily
from tapa_engine.genres.tapa.ladder import TAPA_LADDER
from tapa_engine.genres.tapa.notation import TapaNotation
from tapa_engine.genres.tapa.recipe import RECIPE
from tapa_engine.genres.tapa.ring import RingClues
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import PUZZ_LINK
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools


def rules(puzzle: Puzzle, clues: RingClues | None = None) -> list[Rule]:
    """Tapa's rules. A variant may bring its own kind of clues."""
    return [Givens(puzzle), clues or RingClues(puzzle), NoPools(puzzle), Connected(puzzle)]


GENRE = Genre(
    id="tapa",
    rules=rules,
    notation=TapaNotation(host=PUZZ_LINK, file=FileForm(one_grid=True)),
    ladder=TAPA_LADDER,
    making=replace(
        Making.in_full(RECIPE, ratings=(1.2, 1.8)),
        generated_sides=range(5, 51),
        dailies={EASY: 8, MEDIUM: 8, HARD: 10, EXPERT: 10},
        daily_recipe=tapa_daily,
        fewest_steps=3,
    ),
    heading=TAPA,
    example="5/5/j3hagl2hafl1",
)
