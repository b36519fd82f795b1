"""Guide Arrow."""

from tapa_engine.board.directions import LETTERS, STEPS
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.guidearrow.arrows import GuideArrows
from tapa_engine.genres.guidearrow.notation import StarNotation
from tapa_engine.genres.guidearrow.recipe import RECIPE
from tapa_engine.genres.headings import TREES
from tapa_engine.notation.codecs import FoldedCodec
from tapa_engine.notation.file_form import ARROW_DIGITS, FileForm
from tapa_engine.notation.notation import PUZZ_LINK
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.connectivity.tree import NoLoops
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    arrows = GuideArrows(puzzle)
    return [Givens(puzzle), *scatter_rules(puzzle, arrows.small_loops), NoLoops(puzzle), arrows]


GENRE = Genre(
    id="guidearrow",
    rules=rules,
    notation=StarNotation(
        codec=FoldedCodec((("nowhere",), *((way,) for way in STEPS))),
        hidden="?",
        symbols={**LETTERS, "*": "star"},
        host=PUZZ_LINK,
        file=FileForm(ARROW_DIGITS),
    ),
    making=Making(RECIPE, ratings=(1.7, 2.15)),
    heading=TREES,
    example="6/6/64gceyckd",
)
