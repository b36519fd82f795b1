"""Equal Tapa."""

from collections.abc import Sequence
from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import wall
from tapa_engine.generator.parts.layouts import spread_clues
from tapa_engine.genres.tapa.variants import variant
from tapa_engine.genres.tapa.variants.recipes import weighed
from tapa_engine.genres.tapa.variants.ring_totals import Difference, RingTotals
from tapa_engine.recipe import Aim, Sketch
from tapa_engine.rules.counting.counts import Counts, Quota
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.protocol import Deducer
from tapa_engine.words.say import Say


class HalfShaded(Counts, InDrafts):
    """Half of the cells without a clue are shaded."""

    needs_every_clue = True

    def __init__(self, puzzle: Puzzle) -> None:
        self.free = puzzle.grid.cells & ~puzzle.clue_cells
        half = Quota(self.free, self.free.bit_count() / 2, Say("tapa-variants.board"))
        super().__init__(puzzle, [half], in_pairs=False)

    def deducers(self) -> Sequence[Deducer]:
        half = Difference(
            plus=self.free,
            minus=0,
            lead=self.free.bit_count() // 2,
            step="tapa-equal.only-just-half",
            broken="tapa-equal.cannot-be-half",
        )
        return *super().deducers(), RingTotals(self.puzzle, half)


def _imbalance(sketch: Sketch) -> int:
    return 2 * sketch.answer.bit_count() - (sketch.puzzle.grid.cells ^ sketch.layout).bit_count()


RECIPE = weighed(_imbalance, spread_clues, wall(41))
RECIPE = replace(RECIPE, aims=(*RECIPE.aims, Aim(traits.shading)))


GENRE = variant(
    "tapa-equal",
    lambda puzzle: [HalfShaded(puzzle)],
    RECIPE,
    ratings=(1.3, 1.75),
    example="6/6/h34ma8jagh3j0m1a8h",
)
