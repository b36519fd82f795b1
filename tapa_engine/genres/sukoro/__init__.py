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
from tapa_engine.genres.phrases import MORE
from tapa_engine.genres.sukoro.numbers import NeighbourCounts
from tapa_engine.guide import Guide
from tapa_engine.marking.strokes import Tool
from tapa_engine.marking.symbols import EMPTY, NOTE, Palette
from tapa_engine.notation.file_form import FileForm
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import DIGIT
from tapa_engine.recipe import Aim, Studio
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.voice import FILLED


def rules(puzzle: Puzzle) -> list[Rule]:
    return [NeighbourCounts(puzzle), Joined(puzzle)]


class Digits(Palette):
    rule_type = NeighbourCounts
    signs = "1234"
    tools = (*(Tool(f"digit-{digit}", digit, digit) for digit in "1234"), NOTE, EMPTY)


def _number(studio: Studio, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue | None:
    bit = studio.grid.bit(*cell)
    return ((answer & studio.grid.beside(bit)).bit_count(),) if answer & bit else None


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


_LESSONS = """
Count reached: 6/6/d2a3a3g1d1b13g1a1 ....../....../....../....../....../......
All needed: 6/6/d2a3a3g1d1b13g1a1 ....../....../....../x...../....../x.....
Only one fits: 6/6/d2a3a3g1d1b13g1a1 ?....?/.?..../?...../x...../....../x.....
Nothing fits: 6/6/c1a21g3f4a3g31b1 x.x.3./.xxx23/32.2x2/2x2.2./32x1x2/2..xx.
Way out: 6/6/d2a3a3g1d1b13g1a1 232x.1/.4.23x/23xx.x/x2x.x./..2?.?/xxx.x.
Enclosed: 6/6/a1a1d2b3b3e2c1d1a2d x.3.x1/.x.x2./.x.232/xx.xxx/.3432./x.32xx
Which neighbours?: 6/6/d2a3a3g1d1b13g1a1 232x.1/.4.23x/23xx.x/x2x.x./...?.?/x.x.x.
Ways out: 6/6/d2a3a3g1d1b13g1a1 ?....?/.?..../?...../x...../....../x.....
Two together: 6/6/d2a3a3g1d1b13g1a1 232x.1/.4.23x/23xx.x/x2x.x./...?.?/x.x.x.
Sealed: 6/6/c1a21g3f4a3g31b1 x.x.3./.xxx23/??.2x2/2x2.2./32x1x2/2..xx.
Unreachable: 6/6/c1a21g3f4a3g31b1 x.x.3./.x.x23/?..2x2/?x2.2./32x1x2/2..xx.
Bridge: 6/6/d2a3a3g1d1b13g1a1 ???x.1/.?.2.x/??.x.x/x.x.../....../x.....
One careful try: 6/6/f3a42a2d1a3h4c1b3a 1x1xx1/.2..../2x?.../.2x?x./242.2x/x.x2.1
Long try: 6/6/d2a3a3g1d1b13g1a1 ....../....../....../....../....../......
Either way: 6/6/d2a3a3g1d1b13g1a1 ?...../.?..../?...../x...../....../x.....
Tries within a try: 6/6/d2a3a3g1d1b13g1a1 ?...../.?..../?...../x...../....../x.....
"""

GENRE = Genre(
    id="sukoro",
    name="Sukoro",
    rules=rules,
    notation=Notation(
        codec=DIGIT,
        numbers=range(1, 5),
        hidden="?",
        host=PUZZ_LINK,
        file=FileForm(marks={**{digit: digit for digit in "1234"}, "+": "?", "-": "x"}),
    ),
    marking=Digits,
    words=FILLED,
    making=Making(RECIPE, fewest_steps=1),
    guide=Guide(
        summary="Each number counts the numbers beside it.",
        rules=(
            "Write a number from 1 to 4 in some cells. All the numbers are joined side to side.",
            "Each number, given or written, is how many of the four cells beside it have a number.",
            "Equal numbers never share a side.",
        ),
        heading=MORE,
        example="6/6/d2a3a3g1d1b13g1a1",
        tips=(
            "Start with a 4, a 3 on an edge, or a 2 in a corner, and note its neighbours.",
            "A filled cell beside a 2 is not a 2, so it needs one neighbour, or three or more.",
        ),
        lessons=_LESSONS,
    ),
)
