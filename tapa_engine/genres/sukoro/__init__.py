"""Sukoro."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import choose_option, solve_nearby, wall
from tapa_engine.generator.parts.kinds import clued
from tapa_engine.generator.parts.layouts import move_clue
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, few_clues
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import MORE
from tapa_engine.genres.sukoro.numbers import NeighbourCounts
from tapa_engine.marking.strokes import Tool
from tapa_engine.marking.symbols import EMPTY, NOTE, Palette
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import DIGIT
from tapa_engine.recipe import Aim, Context
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    return [NeighbourCounts(puzzle), Joined(puzzle)]


class Digits(Palette):
    rule_type = NeighbourCounts
    signs = "1234"
    tools = (*(Tool(f"digit-{digit}", digit, digit) for digit in "1234"), NOTE, EMPTY)


def _number(context: Context, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue | None:
    bit = context.grid.bit(*cell)
    return ((answer & context.grid.beside(bit)).bit_count(),) if answer & bit else None


RECIPE = replace(
    clued(
        wall(62),
        _number,
        aims=(Aim(traits.clues, 0, 31, drift=6), Aim(traits.shading, 50, firm=True)),
        styles=(SCATTERED_CLUES, few_clues(28)),
    ),
    moves=((3, choose_option), (97, move_clue)),
    repairs=(solve_nearby(100, reach=2),),
    clues_are_white=False,
    felt=5,
)


GENRE = Genre(
    id="sukoro",
    rules=rules,
    notation=Notation(
        codec=DIGIT,
        numbers=range(1, 5),
        hidden="?",
        host=PUZZ_LINK,
        file=FileForm(marks={**{digit: digit for digit in "1234"}, "+": "?", "-": "x"}),
    ),
    marking=Digits,
    making=Making(RECIPE, fewest_steps=1, ratings=(1.8, 2.4)),
    heading=MORE,
    example="6/6/d2a3a3g1d1b13g1a1",
)
