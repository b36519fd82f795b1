"""Arguments that several commands share, and reading what they point at."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from tapa_engine import PuzzleError
from tapa_engine.formats.links import write_link
from tapa_engine.formats.reading import MAX_TEXT, Reading, decode, link_lines, read
from tapa_engine.genre import Problem
from tapa_engine.genres import GENRES
from tapa_engine.play.identifying import count_answers, trimmed_to_one_answer
from tapa_engine.tasks import finish

_FILE_NAME = re.compile(r"[\w~./\\-]*[^\W\d][\w./\\-]*|(?!\w+://).*\S\.[a-z]{3,6}")

Source = Annotated[str, typer.Argument(metavar="PUZZLE", help="A link, a file, or - for stdin.")]
GenreOption = Annotated[
    str | None, typer.Option("--genre", "-g", help="The rule set, if the input does not say.")
]
Timeout = Annotated[float | None, typer.Option(min=0, help="Give up after SECONDS.")]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON, for programs.")]


def text_of(source: str) -> str:
    """What is in a file or on standard input, or else the argument itself."""
    if source == "-":
        if sys.stdin is None:
            raise PuzzleError("Standard input is closed, so there is nothing to read.")
        return decode(sys.stdin.buffer.read(MAX_TEXT + 1))
    if os.path.exists(source):  # noqa: PTH110 (Path.exists raises on a link too long for a name)
        try:
            with Path(source).open("rb") as file:
                return decode(file.read(MAX_TEXT + 1))
        except OSError as error:
            raise PuzzleError(f"{source} cannot be read: {error.strerror}.") from None
    if _FILE_NAME.fullmatch(source[:300]) and not re.search(r"/\d+/|[?=]", source):
        raise PuzzleError(f"There is no file {source}, and that is not a link.")
    return source


def reading_of(source: str, genre: str | None) -> Reading:
    first, *others = readings_of(source, genre)
    # A post may give one puzzle on several sites.
    if any(other.problem.puzzle != first.problem.puzzle for other in others):
        raise PuzzleError(f"The input holds {len(others) + 1} links, and this command takes one.")
    return first


def readings_of(source: str, genre: str | None) -> list[Reading]:
    """One puzzle, or all those of a text with links on several lines."""
    asked, text = GENRES.find(genre) if genre else None, text_of(source)
    lines = link_lines(text, GENRES)
    if len(lines) < 2:
        readings = [read(text, GENRES, genre)]
    else:
        readings = [_on_line(number, line, genre) for number, line in lines]
    if readings[0].is_size_assumed:
        _warn_of_stray_separators(readings[0].problem)
    if asked and all(each.problem.genre is not asked for each in readings):
        named = readings[0].problem.genre.name
        typer.echo(f"tapa: The input names {named}, so it is not read as {asked.name}.", err=True)
    return readings


def _warn_of_stray_separators(problem: Problem) -> None:
    is_sound = finish(count_answers(problem)) in (1, None)
    if not is_sound and (trimmed := finish(trimmed_to_one_answer(problem))):
        typer.echo(
            f"tapa: As {problem} it has no single answer. Stray separators may have added empty "
            f"rows or columns: without them it is {trimmed}, and has one: {write_link(trimmed)}",
            err=True,
        )


def _on_line(number: int, line: str, genre: str | None) -> Reading:
    try:
        return read(line, GENRES, genre)
    except PuzzleError as error:
        raise PuzzleError(f"Line {number}: {error}") from None
