"""Tapa Row is generated wall first, with clues wherever their totals fit."""

from itertools import combinations

from tapa_engine.board.grid import Bitboard, bits, union
from tapa_engine.genres.tapa.variants.recipes import derived
from tapa_engine.recipe import Context, Sketch


def _layout(context: Context, sketch: Sketch) -> Bitboard:
    """Choose, in each row, white cells whose rings add up to its shading."""
    grid, answer, layout = context.grid, sketch.answer, 0
    for cells in map(grid.row, range(grid.rows)):
        total, kept = (answer & cells).bit_count(), sketch.layout & cells
        rings = {bit: (grid.around(bit) & answer).bit_count() for bit in bits(cells & ~answer)}
        if kept and sum(rings[bit] for bit in bits(kept)) == total:
            layout |= kept
            continue
        choices = [
            union(chosen)
            for count in (1, 2, 3)
            for chosen in combinations(rings, count)
            if sum(rings[bit] for bit in chosen) == total
        ]
        preferred = [choice for choice in choices if choice & kept]
        layout |= context.stream.choice(preferred or choices or [0])
    return layout


RECIPE = derived(_layout, 56)
