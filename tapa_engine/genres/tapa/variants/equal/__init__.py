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
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.protocol import Deducer


class HalfShaded(Counts, InDrafts):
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


GENRE = variant(
    "tapa-equal", lambda puzzle: [HalfShaded(puzzle)], RECIPE, example="6/6/h34ma8jagh3j0m1a8h"
)
