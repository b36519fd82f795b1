"""A genre's course of lessons."""

from collections.abc import Callable, Set
from functools import partial

from js import Element

from tapa_engine.genre import Genre
from tapa_engine.play.lessons import Lesson, lessons_of
from tapa_web.dialogs.frame import Frame, row
from tapa_web.dialogs.help import technique_card
from tapa_web.platform.dom import make


def show_learn(
    frame: Frame,
    genre: Genre,
    learnt: Set[str],
    learn: Callable[[int], None],
    walk: Callable[[], None],
) -> None:
    def card(number: int, lesson: Lesson) -> Element:
        name = lesson.technique.name
        state = make("p", "✓ Done", class_="done") if name in learnt else make("span")
        practise = frame.button(f"Practise {name}", partial(learn, number))
        return make("li", technique_card(lesson, row(practise, state), solved=False))

    lessons = lessons_of(genre)
    left = [number for number, each in enumerate(lessons) if each.technique.name not in learnt]
    done = len(lessons) - len(left)
    onward = [
        frame.button(
            f"{'Continue' if done else 'Begin'}: {lessons[number].technique.name}",
            partial(learn, number),
            class_="primary",
        )
        for number in left[:1]
    ]
    frame.show(
        "Learn",
        make("h3", f"The {genre.name} course"),
        make("p", f"{done} of {len(lessons)} lessons done. They go from the easiest up."),
        make("progress", value=done, max=len(lessons), aria_label="Lessons done"),
        row(*onward, frame.button("Walk through this puzzle", walk)),
        make("ol", *(card(*each) for each in enumerate(lessons)), class_="course"),
    )
