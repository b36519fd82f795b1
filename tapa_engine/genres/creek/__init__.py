"""Creek."""

from tapa_engine.board.puzzle import Place, Puzzle
from tapa_engine.difficulty import HARD
from tapa_engine.generator.parts.kinds import set_forwards
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.creek.points import clue_name, meeting_at
from tapa_engine.genres.creek.recipe import RECIPE
from tapa_engine.genres.headings import WHITES
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import SMALL
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.counts import NeighbouringCounts, clue_quotas
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.squeezes import counts_with_one_left
from tapa_engine.words.say import Say


def rules(puzzle: Puzzle) -> list[Rule]:
    quotas = clue_quotas(puzzle, meeting_at, clue_name)
    whites = Routed(puzzle, counts_with_one_left(quotas, shaded=False), shaded=False)
    return [NeighbouringCounts(puzzle, quotas), whites]


GENRE = Genre(
    id="creek",
    rules=rules,
    notation=Notation(
        codec=SMALL,
        numbers=range(5),
        hidden="?",
        place=Place.POINT,
        refused_flags={"d": Say("creek.obsolete-encoding")},
        host=PUZZ_LINK,
    ),
    making=Making(set_forwards(RECIPE, HARD), ratings=(1.7, 2.25)),
    heading=WHITES,
    example="6/6/p9do8cd1ck55bg",
)
