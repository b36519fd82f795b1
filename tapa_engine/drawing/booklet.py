"""Puzzles laid out for paper: the rules at the front, then the puzzles, then their answers."""

from collections.abc import Sequence
from enum import StrEnum
from html import escape
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import graded, stars
from tapa_engine.drawing.examples import solved_example
from tapa_engine.drawing.svg import board_svg
from tapa_engine.explain.effort import MOST_CELLS_RATED, effort_along
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.explain.whole import answers_of
from tapa_engine.genre import Genre, Problem
from tapa_engine.tasks import Task, finish, silently
from tapa_engine.words.catalogues import ENGLISH
from tapa_engine.words.reader import written
from tapa_engine.words.say import Say, Text, labels, sentences

LARGEST_IN_A_COLUMN = 12
MOST_ON_A_PAGE = 6

STYLE = """
@page { margin: 15mm; }
@page a4 { size: A4; }
@page letter { size: letter; }
.booklet { --page: 255mm; max-width: 186mm; margin: auto; color: #000; }
.booklet { font: 10.5pt/1.35 Georgia, serif; overflow-wrap: anywhere; }
.booklet.a4 { page: a4; }
.booklet.letter { page: letter; }
.booklet h1 { margin: 0 0 4mm; font-size: 20pt; }
.booklet h2 { margin: 0 0 1mm; font-size: 13pt; }
.booklet p { margin: 0 0 2mm; white-space: pre-line; }
.booklet svg { display: block; width: 100%; height: auto; }
.booklet figure { margin: 0; break-inside: avoid; }
.booklet figcaption { margin-bottom: 1mm; }
.booklet figcaption p { font-size: 9pt; }
.booklet .rules { display: grid; grid-template-columns: 1fr 84mm; gap: 6mm; margin-bottom: 7mm;
  break-inside: avoid; }
.booklet .rules ol { margin: 0; padding-left: 1.3em; }
.booklet .example { display: grid; grid-template-columns: 1fr 1fr; gap: 4mm; }
.booklet .sheet { display: grid; grid-auto-rows: minmax(0, 1fr); gap: 6mm 8mm; padding: 0;
  height: var(--page); break-before: page; break-inside: avoid; }
.booklet .sheet figure, .booklet.single { display: flex; flex-direction: column; min-height: 0; }
.booklet .sheet svg, .booklet.single > svg { flex: 0 1 auto; min-height: 0; }
.booklet.single { height: var(--page); }
.booklet :is(.of-3, .of-4) { grid-template: repeat(2, minmax(0, 1fr)) / 1fr 1fr; }
.booklet :is(.of-5, .of-6) { grid-template: repeat(3, minmax(0, 1fr)) / 1fr 1fr; }
.booklet .of-2 { grid-template: repeat(2, minmax(0, 1fr)) / 1fr; }
/* Rows of figures count as lines, and two of them may not fit on a page. */
.booklet .answers { orphans: 1; widows: 1; }
.booklet * + .answers { break-before: page; }
.booklet .answers figure { display: inline-block; box-sizing: border-box; width: 33.3%;
  padding: 2mm 3mm; vertical-align: top; font-size: 9pt; }
.booklet .answers figure.large { width: 50%; }
.booklet .answers svg { max-height: calc(var(--page) * 0.7); }
@media print { .booklet { --page: 99vh; max-width: none; } }
@media print and (orientation: landscape) {
  .booklet .of-2 { grid-template: minmax(0, 1fr) / 1fr 1fr; }
  .booklet :is(.of-5, .of-6) { grid-template: repeat(2, minmax(0, 1fr)) / repeat(3, 1fr); }
  .booklet .answers figure { width: 25%; }
}
"""


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Answers(StrEnum):
    BACK = "back"
    APART = "apart"
    NONE = "none"


class Layout(NamedTuple):
    per_page: int = 0
    """With 0, four to a page, or two where a board is large."""
    paper: Paper | None = None
    """With none, the printer's."""
    answers: Answers = Answers.BACK


class Findings(NamedTuple):
    grade: str = ""
    answer: Bitboard | None = None
    rating: float = 0
    remark: Text = ""


class Figure(NamedTuple):
    problem: Problem
    found: Findings


def findings_of(problems: Sequence[Problem]) -> Task[list[Findings]]:
    findings = []
    for number, problem in enumerate(problems):
        yield number / len(problems)
        findings.append((yield from silently(_examined(problem))))
    return findings


def _examined(problem: Problem) -> Task[Findings]:
    if problem.puzzle.has_other_rules:
        return Findings()
    if not (answers := (yield from answers_of(problem))):
        return Findings(remark=Say("session.no-answer"))
    if len(answers) > 1:
        return Findings(answer=answers[0], remark=Say("session.several-answers"))
    found = Findings((yield from Reasoner(problem, answers[0]).grade()), answers[0])
    if problem.size.area > MOST_CELLS_RATED:
        return found
    return found._replace(rating=(yield from effort_along(problem, answers[0])).rating)


def booklet_markups(
    title: Text, figures: Sequence[Figure], layout: Layout, language: str = ENGLISH
) -> list[str]:
    """One element to be shown with `STYLE`, and a second if the answers are apart."""
    press = _Press(language)
    front, answers = press.front(title, figures), press.answers(figures)
    body = front + press.sheets(figures, layout.per_page)
    if layout.answers is Answers.BACK:
        parts = [body + answers]
    elif layout.answers is Answers.APART and answers:
        parts = [body, press.answers(figures, title)]
    else:
        parts = [body]
    return [f'<div class="booklet {layout.paper or ""}">{part}</div>' for part in parts]


def single_markup(problem: Problem, language: str = ENGLISH) -> str:
    """One puzzle under its rules, on one page."""
    press, genre, puzzle = _Press(language), problem.genre, problem.puzzle
    rules = puzzle.rules or ("" if puzzle.has_other_rules else sentences(*genre.guide.rules))
    caption = labels(puzzle.byline, problem.kind)
    return (
        f'<div class="booklet single"><h1>{press.html(genre.title)}</h1><p>{press.html(rules)}</p>'
        f"<p>{press.html(caption)}</p>{board_svg(problem, title=caption, language=language)}</div>"
    )


def booklet_page(title: Text, markup: str, language: str = ENGLISH) -> str:
    return (
        f'<!doctype html>\n<html lang="{language}"><head><meta charset="utf-8">'
        f"<title>{escape(written(title, language))}</title><style>{STYLE}</style></head>"
        f"<body>{markup}</body></html>\n"
    )


class _Press(NamedTuple):
    language: str

    def html(self, text: Text) -> str:
        return escape(written(text, self.language))

    def front(self, title: Text, figures: Sequence[Figure]) -> str:
        usual = (each.problem for each in figures if not each.problem.puzzle.has_other_rules)
        genres = dict.fromkeys(problem.genre for problem in usual)
        return f"<h1>{self.html(title)}</h1>" + "".join(map(self._rules, genres))

    def sheets(self, figures: Sequence[Figure], per_page: int) -> str:
        if not per_page:
            per_page = min(len(figures), 2 if any(map(_is_large, figures)) else 4) or 1
        drawn = [self._puzzle(number, figure) for number, figure in enumerate(figures, 1)]
        pages = ("".join(drawn[at : at + per_page]) for at in range(0, len(drawn), per_page))
        return "".join(f'<section class="sheet of-{per_page}">{page}</section>' for page in pages)

    def answers(self, figures: Sequence[Figure], title: Text = "") -> str:
        drawn = ""
        for number, figure in enumerate(figures, 1):
            if figure.found.answer is not None:
                name = figure.problem.puzzle.title or figure.problem.genre.title
                caption = Say("drawing.numbered", number=number, caption=name)
                label = Say("drawing.answer-to", caption=caption)
                svg = board_svg(
                    figure.problem, Marks(figure.found.answer), label, language=self.language
                )
                kind = ' class="large"' if _is_large(figure) else ""
                drawn += (
                    f"<figure{kind}><figcaption>{self.html(caption)}</figcaption>{svg}</figure>"
                )
        heading = self.html(labels(title, Say("drawing.answers")))
        return drawn and f'<section class="answers"><h1>{heading}</h1>{drawn}</section>'

    def _rules(self, genre: Genre) -> str:
        example, answer = finish(solved_example(genre))
        boards = (board_svg(example, marks, language=self.language) for marks in (Marks(), answer))
        rules = "".join(f"<li>{self.html(rule)}</li>" for rule in genre.guide.rules)
        return (
            f'<section class="rules"><div><h2>{self.html(genre.title)}</h2><ol>{rules}</ol></div>'
            f'<div class="example">{"".join(boards)}</div></section>'
        )

    def _puzzle(self, number: int, figure: Figure) -> str:
        problem, count = figure.problem, stars(figure.found.rating)
        about = labels(
            problem.puzzle.byline, graded(problem.kind, figure.found.grade), figure.found.remark
        )
        caption = Say("drawing.numbered", number=number, caption=about)
        rating = f" <nobr>{'★' * count}{'☆' * (5 - count)}</nobr>" if figure.found.rating else ""
        rules = f"<p>{self.html(problem.puzzle.rules)}</p>" if problem.puzzle.rules else ""
        svg = board_svg(problem, title=caption, language=self.language)
        return f"<figure><figcaption>{self.html(caption)}{rating}{rules}</figcaption>{svg}</figure>"


def _is_large(figure: Figure) -> bool:
    return figure.problem.grid.cols > LARGEST_IN_A_COLUMN
