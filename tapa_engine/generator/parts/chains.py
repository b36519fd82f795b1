"""Where shaded cells never touch: the white cells that only a diagonal chain keeps white.

Each can become a step above easy, and a random answer has too few of them.
"""

from functools import lru_cache

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.parts.traits import Count
from tapa_engine.recipe import Sketch
from tapa_engine.rules.connectivity.scatter import MiddlingChains, ShortChains, WhiteUncut
from tapa_engine.rules.protocol import EVERYTHING

WEIGHT = 6
"""One such cell counts as so many points of another aim, since it is that much harder to gain."""


def chained_cells(sketch: Sketch) -> tuple[Bitboard, Bitboard]:
    """Those whose chain makes a medium step, and those whose chain makes a hard one."""
    puzzle = sketch.puzzle
    return _chained_cells(Puzzle(puzzle.genre, puzzle.rows, puzzle.cols), sketch.answer)


@lru_cache(maxsize=16)
def _chained_cells(blank: Puzzle, answer: Bitboard) -> tuple[Bitboard, Bitboard]:
    rule, middling, long = WhiteUncut(blank), 0, 0
    for found in rule.deduce(answer, 0, EVERYTHING):
        length = rule.reason(found, answer, 0, found.clear).bit_count()
        if length > MiddlingChains.longest:
            long |= found.clear
        elif length > ShortChains.longest:
            middling |= found.clear
    return middling, long


def middling_chains(sketch: Sketch) -> Count:
    """Less the long ones, as a share of the board, times `WEIGHT`."""
    middling, long = map(int.bit_count, chained_cells(sketch))
    return WEIGHT * max(0, middling - long), sketch.puzzle.rows * sketch.puzzle.cols
