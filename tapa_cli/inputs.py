"""Arguments that several commands share, and reading what they point at."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from tapa_cli.pictures import is_picture, read_picture
from tapa_cli.words import said, warn
from tapa_engine import PuzzleError
from tapa_engine.board.grid import Cell
from tapa_engine.formats.credits import shared_query
from tapa_engine.formats.links import write_link
from tapa_engine.formats.reading import MAX_TEXT, Reading, link_lines, read
from tapa_engine.genre import Problem
from tapa_engine.genres import GENRES
from tapa_engine.play.identifying import count_answers, stray_separators, trimmed_to_one_answer
from tapa_engine.play.set_links import set_in
from tapa_engine.tasks import finish
from tapa_engine.words.say import Say, sentences
from tapa_web.files import text_of_file

_FILE_NAME = re.compile(r"[\w~./\\-]*[^\W\d][\w./\\-]*|(?!\w+://).*\S\.[a-z]{3,6}")

Source = Annotated[str, typer.Argument(metavar="PUZZLE", help=said("help.source"))]
GenreOption = Annotated[str | None, typer.Option("--genre", "-g", help=said("help.genre-option"))]
Timeout = Annotated[float | None, typer.Option(min=0, help=said("help.timeout"))]
AsJson = Annotated[bool, typer.Option("--json", help=said("help.as-json"))]


def text_of(source: str) -> str:
    """What is in a file or on standard input, or else the argument itself."""
    if source == "-":
        if sys.stdin is None:
            raise PuzzleError(Say("command.input-closed"))
        return text_of_file(sys.stdin.buffer.read(MAX_TEXT + 1))
    if os.path.exists(source):  # noqa: PTH110 (Path.exists raises on a link too long for a name)
        try:
            with Path(source).open("rb") as file:
                return text_of_file(file.read(MAX_TEXT + 1))
        except OSError as error:
            raise PuzzleError(
                Say("command.unreadable", file=source, cause=str(error.strerror))
            ) from None
    if _FILE_NAME.fullmatch(source[:300]) and not re.search(r"/\d+/|[?=]", source):
        raise PuzzleError(Say("command.no-such-file", file=source))
    return source


def reading_of(source: str, genre: str | None) -> Reading:
    first, *others = readings_of(source, genre)
    # A post may give one puzzle on several sites.
    if any(other.problem.puzzle != first.problem.puzzle for other in others):
        raise PuzzleError(Say("command.too-many-links", count=len(others) + 1))
    return first


def readings_of(source: str, genre: str | None) -> list[Reading]:
    """One puzzle, or all those of a text with links on several lines."""
    if is_picture(source):
        puzzle, marks, *_ = read_picture(Path(source), genre)
        return [Reading(GENRES.problem(puzzle), marks)]
    return readings_in(text_of(source), genre)


def puzzle_lines(text: str) -> list[tuple[int, str]]:
    """The lines that hold a link, or the puzzles of a set's link, each with its number."""
    if not (book := set_in(text)):
        return link_lines(text, GENRES)
    problems = (entry.problem(GENRES) for entry in book.entries)
    return [(number, "?" + shared_query(each)) for number, each in enumerate(problems, 1)]


def readings_in(text: str, genre: str | None) -> list[Reading]:
    if (book := set_in(text)) and book.entries:
        return [Reading(entry.problem(GENRES)) for entry in book.entries]
    asked, lines = GENRES.find(genre) if genre else None, link_lines(text, GENRES)
    if len(lines) < 2:
        readings = [read(text, GENRES, genre)]
    else:
        readings = [_on_line(number, line, genre) for number, line in lines]
    if readings[0].is_size_assumed:
        _warn_of_stray_separators(readings[0].problem)
    if asked and all(each.problem.genre is not asked for each in readings):
        warn(Say("command.other-genre", named=readings[0].problem.genre.title, asked=asked.title))
    return readings


def _warn_of_stray_separators(problem: Problem) -> None:
    is_sound = finish(count_answers(problem)) in (1, None)
    if not is_sound and (trimmed := finish(trimmed_to_one_answer(problem))):
        warn(sentences(stray_separators(problem, trimmed), write_link(trimmed)))


def _on_line(number: int, line: str, genre: str | None) -> Reading:
    try:
        return read(line, GENRES, genre)
    except PuzzleError as error:
        raise PuzzleError(Say("command.on-line", number=number, fault=error.said)) from None


def cell_named(place: str) -> Cell:
    if not (named := re.fullmatch(r"(?i)r([0-9]{1,3})c([0-9]{1,3})", place)):
        raise PuzzleError(Say("command.not-a-place", given=place))
    return int(named[1]) - 1, int(named[2]) - 1
