"""Boards and data on standard output."""

import json
from collections.abc import Collection, Sequence

import typer
from rich.console import Console
from rich.text import Text

from tapa_engine import Puzzle
from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import clue_text


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, highlight=False, markup=False, emoji=False, soft_wrap=True)


def print_json(data: object) -> None:
    typer.echo(json.dumps(data))


def print_board(puzzle: Puzzle, answer: Sequence[str] = (), flagged: Collection[Cell] = ()) -> None:
    out = console()
    clues = {cell: clue_text(clue, "") for cell, clue in puzzle.clues}
    width = max([3, *map(len, clues.values())])
    wall, empty, across, side, corners = (
        ("#", ".", "-", "|", "++++") if out.options.ascii_only else ("█", "·", "─", "│", "┌┐└┘")
    )
    out.print(corners[0] + across * width * puzzle.cols + corners[1])
    for row in range(puzzle.rows):
        line = Text(side)
        for col in range(puzzle.cols):
            shaded = answer and answer[row][col] == "#"
            text = clues.get((row, col)) or (wall * width if shaded else empty)
            style = "bold cyan" if (row, col) in clues else "" if shaded else "dim"
            line.append(text.center(width), "bold red" if (row, col) in flagged else style)
        out.print(line + side)
    out.print(corners[2] + across * width * puzzle.cols + corners[3])
    if puzzle.pivot:
        out.print(" " * (1 + puzzle.pivot * width // 2) + "^ pivot")
