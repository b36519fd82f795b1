"""Uso-one."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WHITES
from tapa_engine.genres.usoone.marking import LiarNotes
from tapa_engine.genres.usoone.recipe import RECIPE
from tapa_engine.genres.usoone.testimony import OneLiarByCases, Testimony
from tapa_engine.notation.file_form import SHADED_AS_ONES
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import SMALL
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    liars = OneLiarByCases(puzzle)
    return [Givens(puzzle), liars, *scatter_rules(puzzle, Testimony(liars))]


GENRE = Genre(
    id="usoone",
    rules=rules,
    notation=Notation(
        codec=SMALL,
        numbers=range(5),
        hidden="?",
        rooms=True,
        host=PUZZ_LINK,
        file=SHADED_AS_ONES._replace(clue_notes="xo"),
    ),
    marking=LiarNotes,
    making=Making(RECIPE, fewest_steps=1, ratings=(1.3, 2.1)),
    heading=WHITES,
    example="6/6/aaaa221j0fo0hcc32acdhcg26cg07d",
)
