"""A genre's course of lessons."""

from collections.abc import Callable, Set
from functools import partial

from js import Element

from tapa_engine.genre import Genre
from tapa_engine.play.lessons import Lesson, lessons_of
from tapa_engine.words.say import Say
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
        name, is_done = lesson.technique.name, lesson.technique.key in learnt
        state = make("p", Say("page.done"), class_="done") if is_done else make("span")
        practise = frame.button(Say("page.practise", lesson=name), partial(learn, number))
        return make("li", technique_card(lesson, row(practise, state), solved=False))

    lessons = lessons_of(genre)
    left = [number for number, each in enumerate(lessons) if each.technique.key not in learnt]
    done = len(lessons) - len(left)
    onward = [
        frame.button(
            Say("page.continue" if done else "page.begin", lesson=lessons[number].technique.name),
            partial(learn, number),
            class_="primary",
        )
        for number in left[:1]
    ]
    frame.show(
        Say("page.learn"),
        make("h3", Say("page.course", genre=genre.title)),
        make("p", Say("page.lessons-done", done=done, total=len(lessons))),
        make("progress", value=done, max=len(lessons), aria_label=Say("page.course-progress")),
        row(*onward, frame.button(Say("page.walk-through"), walk)),
        make("ol", *(card(*each) for each in enumerate(lessons)), class_="course"),
    )
