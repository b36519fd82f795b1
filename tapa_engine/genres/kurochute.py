"""Kurochute."""

from dataclasses import replace

from tapa_engine.board.directions import STEPS, away
from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.difficulty import MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, scatter
from tapa_engine.generator.parts.chains import WEIGHT, middling_chains
from tapa_engine.generator.parts.kinds import clued
from tapa_engine.generator.parts.layouts import move_clue
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, low_numbers
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.phrases import SCATTER_RULE, WHITES
from tapa_engine.guide import Guide
from tapa_engine.notation.file_form import SHADED_AS_ONES
from tapa_engine.notation.notation import PUZZ_LINK, Notation, numbers_from
from tapa_engine.recipe import Aim, Studio
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.counting.counts import Counts, clue_quotas
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule


def targets(grid: Grid, cell: Cell, distance: int) -> Bitboard:
    return grid.mask(at for way in STEPS if grid.contains(*(at := away(cell, way, distance))))


def rules(puzzle: Puzzle) -> list[Rule]:
    grid = puzzle.grid
    quotas = clue_quotas(
        puzzle,
        lambda clue, number: (targets(grid, grid.cell(clue), number), 1),
        "the {n} at {at} (looking {n} away)",
    )
    counts = Counts(puzzle, quotas)
    return [Givens(puzzle), counts, *scatter_rules(puzzle, counts)]


def _distance(studio: Studio, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue | None:
    grid = studio.grid
    if old and (targets(grid, cell, int(old[0] or 0)) & answer).bit_count() == 1:
        return old
    rings = {far: targets(grid, cell, far) for far in range(1, min(9, grid.cols * 3 // 4 + 2))}
    true = [far for far, ring in rings.items() if (ring & answer).bit_count() == 1]
    aimed = [far for far in true if rings[far] & studio.spot]
    return (studio.stream.choice(aimed or true),) if true else None


RECIPE = replace(
    clued(
        scatter,
        _distance,
        aims=(
            Aim(traits.clues, 0, 30, drift=5),
            Aim(traits.shading, 20),
            Aim(traits.mean_number, 0, 360),
            Aim(traits.ones, 15),
            Aim(middling_chains, 8 * WEIGHT, grades=(MEDIUM,)),
        ),
        styles=(SCATTERED_CLUES, low_numbers(6)),
    ),
    moves=((15, flip_cell), (85, move_clue)),
    sources=Grid.cross,
    felt=5,
)


_LESSONS = """
No touching: 6/6/1n23g1k2h22i3k22h ....../.x...#/....../....../....../x.....
Count reached: 6/6/1n23g1k2h22i3k22h ..x..x/.x#..#/..x..x/.x#.../...x#x/x...x.
All needed: 6/6/1n23g1k2h22i3k22h ....../.x..../....../....../....../x.....
Shut in: 6/6/1n23g1k2h22i3k22h .#x..x/xx#..#/.#x..x/.x#..#/...x#x/x...x.
Shared cells: 6/6/1n23g1k2h22i3k22h ....../....../....../....../....../......
Diagonal chain: 6/6/i1k1g1i2k1g33h2i3h43 xx#.xx/#xx.#./x#x.xx/xx#.x./..x.../x.#x..
Ways to count: 6/6/1n23g1k2h22i3k22h ....../....../....../....../....../x.....
Cases and chains: 6/6/24g3h32l2g1q44332i ..x.../.....x/#x.x../x.x#x./..xx../...x#x
Two together: 6/6/1n23g1k2h22i3k22h ....../....../....../....../....../x.....
Long chain: 6/6/1n23g1k2h22i3k22h ....../.x...#/....../....../....../x.....
One careful try: 6/6/i2i3g1h2g2i3g1h3j12g1i3 .x..x#/.....x/...x../....../....../......
Long try: 6/6/1n23g1k2h22i3k22h ....../....../....../....../....../......
Either way: 6/6/j21i3k3g32g3g1l4j1g ....../....x#/....../.x..../x#x.../.x....
Tries within a try: 6/6/i2i3g1h2g2i3g1h3j12g1i3 .x..x#/.....x/...x../....../....../......
"""

GENRE = Genre(
    id="kurochute",
    name="Kurochute",
    rules=rules,
    notation=Notation(numbers=numbers_from(1), hidden="?", host=PUZZ_LINK, file=SHADED_AS_ONES),
    making=Making(RECIPE, fewest_steps=1),
    guide=Guide(
        summary="Exactly one shaded cell lies at each number's distance.",
        rules=(
            f"{SCATTER_RULE} Clue cells stay white.",
            "Of the cells that lie exactly a number's distance from it, in its row and column, "
            "exactly one is shaded. A ? says nothing.",
        ),
        heading=WHITES,
        example="6/6/1n23g1k2h22i3k22h",
        tips=(
            "Start with a number whose other targets are off the board, or are clues.",
            "Once a number has its shaded cell, dot its other targets.",
        ),
        lessons=_LESSONS,
    ),
)
