"""Deducers whose findings carry their own reasons, and whose sentences are templates."""

from typing import Any, NamedTuple

from tapa_engine.board.grid import Grid
from tapa_engine.board.puzzle import Puzzle, clue_text
from tapa_engine.rules.base import Deducer, Finding, Technique
from tapa_engine.rules.wording import capitalised, counted, names, outcome


class Argument(NamedTuple):
    """A technique, with what it says of a step and of a breach. `Arguing` fills in the fields."""

    name: str
    order: int
    step: str = ""
    breach: str = ""


class Note(NamedTuple):
    argument: Argument
    basis: int
    """The finding follows from the marks in here."""
    clues: int = 0
    cells: int = 0
    number: int = 0
    detail: Any = None


class Arguing(Deducer):
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.grid: Grid = puzzle.grid

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        note: Note = finding[3]
        return note.basis & (on | off)

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        note: Note = finding[3]
        return Technique(note.argument.name, note.argument.order)

    def focus(self, finding: Finding) -> int:
        note: Note = finding[3]
        return note.clues

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, note = finding
        template: str = note.argument.step if shade | clear else note.argument.breach
        return capitalised(template.format_map(self.fields(shade, clear, note)))

    def fields(self, shade: int, clear: int, note: Note) -> dict[str, object]:
        grid = self.grid
        return {
            "result": outcome(grid, shade, clear),
            "it": names(grid, shade | clear),
            "clue": self.clue_name(note.clues),
            "at": names(grid, note.clues),
            "cells": names(grid, note.cells),
            "first": names(grid, note.cells & -note.cells),
            "n": note.number,
            "size": counted(note.number, "cell"),
            "ways": _ways(note.number),
            "detail": note.detail,
        }

    def clue_name(self, clues: int) -> str:
        clue = clues.bit_count() == 1 and dict(self.puzzle.clues).get(self.grid.cell(clues))
        return f"the {clue_text(clue) if clue else 'clue'} at {names(self.grid, clues)}"


def _ways(number: int) -> str:
    """To stand between "can be done in" and what follows from that."""
    if number == 1:
        return "only one way, so"
    return f"{number} ways, and in {'both' if number == 2 else 'all of them'}"
