"""`tapa solve`, `rate` and `explain` on a list of puzzles: one JSON object a line."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, NamedTuple

import typer
from rich.progress import Progress

from tapa_cli.errors import Exit
from tapa_cli.inputs import puzzle_lines, readings_in, readings_of, text_of
from tapa_cli.pictures import is_picture
from tapa_cli.processes import in_processes
from tapa_cli.terminal import console, print_json
from tapa_cli.words import said
from tapa_engine import PuzzleError
from tapa_engine.explain.whole import NotOneAnswerError
from tapa_engine.formats.links import write_link
from tapa_engine.formats.reading import Reading
from tapa_engine.genre import Problem

Sources = Annotated[list[str], typer.Argument(metavar="PUZZLE...", help=said("help.sources"))]
Jobs = Annotated[int, typer.Option("--jobs", "-j", min=1, help=said("help.generate-jobs"))]
Report = tuple[dict[str, object], Exit]
Reporter = Callable[[Problem], Report]


class Item(NamedTuple):
    source: str
    line: int | None = None
    text: str | None = None
    """None for a picture, and for a source that cannot be read."""
    error: str = ""


def items_of(sources: Sequence[str], genre: str | None) -> list[Item]:
    items = [item for source in sources for item in _items_in(source)]
    # A post may give one puzzle on several sites.
    if len(sources) == 1 and len(items) > 1 and items[0].line:
        with suppress(PuzzleError):
            first = reading_of_item(items[0], genre).problem.puzzle
            if all(reading_of_item(item, genre).problem.puzzle == first for item in items[1:]):
                return items[:1]
    return items


def is_a_list(sources: Sequence[str], items: Sequence[Item]) -> bool:
    return len(items) != 1 or items[0].source != sources[0]


def reading_of_item(item: Item, genre: str | None) -> Reading:
    if item.error:
        raise PuzzleError(item.error)
    return (
        readings_of(item.source, genre) if item.text is None else readings_in(item.text, genre)
    )[0]


def report_each(items: Sequence[Item], genre: str | None, report: Reporter, jobs: int) -> None:
    """It goes on past a bad puzzle, and exits with the highest code that any has earned."""
    work, err, worst = partial(_reported, report, genre), console(stderr=True), Exit.OK
    reports = map(work, items) if jobs == 1 else in_processes(work, items, jobs)
    # On a terminal the lines themselves show the progress, and a bar would garble them.
    is_hidden = not err.is_terminal or console().is_terminal
    with Progress(
        console=err, transient=True, redirect_stdout=False, disable=is_hidden
    ) as progress:
        for fields, code in progress.track(reports, len(items), description=said("solving")):
            print_json(fields)
            worst = max(worst, code)
    raise typer.Exit(worst)


def _items_in(source: str) -> Iterator[Item]:
    if os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises on a link too long for a name)
        for path in sorted(Path(source).iterdir()):
            if not path.name.startswith("."):
                yield from _items_in(str(path))
    elif is_picture(source):
        yield Item(source)
    else:
        try:
            lines = puzzle_lines(text := text_of(source))
        except PuzzleError as error:
            yield Item(source, error=str(error))
            return
        yield from (
            (Item(source, *line) for line in lines)
            if len(lines) > 1
            else [Item(source, None, text)]
        )


def _reported(report: Reporter, genre: str | None, item: Item) -> Report:
    fields: dict[str, object] = {"source": item.source, "line": item.line}
    try:
        problem = reading_of_item(item, genre).problem
        fields["puzzle"] = write_link(problem)
        found, code = report(problem)
    except NotOneAnswerError as error:
        found, code = {"error": str(error)}, Exit.NEGATIVE
    except PuzzleError as error:
        found, code = {"error": str(error)}, Exit.BAD_INPUT
    except TimeoutError as error:
        found, code = {"error": str(error)}, Exit.TIMEOUT
    return fields | found, code
