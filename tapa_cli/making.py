"""`tapa generate`, `daily` and `genres`."""

import datetime
import secrets
import sys
from functools import partial
from typing import Annotated

import typer
from rich.progress import Progress
from rich.table import Table

import tapa_engine as te
from tapa_cli.inputs import AsJson
from tapa_cli.lists import Jobs
from tapa_cli.processes import in_processes
from tapa_cli.terminal import console, print_board, print_json
from tapa_cli.words import said
from tapa_engine.board.size import Size
from tapa_engine.genres import GENRES

GenreName = Annotated[str, typer.Option("--genre", "-g", help=said("help.genre-name"))]
Grade = Annotated[te.Difficulty, typer.Option("--difficulty", "-d", case_sensitive=False)]


def generate(
    genre: GenreName = GENRES.default,
    size: Annotated[str, typer.Option("--size", "-s", help=said("help.generate-size"))] = "8",
    difficulty: Grade = te.Difficulty.EASY,
    seed: Annotated[int | None, typer.Option(help=said("help.generate-seed"))] = None,
    count: Annotated[int, typer.Option("--count", "-n", min=1)] = 1,
    jobs: Jobs = 1,
    as_json: AsJson = False,
    style: Annotated[str | None, typer.Option(help=said("help.generate-style"))] = None,
    technique: Annotated[str | None, typer.Option(help=said("help.generate-technique"))] = None,
) -> None:
    first = secrets.randbelow(10**9) if seed is None else seed
    seeds = range(first, first + count)
    make = partial(te.generate, genre, *Size.of(size), difficulty, style=style, technique=technique)
    puzzles = map(make, seeds) if jobs == 1 else in_processes(make, seeds, min(jobs, count))
    # On a terminal the links themselves show the progress, and a bar would garble them.
    quiet = count == 1 or sys.stdout.isatty()
    with Progress(
        console=console(stderr=True), auto_refresh=False, redirect_stdout=False, disable=quiet
    ) as progress:
        bar = progress.add_task(said("generating"), total=count)
        for number, puzzle in zip(seeds, puzzles, strict=True):
            _print_puzzle(puzzle, as_json, count == 1, difficulty=difficulty, seed=number)
            progress.update(bar, advance=1, refresh=True)


def daily(
    date: Annotated[str | None, typer.Argument(help=said("help.daily-date"))] = None,
    genre: GenreName = GENRES.default,
    difficulty: Grade = te.Difficulty.EASY,
    as_json: AsJson = False,
) -> None:
    day = date or str(datetime.date.today())
    _print_puzzle(te.daily(day, genre, difficulty), as_json, True, difficulty=difficulty, date=day)


def genres(
    as_json: AsJson = False,
    styles: Annotated[bool, typer.Option("--styles", help=said("help.genres-styles"))] = False,
) -> None:
    if as_json:
        fields = ("id", "name", "summary", "sizes", "difficulties", "oblongs", "styles")
        print_json([{name: getattr(genre, name) for name in fields} for genre in te.genres()])
        return
    columns = ("id", "name", "styles") if styles else ("id", "name", "sizes", "grades")
    table = Table(*(said(f"column.{name}") for name in columns), box=None)
    for genre in te.genres():
        offered = " ".join(size.text for size in genre.boards), " ".join(genre.difficulties)
        table.add_row(genre.id, genre.name, *([", ".join(genre.styles)] if styles else offered))
    console().print(table)


def _print_puzzle(puzzle: te.Puzzle, as_json: bool, with_board: bool, **details: object) -> None:
    link = te.dump(puzzle, "link")
    if as_json:
        size = {"rows": puzzle.rows, "cols": puzzle.cols}
        print_json(
            {"genre": puzzle.genre, "puzzle": link, **size, "style": puzzle.style, **details}
        )
        return
    if with_board and sys.stdout.isatty():
        print_board(puzzle)
    typer.echo(link)
