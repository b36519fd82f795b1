"""The dots that follow from shading at a glance, such as those beside a shaded cell in Hitori."""

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.play.game import Game
from tapa_engine.rules.protocol import EVERYTHING


class AutomaticDots:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._placed = 0
        """These go again with their cause. The player's own stay."""

    def after(self, marks: Marks) -> Marks:
        """The marks that a move leads to, with its dots."""
        game = self._game
        if marks.on == game.marks.on:
            self._placed &= marks.off
            return marks
        before, now = self._obvious(game.marks), self._obvious(marks)
        added = now & ~before & ~(marks.on | marks.off) & game.problem.marking.playable
        stale = self._placed & before & ~now
        self._placed = self._placed & now & marks.off | added
        return Marks(marks.on, marks.off & ~stale | added)

    def _obvious(self, marks: Marks) -> Bitboard:
        game, cells = self._game, 0
        shading = game.with_givens(Marks(marks.on))
        for deducer in game.model.easy:
            for found in deducer.deduce(*shading, EVERYTHING) if deducer.is_reflex else ():
                cells |= found.clear
        return cells
