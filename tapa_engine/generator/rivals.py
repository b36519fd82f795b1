"""Other answers of a sketch. Where one differs from the intended answer, a change must be made."""

from itertools import islice

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.board.puzzle import Marks
from tapa_engine.solver.model import Model
from tapa_engine.solver.search import Search
from tapa_engine.tasks import Task

SEARCH_STEPS = 60
REACH = 3
ENDGAME = 25
"""With so few cells left, other answers are quick to find, and hard cases quick to weigh."""


def rival(model: Model, answer: Bitboard, blank: Bitboard, flipped: Bit = 0) -> Task[Bitboard]:
    """Where a quickly found answer differs, within `blank` and near `flipped`. 0 if none is."""
    grid = model.grid
    if flipped:
        blank &= grid.stacked(grid.within(grid.around(grid.flattened(flipped)), REACH)) ^ flipped
    kept, like = model.variables & ~blank, answer ^ (flipped or blank)
    search = Search(model, Marks(kept & like, kept & ~like), like)
    yield from islice(search.next_answer(), SEARCH_STEPS)
    return next(iter(search.found), answer) ^ answer


def is_only_answer(
    model: Model, answer: Bitboard, known: Marks, most_dead_ends: int
) -> Task[bool | None]:
    """None if the search is too long to tell."""
    search = Search(model, known, answer)
    search.found.add(answer)
    for _ in search.next_answer():
        if search.dead_ends > most_dead_ends:
            return None
        yield None
    return len(search.found) == 1
