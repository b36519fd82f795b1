"""Stitches."""

from collections.abc import Iterable

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Clue, Place, Puzzle
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import MORE
from tapa_engine.guide import Guide
from tapa_engine.making.choice_setter import ChoiceSetter
from tapa_engine.making.room_setter import RoomSetter
from tapa_engine.marking.stitches import Stitching
from tapa_engine.rules.base import Rule
from tapa_engine.rules.count import Counts, Quota
from tapa_engine.rules.stitches import Stitches


def line_of(grid: Grid, count: Cell) -> tuple[int, str]:
    row, col = count
    return (
        (grid.row(row), f"row {row + 1}")
        if col < 0
        else (grid.west_edge << col, f"column {col + 1}")
    )


def rules(puzzle: Puzzle) -> list[Rule]:
    grid = puzzle.grid
    lines = ((*line_of(grid, at), n, grid.bit(*at)) for at, n in puzzle.numbers.items())
    quotas = [Quota(cells, n, subject, clue) for cells, subject, n, clue in lines]
    return [Stitches(puzzle), Counts(grid, quotas, in_pairs=False)]


class Setter(ChoiceSetter, RoomSetter):
    room_size = 7
    shade_percent = 0
    reshape_percent = 50
    flip_percent = 50
    thin_percent = 0

    def first_layout(self) -> int:
        return self.places

    def clue_at(self, answer: int, cell: Cell, old: Clue | None) -> Clue:
        return ((answer & line_of(self.grid, cell)[0]).bit_count(),)

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        yield from super().shortfalls(draft)
        yield sum(room.bit_count() < 3 for room in draft.puzzle.rooms)


GENRE = Genre(
    id="stitches",
    summary="Sew each room to each of its neighbours.",
    rules_text=(
        "Join each pair of rooms that touch with exactly one stitch across their border.",
        "The two cells of a stitch are its holes. No two stitches share a hole.",
        "A number is how many holes there are in its row or column.",
    ),
    rules=rules,
    notation=ClueNotation(numbers=range(101), place=Place.MARGIN, rooms=True),
    setter=Setter,
    marking=Stitching,
    terms={
        "shaded cells": "holes",
        "shaded cell": "hole",
        "is shaded": "is a hole",
        "are shaded": "are holes",
        "is white": "is not a hole",
        "are white": "are not holes",
        "shading": "holes",
        "shaded": "a hole",
    },
    guide=Guide(
        "stitches/6/6/hik6ca11rgm4123442233332",
        tips=(
            "Start with rooms that touch along one side of one cell.",
            "Once a line has all its holes, cross out the rest of it.",
        ),
    ),
    family=MORE,
)
