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
from tapa_engine.rules.protocol import Rule


class RowTotals(Counts):
    needs_every_clue = True

    def totals(self, on: Bitboard) -> dict[Cell, str]:
        grid = self.grid
        return {
            (grid.cell(cells)[0], grid.cols): f"{(cells & on).bit_count()}/{target}"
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


_LESSONS = """
Zero: 6/6/i3g0ja71blp4i5j2i ....../....../....../....../....../......
Saturated: 6/6/j5g4tafh2k0g3i ....../....../....../....../.x..../.x....
Ring agree: 6/6/i4ha9o2k3gaeo3g ....../....../....../....../....../......
Avoid 2×2: 6/6/i4ha9o2k3gaeo3g #...../.####x/#..x.x/##.x.x/.x.###/##.x.x
Count reached: 6/6/g3o3ha9ka7n2h0g1g x...../.##x#./.#..../.x..#x/#xxx#./#x.x.x
All needed: 6/6/i4ha9o2k3gaeo3g ##x.#./.####x/#x.x.x/##.x.x/.x.###/##.x.x
Shared cells: 6/6/g3o3ha9ka7n2h0g1g ....../.#..#./....../....#x/#xxx#./#x.x.x
Sealed: 6/6/0k1i1l2g4j2naeh .xxxx./.x##.x/x##xx./x.####/.x#x#x/###.#x
Unreachable: 6/6/ja8m1a7r2i0ha7h ....../....../....../.xx#../xx.#x#/.xx.##
Bridge: 6/6/k2g3la7j4taeg .xx.../#.x.#./#..x../#.x###/#.x#x#/...#.#
Clue patterns: 6/6/k2k3hblkbmsaeg ....#./....#./....#x/#...##/...#x#/...#.#
Somewhere in the square: 6/6/i4ha9o2k3gaeo3g ....../....../....../##..../.x..../##....
Ways to count: 6/6/k2k3hblkbmsaeg ....#./....#./#...#x/#...##/.#x#x#/...#.#
One careful try: 6/6/k2g3la7j4taeg ....../....#./...x../#.x###/#..#x#/...#.#
Long try: 6/6/i4ha9o2k3gaeo3g ....../....../....../##..../.x..../##....
Either way: 6/6/i3g0ja71blp4i5j2i ###.x./#x##../.#.x#x/#x###./###.##/...x..
Tries within a try: 6/6/i3g0ja71blp4i5j2i ###.x./#x##../.#.x#x/#x###./###.##/...x..
"""

_LIKE_TAPA = without_hidden_entries(
    variant(
        "tapa-row",
        "Tapa Row",
        "In a row that has clues, all their numbers add up to the row's shaded cells.",
        lambda _: [],
        RECIPE,
        summary="A row's clues add up to its shading.",
        example="6/6/i4ha9o2k3gaeo3g",
        tip="Add up each row's clues first. Rows without a clue are free.",
        lessons=_LESSONS,
    )
)


GENRE = replace(_LIKE_TAPA, rules=rules)
