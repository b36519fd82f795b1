"""A genre's course, with how the player has fared, and drills."""

from collections.abc import Callable, Mapping, Set
from functools import partial
from typing import NamedTuple

from js import Element

from tapa_engine.genre import Genre
from tapa_engine.play.lessons import Lesson, course_of, exercise_of
from tapa_engine.play.tally import Tally
from tapa_engine.session.drills import tally_of, weakest
from tapa_engine.session.learning import Learning
from tapa_engine.words.say import Say, labels
from tapa_web.dialogs.frame import Frame, row
from tapa_web.dialogs.help import exercise_card
from tapa_web.platform.dom import make


class Course(NamedTuple):
    frame: Frame
    genre: Genre
    learning: Learning
    learnt: Set[str]
    tallies: Mapping[str, Tally]

    def show(self) -> None:
        frame, genre, lessons = self.frame, self.genre, course_of(self.genre)
        left = [lesson for lesson in lessons if not self._is_done(lesson)]
        done, first = len(lessons) - len(left), []
        if left:
            label = Say("page.continue" if done else "page.begin", lesson=left[0].name)
            first.append(frame.button(label, self._opener(left[0]), class_="primary"))
        if weak := weakest(genre, self.tallies):
            first.append(frame.button(Say("page.drill-on", lesson=weak.name), self._driller(weak)))
        frame.show(
            Say("page.learn"),
            make("h3", Say("page.course", genre=genre.title)),
            make("p", Say("page.lessons-done", done=done, total=len(lessons))),
            make("progress", value=done, max=len(lessons), aria_label=Say("page.course-progress")),
            row(*first),
            row(
                frame.button(Say("page.tutorial"), partial(self.learning.open_tutorial, genre)),
                frame.button(Say("page.walk-through"), self.learning.walk),
            ),
            make(
                "ol", *(self._card(lesson, lesson == weak) for lesson in lessons), class_="course"
            ),
        )

    def _card(self, lesson: Lesson, is_weakest: bool) -> Element:
        frame, name, (unaided, hinted) = self.frame, lesson.name, tally_of(lesson, self.tallies)
        found = Say("page.found-unaided", unaided=unaided, count=unaided + hinted)
        standing = labels(
            Say("page.done") if self._is_done(lesson) else "", found if unaided + hinted else ""
        )
        buttons = row(
            frame.button(
                Say("page.lesson"),
                self._opener(lesson),
                aria_label=Say("page.open-lesson", lesson=name),
            ),
            frame.button(
                Say("page.drill"),
                self._driller(lesson),
                aria_label=Say("page.drill-on", lesson=name),
            ),
        )
        notes = [make("p", standing, class_="done")] if standing else []
        if is_weakest:
            notes.append(make("p", Say("page.weakest"), class_="quiet"))
        exercise = exercise_of(self.genre, lesson.techniques[0])
        return make("li", exercise_card(name, exercise, *notes, buttons, solved=False))

    def _is_done(self, lesson: Lesson) -> bool:
        return not self.learnt.isdisjoint(lesson.techniques)

    def _opener(self, lesson: Lesson) -> Callable[[], None]:
        return partial(self.learning.open_lesson, self.genre, lesson.techniques[0])

    def _driller(self, lesson: Lesson) -> Callable[[], None]:
        return partial(self.learning.open_drill, self.genre, lesson.techniques[0])
