"""Pata."""

from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genres.tapa_variant import variant
from tapa_engine.making.ring_setter import RingSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.connected import Connected
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.ring import RingClues


def rules(puzzle: Puzzle) -> list[Rule]:
    grid = puzzle.grid
    clues = RingClues(grid, puzzle.clues, shaded=False)
    return [Givens(puzzle), clues, NoPools(grid), Connected(grid)]


class Setter(RingSetter):
    counts_shaded = False


_LIKE_TAPA = variant(
    "tapa-pata",
    "A clue gives the lengths of the white stretches in the eight cells round it, in any order, "
    "with shading between them. Other clues are white, the edge ends a stretch, and a ? is a "
    "stretch of any length.",
    lambda _: [],
    Setter,
    summary="Clues count the white cells instead.",
    example="6/6/ga9a8gblg4la8n3l4ga7g35g",
    tip="Start with a 0, which is shaded all round, and with clues whose whole ring is white.",
)
_WALL, _, _POOL, _CLUE = _LIKE_TAPA.rules_text

GENRE = replace(_LIKE_TAPA, rules=rules, rules_text=(_WALL, _CLUE, _POOL))
