"""Puzzles laid out for paper, with the rules at the front and the answers at the back."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.genre import Problem
from tapa_engine.render.svg import board_svg

LARGEST_IN_A_COLUMN = 12

STYLE = """
@page { margin: 15mm; }
.booklet { max-width: 180mm; margin: auto; color: #000; font: 10.5pt/1.35 Georgia, serif; }
.booklet h1 { margin: 0 0 2mm; font-size: 20pt; }
.booklet p { margin: 0 0 3mm; }
.booklet figure { display: inline-block; box-sizing: border-box; width: 50%; margin: 0;
  padding: 3mm 4mm; vertical-align: top; break-inside: avoid; }
.booklet figure.large { width: 100%; }
.booklet svg { display: block; width: 100%; height: auto; max-height: 205mm; }
.booklet figcaption { margin-bottom: 1mm; }
.booklet .answers { break-before: page; }
.booklet .answers figure { width: 33.3%; }
.booklet .answers figure.large { width: 50%; }
@media print and (orientation: landscape) {
  .booklet { max-width: none; }
  .booklet figure { width: 33.3%; }
  .booklet figure.large, .booklet .answers figure.large { width: 50%; }
  .booklet figure:only-of-type { width: 100%; }
  .booklet .answers figure { width: 25%; }
  .booklet svg { max-height: 120mm; }
}
"""


class Entry(NamedTuple):
    problem: Problem
    remark: str = ""
    answer: Bitboard | None = None


def booklet_markup(title: str, entries: Sequence[Entry]) -> str:
    """The booklet as one element, to be shown with `STYLE`."""
    genres = dict.fromkeys(entry.problem.genre for entry in entries)
    rules = "".join(
        f"<p><b>{escape(genre.name)}.</b> {escape(' '.join(genre.guide.rules))}</p>"
        for genre in genres
    )
    puzzles, answers = [], []
    for number, (problem, remark, answer) in enumerate(entries, 1):
        caption = " · ".join(filter(None, (problem.puzzle.byline, f"{problem} {remark}".strip())))
        caption = f"{number}. {caption}" if len(entries) > 1 else caption
        large = len(entries) == 1 or problem.grid.cols > LARGEST_IN_A_COLUMN
        puzzles.append(_figure(caption, board_svg(problem, title=caption), large))
        if answer is not None:
            drawing = board_svg(problem, Marks(answer), f"Answer to {caption}")
            answers.append(_figure(caption, drawing, large))
    back = (
        f'<section class="answers"><h1>Answers</h1>{"".join(answers)}</section>' if answers else ""
    )
    return f'<div class="booklet"><h1>{escape(title)}</h1>{rules}{"".join(puzzles)}{back}</div>'


def single_markup(problem: Problem) -> str:
    return booklet_markup(problem.genre.name, [Entry(problem)])


def booklet_page(title: str, entries: Sequence[Entry]) -> str:
    return (
        f'<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        f"<title>{escape(title)}</title><style>{STYLE}</style></head>"
        f"<body>{booklet_markup(title, entries)}</body></html>\n"
    )


def _figure(caption: str, drawing: str, large: bool) -> str:
    kind = ' class="large"' if large else ""
    return f"<figure{kind}><figcaption>{escape(caption)}</figcaption>{drawing}</figure>"
