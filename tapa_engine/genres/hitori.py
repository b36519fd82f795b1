"""Hitori."""

from collections.abc import Iterable

from tapa_engine.board.grid import Cell, bits
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.formats.number_layers import EVERY_CELL
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import SCATTER_RULE, WHITES
from tapa_engine.guide import Guide
from tapa_engine.making.base_setter import BaseSetter
from tapa_engine.making.scatters import grow_scatter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.repeats import NoRepeats
from tapa_engine.rules.scatter import scatter_rules


def rules(puzzle: Puzzle) -> list[Rule]:
    return [NoRepeats(puzzle), *scatter_rules(puzzle)]


class Setter(BaseSetter):
    """White cells take their numbers from a Latin square, and shaded ones repeat a white one."""

    def start(self) -> Draft:
        grid, chance, side = self.grid, self.chance, max(self.grid.rows, self.grid.cols)
        rows, cols, numbers = (chance.shuffled(range(side)) for _ in range(3))
        self.square: dict[Cell, Clue] = {
            (row, col): (numbers[(rows[row] + cols[col]) % side] + 1,)
            for row, col in grid.all_cells()
        }
        return self._numbered(self.square, grow_scatter(grid, 0, grid.cells, chance), grid.cells)

    def vary(self, draft: Draft, near: int) -> Draft:
        grid, chance, answer = self.grid, self.chance, draft.answer
        spot = chance.bit(near)
        if chance.percent(70):
            stale = spot & answer or chance.bit(grid.cross(spot) & answer)
        else:
            answer = grow_scatter(grid, answer & ~grid.beside(spot), spot, chance)
            answer = grow_scatter(grid, answer, grid.cells, chance)
            stale = answer ^ draft.answer
        return self._numbered(dict(draft.puzzle.clues), answer, stale, spot)

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        return (self.share(24) - draft.answer.bit_count(),)

    def _numbered(self, old: dict[Cell, Clue], answer: int, stale: int, aim: int = 0) -> Draft:
        grid, chance, clues = self.grid, self.chance, dict(old)
        for bit in bits(stale):
            white = grid.cross(bit) & ~answer
            close = white & (aim or grid.beside(grid.beside(bit)) | grid.beside(bit))
            twin = chance.bit(close if close and chance.percent(50) else white)
            clues[grid.cell(bit)] = self.square[grid.cell(twin if bit & answer else bit)]
        puzzle = Puzzle(self.genre.id, grid.rows, grid.cols, tuple(clues.items()))
        return Draft(puzzle, answer, grid.cells)


GENRE = Genre(
    id="hitori",
    summary="Shade out the repeated numbers.",
    rules_text=(
        "Shade cells so that no number is left unshaded twice in any row or column.",
        SCATTER_RULE,
    ),
    rules=rules,
    notation=ClueNotation(layer=EVERY_CELL, numbers=range(1296), hidden="?", fills_cells=True),
    setter=Setter,
    guide=Guide(
        "hitori/6/6/653425115462124353452365641235236241",
        tips=(
            "A cell between two equal numbers is white.",
            "Where two equal numbers touch, shade that number in the rest of their line.",
            "Ring each cell that you know is white with a dot, and shade its repeats.",
        ),
    ),
    family=WHITES,
    on_puzz_link=True,
)
