"""Sashikabe."""

from dataclasses import replace

from tapa_engine.board.directions import LETTERS, STEPS, stepped
from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, solve_nearby, wall
from tapa_engine.generator.parts.kinds import clued
from tapa_engine.generator.parts.layouts import BLANK, hide_or_show, is_blank, move_clue
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, high_numbers
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import ISLANDS
from tapa_engine.genres.sashikabe.elbows import Elbows
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.notation.codecs import BASE36
from tapa_engine.notation.file_form import ARROW_DIGITS, FileForm
from tapa_engine.notation.notation import MIRROR, Notation
from tapa_engine.notation.number_codecs import HEX
from tapa_engine.recipe import Aim, Studio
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


def _clue(studio: Studio, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue | None:
    grid, bit = studio.grid, studio.grid.bit(*cell)
    ways = [way for way in STEPS if stepped(grid, bit, way) & ~answer]
    if bit & answer or ways in (["up", "down"], ["left", "right"]):
        return None
    if len(ways) == 1:
        return (ways[0],)
    return BLANK if is_blank(studio, old) else (grid.flood(bit, grid.cells ^ answer).bit_count(),)


RECIPE = replace(
    clued(
        wall(56),
        _clue,
        aims=(
            Aim(traits.clues, 0, 12, drift=6),
            Aim(traits.blank_clues, 5, 30),
            Aim(traits.mean_number, 420),
        ),
        styles=(SCATTERED_CLUES, high_numbers(550)),
    ),
    moves=((20, flip_cell), (72, move_clue), (8, hide_or_show)),
    repairs=(flip_nearby, solve_nearby(60)),
    clues_are_white=False,
)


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
    making=Making(RECIPE),
    heading=ISLANDS,
    example="6/6/v5ti.kis",
)
