"""Irupu."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import MORE
from tapa_engine.genres.irupu.bars import Bars
from tapa_engine.genres.irupu.contacts import TwoContacts
from tapa_engine.genres.irupu.marking import Barring
from tapa_engine.genres.irupu.recipe import RECIPE
from tapa_engine.notation.codecs import BitCodec
from tapa_engine.notation.notation import Notation
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    bars = Bars(puzzle)
    return [bars, TwoContacts(bars), Joined(puzzle)]


GENRE = Genre(
    id="irupu",
    rules=rules,
    notation=Notation(codec=BitCodec(("circle",)), symbols={"o": "circle"}, spellings={"1": "o"}),
    marking=Barring,
    making=Making(RECIPE, (6, 7, 8, 9, 10), oblongs=(), fewest_steps=1, ratings=(1.6, 2.25)),
    heading=MORE,
    example="6/6/h2282000",
)
