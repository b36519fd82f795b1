"""Nuraf."""

from collections.abc import Sequence

from tapa_engine.board.puzzle import Clue, stated
from tapa_engine.genre import Genre, Making
from tapa_engine.genres import nurikabe
from tapa_engine.genres.headings import ISLANDS
from tapa_engine.genres.nurikabe.couples import couples_recipe
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.notation.notation import Notation, numbers_from
from tapa_engine.recipe import Context


def sizes(first: Clue, second: Clue) -> range:
    """An island's size lies strictly between its two numbers."""
    smaller, larger = sorted(stated(first + second))
    return range(smaller + 1, larger)


def _bounds(context: Context, size: int, old: Sequence[int]) -> Sequence[int]:
    """Two numbers a little below and above a size, keeping any old one that suits."""
    below, above = context.stream.choice(((1, 1), (1, 1), (2, 1), (1, 2)))
    smaller = next((n for n in old if size - 3 <= n < size), max(1, size - below))
    larger = next((n for n in old if size < n <= size + 2), size + above)
    return (smaller, larger) if old else context.stream.shuffled((smaller, larger))


RECIPE = couples_recipe(_bounds)


GENRE = Genre(
    id="nuraf",
    rules=lambda puzzle: nurikabe.rules(puzzle, sizes, clues_each=2),
    notation=Notation(numbers=numbers_from(1)),
    marking=IslandSizes,
    making=Making(RECIPE, ratings=(1.8, 2.4)),
    heading=ISLANDS,
    example="6/6/h41r579n1g37h3g1",
)
