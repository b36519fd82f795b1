"""The list of lessons."""

from collections.abc import Callable
from functools import partial

from tapa_engine.genre import Genre
from tapa_engine.play.lessons import lessons_of
from tapa_web.dialogs.frame import Frame, row
from tapa_web.dialogs.help import technique_card
from tapa_web.platform.dom import make


def show_learn(
    frame: Frame, genre: Genre, learn: Callable[[int], None], walk: Callable[[], None]
) -> None:
    cards = (
        technique_card(
            lesson,
            frame.button(f"Practise {lesson.technique.name}", partial(learn, number)),
            solved=False,
        )
        for number, lesson in enumerate(lessons_of(genre))
    )
    frame.show(
        "Learn",
        make("p", "Watch your puzzle being solved one step at a time, or practise a technique."),
        row(frame.button("Walk through this puzzle", walk)),
        make("h3", f"{genre.name} lessons"),
        *cards,
    )
