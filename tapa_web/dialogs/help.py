"""How to play."""

from js import Element

from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import grade_name
from tapa_engine.drawing.examples import solved_example
from tapa_engine.drawing.svg import board_svg
from tapa_engine.genre import Genre
from tapa_engine.play.keys import key_list
from tapa_engine.play.lessons import (
    Exercise,
    Lesson,
    course_of,
    exercise_of,
)
from tapa_engine.tasks import finish
from tapa_engine.words.say import Say, Text, all_of, sentences
from tapa_web.dialogs.frame import Frame
from tapa_web.platform.dom import figure, language, make


def show_help(frame: Frame, genre: Genre) -> None:
    (example, answer), marking = finish(solved_example(genre)), genre.marking
    keys = (
        make(tag, text)
        for pair in key_list(marking.tools)
        for tag, text in zip(("dt", "dd"), pair, strict=True)
    )
    frame.show(
        Say("page.how-to-play"),
        make("h3", Say("page.help.rules")),
        make("ol", *(make("li", rule) for rule in genre.guide.rules)),
        make(
            "div",
            figure(board_svg(example, title=Say("page.help.example"), language=language())),
            figure(
                board_svg(
                    example, answer, title=Say("page.help.example-solved"), language=language()
                )
            ),
            class_="example",
        ),
        make("h3", Say("page.help.tips")),
        make("ul", *(make("li", tip) for tip in genre.guide.tips)),
        make("h3", Say("page.help.controls")),
        make("p", marking.how),
        make(
            "p",
            sentences(
                Say("page.help.clue-colours") if example.puzzle.clues else "",
                Say("page.help.hints"),
            ),
        ),
        make("dl", *keys, class_="keys"),
        make("h3", Say("page.help.techniques", genre=genre.title)),
        make("p", Say("page.help.diagrams")),
        *(_lesson_card(genre, lesson) for lesson in course_of(genre)),
        make("p", Say("page.help.reveal"), class_="quiet"),
    )


def _lesson_card(genre: Genre, lesson: Lesson) -> Element:
    """A lesson's first technique, with the finer ones folded under it."""
    first, *finer = (exercise_of(genre, key) for key in lesson.techniques)
    card = make("div", exercise_card(lesson.name, first))
    if finer:
        names = Say("page.also-inside", techniques=all_of(each.technique.name for each in finer))
        cards = (exercise_card(each.technique.name, each) for each in finer)
        card.append(make("details", make("summary", names), *cards, class_="finer"))
    return card


def exercise_card(name: Text, exercise: Exercise, *extras: Element, solved: bool = True) -> Element:
    technique, idea, problem, start, step, _ = exercise
    heading = make("h4", name, " ", make("small", grade_name(technique.grade)))
    title, decided = (step.sentence, step.decided) if solved else ("", Marks())
    drawing = board_svg(problem, start, title, decided, language=language())
    about = make("div", heading, make("p", idea), *extras)
    return make("section", figure(drawing), about, class_="technique")
