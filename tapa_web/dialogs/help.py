"""How to play."""

from js import Element

from tapa_engine.genre import Genre
from tapa_engine.play.keys import key_list
from tapa_engine.play.lessons import Lesson, lessons_of, solved_example
from tapa_engine.render.svg import board_svg
from tapa_engine.tasks import finish
from tapa_web.dialogs.frame import Frame
from tapa_web.platform.dom import figure, make

_COLOURS = (
    "A clue turns teal and gains a tick when it is met, and turns red with a stroke through it "
    "when it can no longer be. "
)
_REVEAL = "Where none of these works, Hint says so and offers to reveal a cell."


def show_help(frame: Frame, genre: Genre) -> None:
    (example, answer), marking = finish(solved_example(genre)), genre.marking
    keys = (
        make(tag, text)
        for pair in key_list(marking.tools)
        for tag, text in zip(("dt", "dd"), pair, strict=True)
    )
    frame.show(
        "How to play",
        make("h3", "Rules"),
        make("ol", *(make("li", rule) for rule in genre.guide.rules)),
        make(
            "div",
            figure(board_svg(example, title="An example puzzle")),
            figure(board_svg(example, answer, title="The example, solved")),
            class_="example",
        ),
        make("h3", "Tips for beginners"),
        make("ul", *(make("li", tip) for tip in genre.guide.tips)),
        make("h3", "Controls"),
        make("p", marking.how),
        make(
            "p",
            _COLOURS * bool(example.puzzle.clues),
            "A hint frames the cells that it decides, and rings, tints or outlines its cause. R2C5 "
            "is row 2, column 5.",
        ),
        make("dl", *keys, class_="keys"),
        make("h3", f"{genre.name} techniques"),
        make("p", "Hints name these. In each diagram the outlined cells are the ones decided."),
        *(technique_card(lesson) for lesson in lessons_of(genre)),
        make("p", _REVEAL, class_="quiet"),
    )


def technique_card(lesson: Lesson, *extras: Element, solved: bool = True) -> Element:
    technique, problem, start, step, _ = lesson
    heading = make("h4", technique.name, " ", make("small", str(technique.grade)))
    drawing = board_svg(problem, start, step.text, step) if solved else board_svg(problem, start)
    words = make("div", heading, make("p", technique.idea), *extras)
    return make("section", figure(drawing), words, class_="technique")
