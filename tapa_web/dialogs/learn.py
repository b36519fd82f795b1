"""The list of lessons."""

from typing import TYPE_CHECKING

from tapa_engine.genre import genre_name
from tapa_engine.play.lessons import exercises
from tapa_web.dialogs.dialog import open_dialog, row
from tapa_web.dialogs.help import technique_card
from tapa_web.dom import button, make
from tapa_web.screens.lesson import LessonScreen

if TYPE_CHECKING:
    from tapa_web.app import App


def show(app: "App") -> None:
    app.actions["lesson"] = lambda number: app.show(LessonScreen(app, int(number)))
    lessons = exercises(app.genre)
    cards = (
        technique_card(
            lesson, button(f"Practise {lesson.step.technique}", "lesson", number), solved=False
        )
        for number, lesson in enumerate(lessons)
    )
    open_dialog(
        "Learn",
        make("p", "Watch your puzzle being solved one step at a time, or practise a technique."),
        row(button("Walk through this puzzle", "open", "screens.walk")),
        make("h3", f"{genre_name(lessons[0].game.puzzle.genre)} lessons"),
        *cards,
    )
