"""Puzzles and steps draw themselves in a notebook. Their classes lie below the code that draws."""

from html import escape

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.explain.steps import Step
from tapa_engine.genres import GENRES


def _puzzle_as_svg(puzzle: Puzzle) -> str:
    from tapa_engine.drawing.svg import board_svg  # The page's first board would pay.

    return board_svg(GENRES.problem(puzzle))


def _step_as_html(step: Step) -> str:
    from tapa_engine.drawing.svg import board_svg

    caption = f"<p><b>{escape(step.technique)}</b>: {escape(step.text)}</p>"
    if not step.position:
        return caption
    puzzle, before, decided = step.position
    return board_svg(GENRES.problem(puzzle), before, decided=decided) + caption


def teach_to_draw() -> None:
    Puzzle._repr_svg_ = _puzzle_as_svg  # type: ignore[attr-defined]
    Step._repr_html_ = _step_as_html  # type: ignore[attr-defined]
