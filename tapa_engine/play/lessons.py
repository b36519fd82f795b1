"""A lesson as a game with one step to find."""

from typing import NamedTuple

from tapa_engine.board.puzzle import Marks
from tapa_engine.formats.reading import read
from tapa_engine.guide import Lesson
from tapa_engine.logic.ladder import easiest_move
from tapa_engine.logic.steps import Step, describe
from tapa_engine.play.advice import answers_of
from tapa_engine.play.game import Game, Origin
from tapa_engine.tasks import finish


class Exercise(NamedTuple):
    game: Game
    step: Step
    start: Marks

    @property
    def wanted(self) -> Marks:
        grid = self.game.puzzle.grid
        return Marks(grid.mask(self.step.shaded), grid.mask(self.step.cleared))

    @property
    def wrong(self) -> int:
        marks, answer = self.game.marks, finish(answers_of(self.game))[0]
        return marks.on & ~answer | marks.off & answer

    @property
    def missing(self) -> int:
        marks, wanted = self.game.marks, self.wanted
        return wanted.on & ~marks.on | wanted.off & ~marks.off


def set_up(lesson: Lesson) -> Exercise:
    game = Game(read(lesson.puzzle).puzzle, Origin.PRACTICE)
    grid = game.puzzle.grid
    signs = list(zip(grid.all_cells(), "".join(lesson.marks.split()), strict=False))
    start = Marks(*(grid.mask(cell for cell, sign in signs if sign == kind) for kind in "#x"))
    game.history.marks = start
    move = finish(easiest_move(game.model, game.with_givens(start), finish(answers_of(game))[0]))
    assert move, "a lesson has a step left to take"
    return Exercise(game, describe(grid, move), start)
