"""A puzzle that is being set forwards, and what makes one further given better than another."""

from itertools import pairwise
from operator import mul
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import EASY
from tapa_engine.genre import Problem
from tapa_engine.recipe import Context, Sketch

POCKET = 8
"""An open area with fewer cells has little room for a further given."""
BRIEF_ROUTINE = 20
"""The percentage of the board that easy steps may give in one go."""


class Progress(NamedTuple):
    sketch: Sketch
    problem: Problem
    marks: Marks = Marks()
    """What the steps of its grade decide."""
    stalls: tuple[Marks, ...] = ()
    """The positions on the way at which easy steps had run out."""
    changed: Bitboard = 0
    """The cells that its last given has touched."""

    @property
    def routines(self) -> list[int]:
        """How many cells each run of easy steps gives."""
        ends = (self.problem.model.given, *self.stalls, self.marks)
        return [end - start for start, end in pairwise(each.known.bit_count() for each in ends)]


class Merit(NamedTuple):
    shaded: int
    white: int
    stalls: int
    """Each is a step above easy that the solve needs."""
    opening: int
    """Its cells are a way round the steps to come."""
    routine: int
    """The cells by which runs of easy steps are too long."""
    outline: int
    """Of the open area. A ragged one is hard to close."""
    pockets: int
    places: int
    misses: int


WEIGHTS = Merit(
    shaded=4,
    white=2,
    stalls=30,
    opening=-1,
    routine=-4,
    outline=-2,
    pockets=-6,
    places=-6,
    misses=-8,
)


def merit(context: Context, option: Progress) -> int:
    grid, marks, brief = context.grid, option.marks, context.share(BRIEF_ROUTINE)
    blank, runs = grid.cells & ~marks.known, [0] if context.difficulty is EASY else option.routines
    counts = Merit(
        shaded=marks.on.bit_count(),
        white=marks.off.bit_count(),
        stalls=len(option.stalls),
        opening=runs[0],
        routine=sum(max(0, run - brief) for run in runs),
        outline=sum((blank ^ (blank << step)).bit_count() for step in (1, grid.stride)),
        pockets=sum(area.bit_count() < POCKET for area in grid.groups(blank)),
        places=context.white(option.sketch).bit_count(),
        misses=context.misses(option.sketch).weight,
    )
    return sum(map(mul, WEIGHTS, counts))
