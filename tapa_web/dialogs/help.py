"""How to play."""

from typing import TYPE_CHECKING

from tapa_engine.board.puzzle import Marks
from tapa_engine.drawing.svg import board_svg
from tapa_engine.formats.reading import read
from tapa_engine.genre import genre_name
from tapa_engine.logic.model import Model
from tapa_engine.logic.verdict import first_two_answers
from tapa_engine.marking.strokes import Tool
from tapa_engine.play.lessons import Exercise, exercises
from tapa_engine.tasks import finish
from tapa_web.dialogs.dialog import open_dialog
from tapa_web.dom import Element, by_id, figure, make

if TYPE_CHECKING:
    from tapa_web.app import App


def show(app: "App") -> None:
    genre = app.genre
    example = read(genre.guide.example).puzzle
    answer = finish(first_two_answers(Model.of(example)))[0]
    lessons = exercises(genre)
    open_dialog(
        "How to play",
        make("h3", "Rules"),
        make("ol", *(make("li", rule) for rule in genre.rules_text)),
        make(
            "div",
            figure(board_svg(example, title="An example puzzle")),
            figure(board_svg(example, Marks(answer), title="The example, solved")),
            class_="example",
        ),
        make("h3", "Tips for beginners"),
        make("ul", *(make("li", tip) for tip in genre.guide.tips)),
        make("h3", "Controls"),
        make("p", genre.marking.how),
        _controls(genre.marking.tools),
        make("h3", f"{genre_name(lessons[0].game.puzzle.genre)} techniques"),
        make("p", "Hints name these. In each diagram the outlined cells are the ones decided."),
        *(technique_card(lesson) for lesson in lessons),
    )


def _controls(tools: tuple[Tool, ...]) -> Element:
    controls = by_id("controls-help").content.cloneNode(True)
    rows = [("Right-click", f"{tools[-1].label}, whichever mark is chosen")]
    rows += [(", ".join(tool.keys.upper()), tool.label) for tool in tools if tool.keys]
    terms = (make(tag, text) for row in rows for tag, text in zip(("dt", "dd"), row, strict=True))
    controls.querySelector("dl").prepend(*terms)
    return controls


def technique_card(lesson: Exercise, *extras: Element, solved: bool = True) -> Element:
    game, step, start, idea = lesson
    heading = make("h4", step.technique, " ", make("small", str(step.difficulty)))
    return make(
        "section",
        figure(
            board_svg(game.puzzle, start, step.text, step)
            if solved
            else board_svg(game.puzzle, start)
        ),
        make("div", heading, make("p", idea), *extras),
        class_="technique",
    )
