"""Pairs Nurikabe."""

from collections.abc import Sequence
from dataclasses import replace

from tapa_engine.board.puzzle import Clue, stated
from tapa_engine.genre import Making
from tapa_engine.genres import nurikabe
from tapa_engine.genres.nurikabe.couples import couples_recipe
from tapa_engine.notation.notation import Notation, numbers_from
from tapa_engine.recipe import Context


def sizes(first: Clue, second: Clue) -> tuple[int]:
    """An island's size is the sum of its two numbers."""
    return (sum(stated(first + second)),)


def _parts(context: Context, size: int, old: Sequence[int]) -> Sequence[int]:
    """Two numbers that add up to a size, keeping an old one if it suits."""
    first = next((n for n in old if n < size), 0) or 1 + context.stream.below(size - 1)
    return first, size - first


RECIPE = couples_recipe(_parts)


GENRE = replace(
    nurikabe.GENRE,
    id="nurikabe-pairs",
    rules=lambda puzzle: nurikabe.rules(puzzle, sizes, clues_each=2),
    notation=Notation(numbers=numbers_from(1)),
    base=nurikabe.GENRE,
    making=Making(RECIPE, ratings=(1.9, 2.65)),
    example="6/6/i11h1j4i3m1g2h1g2i1",
)
