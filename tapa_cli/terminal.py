"""Boards and data on standard output."""

import json
from collections.abc import Collection, Sequence

import typer
from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from tapa_engine import Puzzle
from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Place
from tapa_engine.genres import GENRES
from tapa_engine.tasks import Result, Running, Task, timed
from tapa_engine.words.reader import written

NOTICEABLE_SECONDS = 0.25
_GRAPHICS = ("█", "·", "─", "│", "┌┐└┘")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def console(*, stderr: bool = False) -> Console:
    return _Console(stderr=stderr, highlight=False, markup=False, emoji=False, soft_wrap=True)


def print_json(data: object) -> None:
    typer.echo(json.dumps(data))


def print_board(puzzle: Puzzle, answer: Sequence[str] = (), flagged: Collection[Cell] = ()) -> None:
    """Rooms and grid points need lines between the cells; other boards are drawn without them."""
    out, notation = console(), GENRES.find(puzzle.genre).notation
    plain = out.options.ascii_only
    wall, empty, across, side, corners = ("#", ".", "-", "|", "++++") if plain else _GRAPHICS
    clues = {cell: notation.write_clue(clue).replace(",", "") for cell, clue in puzzle.clues}
    points, clues = (clues, {}) if notation.place is Place.POINT else ({}, clues)
    width = max([3, *map(len, clues.values())])
    grid, spaced = puzzle.grid, bool(puzzle.rooms) or notation.place is Place.POINT
    walls, cols, gap = puzzle.walls, range(puzzle.cols), 1 if spaced else 0

    def cell_text(row: int, col: int) -> Text:
        sign, clue = answer[row][col] if answer else ".", clues.get((row, col))
        text = clue if clue and sign in "#." else {"#": wall * width, ".": empty}.get(sign, sign)
        style = "bold cyan" if clue else "dim" if sign == "." else ""
        shown = text.center(width, wall if sign == "#" else " ")
        return Text(shown, "bold red" if (row, col) in flagged else style)

    def rule_below(row: int, left: str, right: str) -> str:
        """The frame's top or bottom, or the borders between two rows."""
        outer = row in (-1, puzzle.rows - 1)
        line = points.get((row, -1), left)
        for col in cols:
            line += (across if outer or walls.south & grid.bit(row, col) else " ") * width
            joint = right if col == cols[-1] else (across if outer else " ") * gap
            line += points.get((row, col), joint)
        return line

    if notation.place is Place.MARGIN:
        out.print(" " + " ".join(clues.get((-1, col), "").center(width) for col in cols))
    out.print(rule_below(-1, corners[0], corners[1]))
    for row in range(puzzle.rows):
        line = Text(side)
        for col in cols:
            closed = col == cols[-1] or walls.east & grid.bit(row, col)
            line += cell_text(row, col) + (side if closed else " " * gap)
        out.print(line + (f" {clues[row, -1]}" if (row, -1) in clues else ""))
        if spaced and row < puzzle.rows - 1:
            out.print(rule_below(row, side, side))
    out.print(rule_below(puzzle.rows - 1, corners[2], corners[3]))
    if ornament := notation.ornament(puzzle):
        out.print(" " * (1 + int(ornament.position * width)) + f"^ {written(ornament.name)}")


def waited_for(task: Task[Result], doing: str, timeout: float | None) -> Result:
    """With a progress bar on a terminal, once the task has run long enough to be noticed."""
    results: list[Result] = []
    err = console(stderr=True)
    progress = Progress(console=err, transient=True, disable=not err.is_terminal)
    bar = progress.add_task(doing, total=None)

    def show(share: float) -> None:
        progress.update(bar, total=1 if share else None, completed=share)

    running = Running(timed(task, timeout), results.append, show)
    running.work(NOTICEABLE_SECONDS)
    if running.busy:
        with progress:
            while running.busy:
                running.work(NOTICEABLE_SECONDS)
    return results[0]
