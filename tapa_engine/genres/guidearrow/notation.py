"""Arrows, and one star, whose place comes first in a link."""

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.errors import PuzzleError
from tapa_engine.notation.codecs import Body
from tapa_engine.notation.notation import Notation
from tapa_engine.notation.number_codecs import read_hex, write_hex
from tapa_engine.words.say import Say

STAR: Clue = ("star",)


class StarNotation(Notation):
    def decoded(self, blank: Puzzle, body: Body) -> Puzzle:
        col, row = (read_hex(body.take(), body) - 1 for _ in range(2))
        if not blank.grid.contains(row, col):
            raise PuzzleError(Say("guidearrow.star-off-the-board", row=row + 1, column=col + 1))
        return self.with_clues(
            blank, {**dict(super().decoded(blank, body).clues), (row, col): STAR}
        )

    def to_link(self, puzzle: Puzzle) -> str:
        stars = [cell for cell, clue in puzzle.clues if clue == STAR]
        if len(stars) != 1:
            raise PuzzleError(Say("guidearrow.one-star-in-a-link", count=len(stars)))
        others: dict[Cell, Clue] = {cell: clue for cell, clue in puzzle.clues if clue != STAR}
        row, col = stars[0]
        place = write_hex(col + 1) + write_hex(row + 1)
        return place + super().to_link(self.with_clues(puzzle, others))
