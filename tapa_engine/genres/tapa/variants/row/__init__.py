"""Tapa Row."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Puzzle, stated
from tapa_engine.genres import tapa
from tapa_engine.genres.tapa.ring import RingClues
from tapa_engine.genres.tapa.variants import variant, without_hidden_entries
from tapa_engine.genres.tapa.variants.row.recipe import RECIPE
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.feedback import Total
from tapa_engine.rules.protocol import Rule
from tapa_engine.words.say import Say


class RowTotals(Counts, InDrafts):
    """A row that has clues has as many shaded cells as their numbers add up to."""

    needs_every_clue = True

    def totals(self, on: Bitboard) -> dict[Cell, Total]:
        grid = self.grid
        return {
            (grid.cell(cells)[0], grid.cols): Total((cells & on).bit_count(), int(target))
            for cells, target, *_ in self.quotas
        }


def rules(puzzle: Puzzle) -> list[Rule]:
    grid, clue_cells = puzzle.grid, puzzle.clue_cells
    totals: dict[int, int] = {}
    for (row, _), clue in puzzle.clues:
        totals[row] = totals.get(row, 0) + sum(stated(clue))
    quotas = [
        Quota(grid.row(row), total, Say("words.row", number=row + 1), grid.row(row) & clue_cells)
        for row, total in totals.items()
    ]
    rows = RowTotals(puzzle, quotas, in_pairs=False)
    return [*tapa.rules(puzzle, RingClues(puzzle, partner=rows.sites)), rows]


_LIKE_TAPA = without_hidden_entries(
    variant("tapa-row", lambda _: [], RECIPE, ratings=(1.5, 1.85), example="6/6/i4ha9o2k3gaeo3g")
)


GENRE = replace(_LIKE_TAPA, rules=rules)
