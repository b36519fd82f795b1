"""A lesson: one position, and one step to find."""

from typing import TYPE_CHECKING

from tapa_engine.play.lessons import exercises
from tapa_engine.rules.wording import counted
from tapa_web.screens.marking import MarkingScreen
from tapa_web.status import Offer

if TYPE_CHECKING:
    from tapa_web.app import App


class LessonScreen(MarkingScreen):
    name = "lesson"

    def __init__(self, app: "App", number: int) -> None:
        self.lessons = exercises(app.genre)
        self.number = number
        self.exercise = self.lessons[number]
        self._explained = False
        super().__init__(app, self.exercise.game)

    def enter(self) -> None:
        super().enter()
        self.app.caption(f"Lesson {self.number + 1} of {len(self.lessons)}")
        self.moved()

    def moved(self) -> None:
        app, exercise = self.app, self.exercise
        grid, step = self.puzzle.grid, exercise.step
        self._explained = False
        if wrong := exercise.wrong:
            app.board.highlight(wrong=grid.cells_of(wrong))
            app.status.say("Not quite. Undo the outlined mark and look again.", tone="wrong")
        elif missing := exercise.missing:
            app.board.highlight(
                about=step.clues, basis=step.basis or grid.cells_of(missing) * (not step.clues)
            )
            task = f"Mark the {counted(missing.bit_count(), 'cell')} that this decides here."
            app.status.say(exercise.idea, heading=f"{step.technique}.", tone="hint", footer=task)
        else:
            app.status.say("Well done.", tone="right", footer=step.text, offers=[self._next()])

    def hint(self) -> None:
        game = self.game
        if self._explained:
            done = self.exercise.start.joined(self.exercise.step.decided)
            self.change(lambda: game.history.move_to(done))
        elif self.exercise.missing or self.exercise.wrong:
            self._explained = True
            self.app.explain(self.exercise.step, footer="Press Hint again to mark it.")

    def _next(self) -> Offer:
        app, number = self.app, self.number + 1
        if number < len(self.lessons):
            return "Next lesson", lambda: app.show(LessonScreen(app, number))
        return "Play a puzzle", lambda: app.play(app.game)
