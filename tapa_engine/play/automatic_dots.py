"""The dots that follow from shading at a glance, such as those beside a shaded cell in Hitori."""

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.play.game import Game
from tapa_engine.rules.protocol import EVERYTHING


def automatic_dots(game: Game, marks: Marks) -> Bitboard:
    """The blank cells to show as dotted. They are never stored, so they go with their cause."""
    shading, dots = game.with_givens(Marks(marks.on)), 0
    for deducer in game.model.easy:
        if marks.on and deducer.is_reflex:
            for found in deducer.deduce(*shading, EVERYTHING):
                dots |= found.clear
    return dots & game.problem.marking.playable & ~(marks.on | marks.off)
