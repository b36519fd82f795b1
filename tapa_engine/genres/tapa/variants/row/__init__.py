"""Tapa Row."""

from dataclasses import replace
from itertools import combinations

from tapa_engine.board.grid import Bitboard, Cell, bits
from tapa_engine.board.puzzle import Puzzle, stated
from tapa_engine.genres import tapa
from tapa_engine.genres.tapa.ring import RingClues
from tapa_engine.genres.tapa.variants import variant, without_hidden_entries
from tapa_engine.genres.tapa.variants.recipes import derived
from tapa_engine.recipe import Sketch, Studio
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.feedback import Total
from tapa_engine.rules.protocol import Rule


class RowTotals(Counts, InDrafts):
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
        Quota(grid.row(row), total, f"row {row + 1}", grid.row(row) & clue_cells)
        for row, total in totals.items()
    ]
    rows = RowTotals(puzzle, quotas, in_pairs=False)
    return [*tapa.rules(puzzle, RingClues(puzzle, partner=rows.sites)), rows]


def _layout(studio: Studio, sketch: Sketch) -> Bitboard:
    """In each row, white cells whose rings add up to its shading."""
    grid, answer, layout = studio.grid, sketch.answer, 0
    for cells in map(grid.row, range(grid.rows)):
        total, kept = (answer & cells).bit_count(), sketch.layout & cells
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
        layout |= studio.stream.choice([c for c in choices if c & kept] or choices or [0])
    return layout


RECIPE = derived(_layout, 56)


_LIKE_TAPA = without_hidden_entries(
    variant("tapa-row", lambda _: [], RECIPE, example="6/6/i4ha9o2k3gaeo3g")
)


GENRE = replace(_LIKE_TAPA, rules=rules)
