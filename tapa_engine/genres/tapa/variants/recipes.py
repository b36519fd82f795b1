"""Tapa's recipe, as its variants bend it."""

from collections.abc import Callable
from dataclasses import replace

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.difficulty import HARD
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import (
    flip_cell,
    flip_nearby,
    solve_nearby,
    wall,
    wall_rules,
)
from tapa_engine.generator.parts.layouts import next_clue
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, SYMMETRIC_CLUES, low_numbers
from tapa_engine.genres.tapa.recipe import HABITS, RECIPE, clues_of_several, ring_numbers
from tapa_engine.genres.tapa.variants.ring_totals import RING_TOTALS
from tapa_engine.recipe import Aim, Context, Forwards, Recipe, Sketch, Stage, Style

FLIPS_TRIED = 40


def variant_recipe(clues: int = 16) -> Recipe:
    """A recipe in which the search finds the answers, for rules that no random wall would meet."""
    return replace(
        RECIPE,
        repairs=(flip_nearby, solve_nearby(30)),
        answer_rules=None,
        forwards=Forwards(next_clue, (wall(56),), grades=(HARD,)),
        aims=(Aim(traits.clues, 0, clues, drift=7), *HABITS),
        styles=(SYMMETRIC_CLUES, SCATTERED_CLUES),
    )


def weighed(imbalance: Callable[[Sketch], int], *start: Stage) -> Recipe:
    """A recipe for a rule of two equal totals. After a change it flips cells until they agree."""

    def levelled(context: Context, sketch: Sketch) -> Sketch | None:
        gap, model = abs(imbalance(sketch)), context.model(sketch)
        free = context.grid.cells & ~sketch.layout & ~context.grid.around(context.spot)
        for _ in range(FLIPS_TRIED * gap):
            other = sketch._replace(answer=sketch.answer ^ context.stream.bit(free))
            if abs(imbalance(other)) < gap and model.accepts(other.answer):
                sketch, gap = other, abs(imbalance(other))
            if not gap:
                break
        return None if gap else sketch

    return replace(
        variant_recipe(),
        start=start,
        repairs=(flip_nearby,),
        finish=(levelled, ring_numbers()),
        answer_rules=wall_rules,
        own_technique=RING_TOTALS,
        forwards=None,
    )


def derived(layout_for: Callable[[Context, Sketch], Bitboard], percent: int) -> Recipe:
    """A recipe whose layout follows from the answer, for rules that let few cells hold a clue."""

    def laid_out(context: Context, sketch: Sketch) -> Sketch:
        preferred = sketch._replace(layout=sketch.layout & ~sketch.answer)
        return sketch._replace(layout=layout_for(context, preferred))

    return Recipe(
        start=(wall(percent),),
        moves=((80, flip_cell), (20, _prefer)),
        repairs=(flip_nearby,),
        finish=(laid_out, ring_numbers()),
        answer_rules=wall_rules,
        clues_are_white=False,
        aims=HABITS,
        styles=(
            low_numbers(4),
            Style("many numbers in a clue", [Aim(clues_of_several, 60, firm=True)]),
        ),
    )


def _prefer(context: Context, sketch: Sketch, spot: Bit) -> Sketch:
    """Toggle the wish for a clue at the spot, and drop the wishes round it."""
    further_off = sketch.layout & ~context.grid.around(spot)
    return sketch._replace(layout=further_off | (spot & ~sketch.layout))
