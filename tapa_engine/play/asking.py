"""A hint for a program, which has marks but no game."""

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.board.naming import names
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.arguments import Argument
from tapa_engine.explain.steps import Position, Step, step_of
from tapa_engine.genre import Problem
from tapa_engine.play import advice
from tapa_engine.play.advice import Mistake, Remark
from tapa_engine.play.game import Game
from tapa_engine.tasks import Task
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say


def step_for(problem: Problem, marks: Marks, near: Bitboard, cell: Bit) -> Task[Step]:
    game = Game(problem)
    game.move_to(marks)
    if cell:
        answered = yield from advice.about_cell(game, cell)
        found: Argument | Mistake | Remark = (
            answered if isinstance(answered, Remark) else answered[0]
        )
    else:
        found = yield from advice.hint(game, near=near)
    if isinstance(found, Remark):
        raise PuzzleError(found.text)
    if isinstance(found, Mistake):
        grid, cells = problem.grid, found.cells
        text = written(Say("play.are-wrong", count=cells.bit_count(), at=names(grid, cells)))
        return Step(written(Say("play.wrong-mark")), EASY, text, basis=grid.cells_of(cells))
    return step_of(problem.grid, found).at(Position(problem.puzzle, marks, found.decided))
