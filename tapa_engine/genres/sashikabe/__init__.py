"""Sashikabe."""

from tapa_engine.board.directions import LETTERS, STEPS
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import ISLANDS
from tapa_engine.genres.sashikabe.elbows import Elbows
from tapa_engine.genres.sashikabe.recipe import RECIPE
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.notation.codecs import BASE36
from tapa_engine.notation.file_form import ARROW_DIGITS, FileForm
from tapa_engine.notation.notation import MIRROR, Notation
from tapa_engine.notation.number_codecs import HEX
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools

_TOKENS: dict[str, Clue] = {
    **{token: (way,) for token, way in zip("ghij", STEPS, strict=True)},
    **dict.fromkeys("@%", ("?",)),
}


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), Elbows(puzzle), NoPools(puzzle), Joined(puzzle)]


GENRE = Genre(
    id="sashikabe",
    rules=rules,
    notation=Notation(
        codec=HEX.spelling(_TOKENS, gaps=BASE36[20:]),
        numbers=range(3, 200),
        hidden="o?",
        symbols=LETTERS,
        frame="circle",
        host=MIRROR,
        file=FileForm(
            {**ARROW_DIGITS, "o": "o"}, "o", {"#": "#", "+": "x", "_": "x"}, one_grid=True
        ),
    ),
    marking=IslandSizes,
    making=Making(RECIPE, ratings=(1.8, 2.5)),
    heading=ISLANDS,
    example="6/6/v5ti.kis",
)
