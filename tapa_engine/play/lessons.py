"""A lesson as a game with one step to find."""

from typing import NamedTuple

from tapa_engine.board.puzzle import Marks
from tapa_engine.formats.reading import read
from tapa_engine.genre import Genre
from tapa_engine.guide import Lesson
from tapa_engine.logic.ladder import easiest_move, whole_solve
from tapa_engine.logic.steps import Step, describe
from tapa_engine.play.advice import answers_of
from tapa_engine.play.game import Game, Origin
from tapa_engine.play.ideas import IDEAS
from tapa_engine.tasks import finish


class Exercise(NamedTuple):
    game: Game
    step: Step
    start: Marks
    idea: str

    @property
    def wrong(self) -> int:
        return self.game.wrong_cells(finish(answers_of(self.game))[0])

    @property
    def missing(self) -> int:
        marks, wanted = self.game.marks, self.step.decided
        return self.game.puzzle.grid.flattened(wanted.on & ~marks.on | wanted.off & ~marks.off)


def exercises(genre: Genre) -> list[Exercise]:
    """The genre's own lessons, or else the first use of each technique in its example."""
    if genre.guide.lessons:
        return [set_up(lesson) for lesson in genre.guide.lessons]
    example = _game(genre.guide.example, Marks())
    found: dict[str, Exercise] = {}
    marks = Marks()
    for move in finish(whole_solve(example.model, finish(answers_of(example))[0])):
        step = describe(example.model, move)
        name = step.technique
        if (step.shaded or step.cleared) and name in IDEAS and name not in found:
            found[name] = Exercise(_game(genre.guide.example, marks), step, marks, IDEAS[name])
        marks = marks.joined(move.decided)
    return sorted(found.values(), key=lambda exercise: exercise.step.difficulty.rank)


def set_up(lesson: Lesson) -> Exercise:
    grid = read(lesson.puzzle).puzzle.grid
    signs = list(zip(grid.all_cells(), "".join(lesson.marks.split()), strict=False))
    start = Marks(*(grid.mask(cell for cell, sign in signs if sign == kind) for kind in "#x"))
    game = _game(lesson.puzzle, start)
    move = finish(easiest_move(game.model, game.with_givens(start), finish(answers_of(game))[0]))
    assert move, "a lesson has a step left to take"
    return Exercise(game, describe(game.model, move), start, lesson.idea)


def _game(link: str, marks: Marks) -> Game:
    game = Game(read(link).puzzle, Origin.PRACTICE)
    game.history.marks = marks
    return game
