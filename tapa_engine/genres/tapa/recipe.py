"""What makes a Tapa look hand-set."""

from dataclasses import replace
from typing import Any

from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Clue
from tapa_engine.board.rooms import walls_inside
from tapa_engine.board.symmetry import SYMMETRIC
from tapa_engine.difficulty import EASY, EXPERT, HARD, MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, wall, wall_rules
from tapa_engine.generator.parts.layouts import is_blank, move_clue, next_clue, spread_clues
from tapa_engine.generator.parts.styles import (
    CLUES_IN_A_FIGURE,
    SYMMETRIC_CLUES,
    high_numbers,
    low_numbers,
    one_repeated_number,
)
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genres.tapa.ring import ring_clues, ring_site
from tapa_engine.recipe import Aim, Context, Forwards, Recipe, Sketch, Stage, Style, Theme


def ring_numbers(counts_shaded: bool = True) -> Stage:
    """The stage that reads each clue off the answer."""

    def read(context: Context, sketch: Sketch) -> Sketch | None:
        grid, (puzzle, answer, layout) = context.grid, sketch
        counted = answer if counts_shaded else grid.cells ^ answer
        clues = ring_clues(grid, counted, grid.cells_of(layout))
        if context.palette or context.aim(traits.blank_clues).low:
            old = dict(puzzle.clues)
            shown = [(cell, _shown(context, clue, old.get(cell))) for cell, clue in clues]
            clues = tuple((cell, clue) for cell, clue in shown if clue)
        is_whole = len(clues) == layout.bit_count()
        return Sketch(puzzle.with_clues(clues), answer, layout) if is_whole else None

    return read


def _shown(context: Context, clue: Clue, old: Clue | None) -> Clue | None:
    """A zero is never hidden, since a ? stands for a run of one cell or more."""
    if clue == (0,):
        return None if context.palette else clue
    if context.palette:
        return context.allowed(clue)
    return (None,) * len(clue) if is_blank(context, old) else clue


def clues_of_several(sketch: Sketch) -> Count:
    clues = sketch.puzzle.clues
    return sum(len(clue) > 1 for _, clue in clues), len(clues)


def giveaways(sketch: Sketch) -> Count:
    """The clues that fit in only one way from the start."""
    grid, clues = sketch.puzzle.grid, sketch.puzzle.clues
    fits = (ring_site(grid, cell, clue).fit(0, sketch.layout) for cell, clue in clues)
    return sum(len(fit.patterns) == 1 for fit in fits), len(clues)


def head_start(sketch: Sketch) -> Count:
    """The cells that clues decide by themselves. With many, a solve is routine for too long."""
    grid, decided = sketch.puzzle.grid, 0
    for cell, clue in sketch.puzzle.clues:
        site = ring_site(grid, cell, clue)
        on, off, _ = site.fit(0, sketch.layout)
        decided |= (on | off) << site.shift
    return decided.bit_count(), grid.rows * grid.cols


def openings(sketch: Sketch) -> Count:
    """The zeros and saturated clues, from which a solve can start."""
    grid = sketch.puzzle.grid
    rings = (grid.around(clue) ^ clue for clue in bits(sketch.layout))
    return sum(sketch.answer & ring in (0, ring) for ring in rings), 100


def side_by_side(sketch: Sketch) -> Count:
    pairs = walls_inside(sketch.puzzle.grid, sketch.layout)
    return pairs.east.bit_count() + pairs.south.bit_count(), len(sketch.puzzle.clues)


HABITS = (
    Aim(traits.shading, 42, firm=True),
    Aim(clues_of_several, 34),
    Aim(side_by_side, 0, 25),
    Aim(giveaways, 0, 25),
    Aim(giveaways, 0, 50, grades=(EASY,)),
)
NO_SINGLE_NUMBERS = Theme(
    "no single numbers", [Aim(clues_of_several, 100, firm=True)], easiest=HARD
)
_UNSYMMETRIC: dict[str, Any] = {
    # Below hard, no step uses the wall as a whole, and so few kinds of clue seldom end a solve.
    "easiest": HARD,
    "hardest": HARD,
    "symmetries": (None,),
    "fits": lambda grid: 49 <= grid.rows * grid.cols <= 225,
}
FEW_CLUES = Style("few clues", **_UNSYMMETRIC)
ONE_NUMBER = replace(one_repeated_number([(2,), (2, 2)], [(3,), (3, 3)]), **_UNSYMMETRIC)
ONLY_QUESTION_MARKS = Theme(
    "only question marks",
    palettes=[[(None,) * count for count in (1, 1, 2, 2, 3, 3, 4)]],
    **_UNSYMMETRIC,
)
RECIPE = Recipe(
    start=(spread_clues, wall(56)),
    moves=((55, flip_cell), (45, move_clue)),
    repairs=(flip_nearby,),
    finish=(ring_numbers(),),
    answer_rules=wall_rules,
    forwards=Forwards(next_clue, (wall(56),), grades=(EASY, HARD)),
    symmetries=SYMMETRIC,
    aims=(
        Aim(traits.clues, 0, 15, drift=8),
        Aim(traits.crowding, 0, 24, firm=True),
        Aim(traits.crowding, 0, 20, firm=True, grades=(HARD, EXPERT)),
        Aim(openings, 1, firm=True, grades=(EASY,)),
        Aim(head_start, 0, 12, grades=(MEDIUM,)),
        *HABITS,
        Aim(giveaways, 0, 35, firm=True, grades=(HARD,)),
        Aim(clues_of_several, 33, firm=True),
    ),
    styles=(
        SYMMETRIC_CLUES,
        CLUES_IN_A_FIGURE,
        Style("many pairs", [Aim(clues_of_several, 60, firm=True)]),
        NO_SINGLE_NUMBERS,
        FEW_CLUES,
        Style("a few question marks", [Aim(traits.blank_clues, 5, 20)], easiest=MEDIUM),
        ONE_NUMBER,
        ONLY_QUESTION_MARKS,
        replace(low_numbers(4), slow_at=(MEDIUM,)),
        high_numbers(290),
    ),
)
