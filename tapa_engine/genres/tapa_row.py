"""Tapa Row."""

from itertools import combinations

from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Puzzle, stated
from tapa_engine.genres.tapa_variant import variant, without_hidden_entries
from tapa_engine.making.deriving_setter import DerivingSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.count import Counts, Quota


def row_totals(puzzle: Puzzle) -> list[Rule]:
    grid, clue_cells = puzzle.grid, puzzle.clue_cells
    totals: dict[int, int] = {}
    for (row, _), clue in puzzle.clues:
        totals[row] = totals.get(row, 0) + sum(stated(clue))
    quotas = [
        Quota(grid.row(row), total, f"row {row + 1}", grid.row(row) & clue_cells)
        for row, total in totals.items()
    ]
    return [Counts(grid, quotas)]


class Setter(DerivingSetter):
    def layout_for(self, answer: int, preferred: int) -> int:
        """In each row, white cells whose rings add up to its shading."""
        grid, layout = self.grid, 0
        for cells in map(grid.row, range(grid.rows)):
            total, kept = (answer & cells).bit_count(), preferred & cells
            rings = {bit: (grid.around(bit) & answer).bit_count() for bit in bits(cells & ~answer)}
            if kept and sum(rings[bit] for bit in bits(kept)) == total:
                layout |= kept
                continue
            choices = [
                sum(chosen)
                for count in (1, 2, 3)
                for chosen in combinations(rings, count)
                if sum(map(rings.__getitem__, chosen)) == total
            ]
            layout |= self.chance.choice([c for c in choices if c & kept] or choices or [0])
        return layout


GENRE = without_hidden_entries(
    variant(
        "tapa-row",
        "In a row that has clues, all their numbers add up to the row's shaded cells.",
        row_totals,
        Setter,
        summary="A row's clues add up to its shading.",
        example="6/6/i4ha9o2k3gaeo3g",
        tip="Add up each row's clues first. Rows without a clue are free.",
    )
)
