"""Puzzles laid out for paper, with the rules at the front and the answers at the back."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import graded
from tapa_engine.genre import Problem
from tapa_engine.render.svg import board_svg
from tapa_engine.words.catalogues import ENGLISH
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, Text, labels, sentences

LARGEST_IN_A_COLUMN = 12

STYLE = """
@page { margin: 15mm; }
.booklet { max-width: 180mm; margin: auto; color: #000; font: 10.5pt/1.35 Georgia, serif; }
/* Rows of figures count as lines, and two of them may not fit on a page. */
.booklet, .booklet .answers { orphans: 1; widows: 1; }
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
    grade: str = ""
    answer: Bitboard | None = None
    remark: Text = ""


def booklet_markup(title: Text, entries: Sequence[Entry], language: str = ENGLISH) -> str:
    """The booklet as one element, to be shown with `STYLE`."""

    def html(text: Text) -> str:
        return escape(written(text, language))

    rules = "".join(
        f"<p><b>{html(Say('render.rules-of', genre=genre.title))}</b> "
        f"{html(sentences(*genre.guide.rules))}</p>"
        for genre in dict.fromkeys(entry.problem.genre for entry in entries)
    )
    puzzles, answers = [], []
    for number, (problem, grade, answer, remark) in enumerate(entries, 1):
        caption = labels(problem.puzzle.byline, graded(problem.kind, grade), remark)
        if len(entries) > 1:
            caption = Say("render.numbered", number=number, caption=caption)
        large = len(entries) == 1 or problem.grid.cols > LARGEST_IN_A_COLUMN
        drawing = board_svg(problem, title=caption, language=language)
        puzzles.append(_figure(html(caption), drawing, large))
        if answer is not None:
            label = Say("render.answer-to", caption=caption)
            drawing = board_svg(problem, Marks(answer), label, language=language)
            answers.append(_figure(html(caption), drawing, large))
    back = ""
    if answers:
        heading = html(Say("render.answers"))
        back = f'<section class="answers"><h1>{heading}</h1>{"".join(answers)}</section>'
    return f'<div class="booklet"><h1>{html(title)}</h1>{rules}{"".join(puzzles)}{back}</div>'


def booklet_page(title: Text, entries: Sequence[Entry], language: str = ENGLISH) -> str:
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
        f"<title>{escape(written(title, language))}</title><style>{STYLE}</style></head>"
        f"<body>{booklet_markup(title, entries, language)}</body></html>\n"
    )


def _figure(caption: str, drawing: str, large: bool) -> str:
    kind = ' class="large"' if large else ""
    return f"<figure{kind}><figcaption>{caption}</figcaption>{drawing}</figure>"
