"""`tapa convert` and `render`."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import tapa_engine as te
from tapa_cli.errors import Exit, SetupError
from tapa_cli.inputs import AsJson, GenreOption, Source, Timeout, reading_of, readings_of
from tapa_cli.pictures import is_picture, is_trusted, read_picture
from tapa_cli.terminal import print_json, waited_for
from tapa_cli.words import said, warn
from tapa_engine.board.puzzle import Marks
from tapa_engine.drawing.booklet import (
    MOST_ON_A_PAGE,
    Answers,
    Figure,
    Layout,
    Paper,
    booklet_markups,
    booklet_page,
    findings_of,
)
from tapa_engine.drawing.svg import board_svg
from tapa_engine.explain.whole import answers_of
from tapa_engine.formats.answers import write_marks
from tapa_engine.formats.penpa.writing import penpa_link
from tapa_engine.formats.pzprv3 import write_pzprv3
from tapa_engine.genres import GENRES
from tapa_engine.play.set_links import set_in
from tapa_engine.words.reader import LANGUAGE
from tapa_engine.words.say import Say


class Form(StrEnum):
    LINK = "link"
    TEXT = "text"
    PZPRV3 = "pzprv3"
    PENPA = "penpa"


class Picture(StrEnum):
    SVG = "svg"
    PNG = "png"
    HTML = "html"


def convert(
    source: Source,
    to: Annotated[Form, typer.Option("--to", "-t")] = Form.LINK,
    genre: GenreOption = None,
    as_json: AsJson = False,
) -> None:
    transcript = read_picture(Path(source), genre) if is_picture(source) else None
    if transcript:
        problem, marks = GENRES.problem(transcript.puzzle), transcript.marks
    else:
        problem, marks, *_ = reading_of(source, genre)
    puzzle = problem.puzzle
    if to is Form.PENPA:
        text, caveat = penpa_link(problem)
        if caveat:
            warn(caveat)
    else:
        text = write_pzprv3(problem, marks) if to is Form.PZPRV3 else te.dump(puzzle, to)
    if as_json:
        size, rows = {"rows": puzzle.rows, "cols": puzzle.cols}, write_marks(problem, marks)
        print_json({"genre": puzzle.genre, "puzzle": text, **size, "marks": rows})
    else:
        typer.echo(text.rstrip("\n"))
    if transcript and not is_trusted(transcript):
        raise typer.Exit(Exit.NEGATIVE)


def render(
    sources: Annotated[
        list[str], typer.Argument(metavar="PUZZLE...", help=said("help.render-sources"))
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help=said("help.render-output"))
    ] = None,
    picture: Annotated[
        Picture | None, typer.Option("--format", "-f", help=said("help.render-picture"))
    ] = None,
    answer: Annotated[bool, typer.Option("--answer", help=said("help.render-answer"))] = False,
    title: str = "",
    per_page: Annotated[
        int, typer.Option(min=0, max=MOST_ON_A_PAGE, help=said("help.render-per-page"))
    ] = 0,
    paper: Annotated[
        Paper | None, typer.Option(case_sensitive=False, help=said("help.render-paper"))
    ] = None,
    answers: Annotated[Answers, typer.Option(help=said("help.render-answers"))] = Answers.BACK,
    genre: GenreOption = None,
    timeout: Timeout = None,
) -> None:
    _check_title(title)
    readings = [reading for source in sources for reading in readings_of(source, genre)]
    ending = output.suffix.lower() if output else ""
    if picture is None and ending not in ("", ".svg", ".png", ".html", ".htm"):
        raise te.PuzzleError(Say("command.unknown-ending", ending=ending))
    wants_booklet = ending in (".html", ".htm") or (
        len(readings) > 1 and ending not in (".svg", ".png")
    )
    if picture is Picture.HTML or (picture is None and wants_booklet):
        problems = [each.problem for each in readings]
        findings = waited_for(findings_of(problems), said("solving"), timeout)
        figures = list(map(Figure, problems, findings))
        book = set_in(sources[0])
        heading = title or (book and book.title) or Say("command.untitled-booklet")
        if answers is Answers.APART and not output:
            raise te.PuzzleError(Say("command.answers-need-a-file"))
        markups = booklet_markups(
            heading, figures, Layout(per_page, paper, answers), LANGUAGE.get()
        )
        text, *apart = (booklet_page(heading, markup, LANGUAGE.get()) for markup in markups)
        if apart and output:
            output.with_stem(f"{output.stem}-answers").write_bytes(apart[0].encode())
    elif len(readings) > 1:
        raise te.PuzzleError(Say("command.one-puzzle-a-picture", count=len(readings)))
    else:
        problem, marks, *_ = readings[0]
        if answer:
            if not (found := waited_for(answers_of(problem), said("solving"), timeout)):
                raise te.PuzzleError(Say("command.no-answer-to-draw"))
            marks = Marks(found[0])
        text = board_svg(problem, marks, title) + "\n"
    is_png = picture is Picture.PNG or (picture is None and ending == ".png")
    data = _png(text) if is_png else text.encode()
    if output:
        output.write_bytes(data)
    else:
        typer.echo(data, nl=False)


def _png(svg: str) -> bytes:
    from resvg_py import svg_to_bytes  # Only this command needs it.

    def drawn(text: str) -> bytes:
        return bytes(
            svg_to_bytes(text, background="white", zoom=2, sans_serif_family="DejaVu Sans")
        )

    png = drawn(svg)
    if "<text" in svg and png == drawn(re.sub("<text.*?</text>", "", svg)):
        raise SetupError(Say("command.no-font"))
    return png


def _check_title(title: str) -> None:
    if re.search(r"[\ud800-\udfff]", title):
        raise te.PuzzleError(Say("command.title-not-utf-8"))
    if control := re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]", title):
        raise te.PuzzleError(Say("command.title-has-a-control", code=f"{ord(control[0]):04X}"))
