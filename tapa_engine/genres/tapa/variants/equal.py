"""Equal Tapa."""

from collections.abc import Sequence
from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import wall
from tapa_engine.generator.parts.layouts import spread_clues
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import weighed
from tapa_engine.genres.tapa.variants.ring_totals import RingTotals, Total
from tapa_engine.recipe import Aim, Sketch
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.protocol import Deducer


class HalfShaded(Counts):
    needs_every_clue = True

    def __init__(self, puzzle: Puzzle) -> None:
        self.free = puzzle.grid.cells & ~puzzle.clue_cells
        half = Quota(self.free, self.free.bit_count() / 2, "the board")
        super().__init__(puzzle, [half], in_pairs=False)

    def deducers(self) -> Sequence[Deducer]:
        words = "there is just one way to shade half the board", "half the board cannot be shaded"
        total = Total(self.free, 0, self.free.bit_count() // 2, *words)
        return *super().deducers(), RingTotals(self.puzzle, total)


def _imbalance(sketch: Sketch) -> int:
    return 2 * sketch.answer.bit_count() - (sketch.puzzle.grid.cells ^ sketch.layout).bit_count()


RECIPE = weighed(_imbalance, spread_clues, wall(41))
RECIPE = replace(RECIPE, aims=(*RECIPE.aims, Aim(traits.shading)))


_LESSONS = """
Zero: 6/6/h34ma8jagh3j0m1a8h ....../....../....../....../....../......
Saturated: 6/6/0j0h33na8j5l1g33g2 .x..x./xx..xx/....../....../....../......
Ring agree: 6/6/h34ma8jagh3j0m1a8h ....../....../....../x...../.x..../xx....
Avoid 2×2: 6/6/h34ma8jagh3j0m1a8h .x..#x/.####./xx#..#/x.##.#/.x#x#./xx..#.
Count reached: 6/6/h34ma8jagh3j0m1a8h .x..#x/.####./xx#x.#/x.####/.x#x#x/xx..#.
All needed: 6/6/1j2l14hafa8l1j2h21h .x.x#./x####x/..#x../xx####/.##xx./xx..xx
Ring totals: 6/6/l0ia8k6ha7k4i2l xx.xxx/.x..../xx.#.#/...###/....x./.#..xx
Shared cells: 6/6/i3i1n6a81a8n7i3i ..x.../...##./...#../...##./..#.../......
Sealed: 6/6/i3i1n6a81a8n7i3i xxx.#x/x.x##x/.x##../..x###/x###.#/xx.x##
Unreachable: 6/6/h3p1gbmj3g7p3h .x.#../xx##x./x.x.##/xx.#.#/.x####/..x.x.
Bridge: 6/6/g23h0j3t4j0ha83g x..xx./x###.x/..x##x/x##.../x.#x##/.x#..#
Clue patterns: 6/6/g4m6m3k4iali2j ....../###.#x/....#./....#./xx#.##/x.#...
Somewhere in the square: 6/6/h34ma8jagh3j0m1a8h ....../...##./.....#/x..#.#/.x..../xx....
Ways to count: 6/6/g2j2nafg3ia9g11l2j x.###x/.x#x##/###.#./.x#.x./..#xxx/x...xx
One careful try: 6/6/2g1l4h3p4ha7l3g3 .x.xx./##x.#./.####x/xx#x#./xx.###/xxx.#.
Long try: 6/6/0j0g2h4n0h7ia9aan ....../....../xxx.../x.x.../xx..../......
Either way: 6/6/ga7h1u7agh2j3l ....../....../.###x./x#..#./.####./xx...x
Tries within a try: 6/6/h34ma8jagh3j0m1a8h ....../....../....../....../....../......
"""

GENRE = variant(
    "tapa-equal",
    "Equal Tapa",
    "Exactly half of the cells without a clue are shaded.",
    lambda puzzle: [HalfShaded(puzzle)],
    RECIPE,
    summary="As many white cells as shaded ones.",
    example="6/6/h34ma8jagh3j0m1a8h",
    tip="The count under the board settles the last cells: all shaded, or all white.",
    lessons=_LESSONS,
)
