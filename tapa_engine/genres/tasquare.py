"""Tasquare."""

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.notation import ClueNotation, numbers_from
from tapa_engine.genre import Genre
from tapa_engine.genres.families import SHAPES
from tapa_engine.guide import Guide
from tapa_engine.making.total_setter import TotalSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.group_totals import GroupTotals
from tapa_engine.rules.squares import SomeSquareBeside, Squares, squares_over
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle) -> list[Rule]:
    clues: list[Rule] = [Givens(puzzle), GroupTotals(puzzle), SomeSquareBeside(puzzle)]
    return [*clues, Squares(puzzle), Joined(puzzle, shaded=False)]


class Setter(TotalSetter):
    symmetries = (None,)
    clue_percent = 24
    shade_percent = 36
    patience = 2
    least_total = 1
    largest_total = 14
    hidden_percent = 12

    def first_guess(self, allowed: int) -> int:
        return self._filled(0, allowed, self.grid.beside(self.grid.cells ^ allowed))

    def mended(self, board: Puzzle, answer: int, white: int, changed: int, spot: int) -> int:
        """Take out the squares at the change, and fill the gap afresh."""
        grid, before = self.grid, answer ^ changed
        gone = grid.flood((changed | grid.beside(changed & answer)) & before, before)
        allowed = grid.around(gone | changed) & ~white & ~(changed & before)
        return self._filled(before ^ gone, grid.around(allowed) & ~white, allowed)

    def _filled(self, answer: int, allowed: int, wanted: int) -> int:
        grid, chance = self.grid, self.chance
        while free := allowed & ~answer & ~grid.beside(answer):
            cell = chance.bit(free & wanted or free)
            square = chance.choice(list(squares_over(grid, grid.cell(cell), 9, ~free)))
            white = grid.cells ^ answer ^ square
            if grid.flood(white & -white, white) == white:
                answer |= square
            elif square == cell:
                allowed ^= cell
        return answer


GENRE = Genre(
    id="tasquare",
    summary="Clues add up the squares beside them.",
    rules_text=(
        "Shade solid squares, of any size, that do not share a side. The white cells, clues "
        "included, stay in one piece.",
        "A number is the total area of the squares beside it. An empty box has at least one.",
    ),
    rules=rules,
    notation=ClueNotation(numbers=numbers_from(1), hidden="?", frame="square"),
    setter=Setter,
    guide=Guide(
        "tasquare/6/6/h2g2h1n2h3n1k11",
        tips=(
            "Split each number into squares: 5 is 4 and 1, and 9 is one 3×3, or 4, 4 and 1.",
            "A 4 is never four single cells, which would shut it in.",
        ),
    ),
    family=SHAPES,
    rarely_hard=True,
    on_puzz_link=True,
)
