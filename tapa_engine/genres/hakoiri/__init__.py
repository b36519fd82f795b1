"""Hakoiri."""

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import choose_option, noise, solve_nearby
from tapa_engine.generator.parts.floor_plans import blobs, move_border
from tapa_engine.generator.parts.layouts import at_each_place, move_clue, spread_clues
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, few_clues
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.hakoiri.three_symbols import ThreeSymbols
from tapa_engine.genres.headings import MORE
from tapa_engine.marking.strokes import Tool
from tapa_engine.marking.symbols import EMPTY, NOTE, Palette
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import DIGIT
from tapa_engine.recipe import Aim, Context, Recipe
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.squeezes import counts_with_one_left
from tapa_engine.words.say import Say


def rules(puzzle: Puzzle) -> list[Rule]:
    symbols = ThreeSymbols(puzzle)
    nearly_full_rooms = counts_with_one_left(symbols.three_each.quotas, shaded=True)
    return [symbols, Routed(puzzle, nearly_full_rooms)]


class Shapes(Palette):
    rule_type = ThreeSymbols
    signs = "cst"
    tools = (
        Tool("circle", Say("hakoiri.circle"), "c1"),
        Tool("square", Say("hakoiri.square"), "s2"),
        Tool("triangle", Say("hakoiri.triangle"), "t3"),
        NOTE,
        EMPTY,
    )


def _symbol(context: Context, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue | None:
    layers = zip(ThreeSymbols.symbols, context.grid.layers_of(answer)[1:], strict=False)
    return next(((symbol,) for symbol, cells in layers if cells & context.grid.bit(*cell)), None)


RECIPE = Recipe(
    start=(blobs, spread_clues, noise(60)),
    moves=((6, move_border), (2, choose_option), (92, move_clue)),
    repairs=(solve_nearby(100, reach=2),),
    finish=(at_each_place(_symbol),),
    clues_are_white=False,
    aims=(Aim(traits.rooms, 19, 21), Aim(traits.clues, 0, 18, drift=16)),
    styles=(SCATTERED_CLUES, few_clues(17)),
)


_IN_FILES = {"1": "c", "2": "t", "3": "s"}


GENRE = Genre(
    id="hakoiri",
    rules=rules,
    notation=Notation(
        codec=DIGIT.spelling({"1": ("circle",), "2": ("triangle",), "3": ("square",)}),
        symbols=dict(zip("cst", map(str, ThreeSymbols.symbols), strict=True)),
        rooms=True,
        host=PUZZ_LINK,
        file=FileForm(_IN_FILES, marks={**_IN_FILES, "+": "x"}),
    ),
    marking=Shapes,
    making=Making(RECIPE, ratings=(1.8, 2.4)),
    heading=MORE,
    example="6/6/4fi9d2qmi8tla2b21d3g2f3c22c13",
)
