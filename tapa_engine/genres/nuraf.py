"""Nuraf."""

from collections.abc import Sequence

from tapa_engine.board.puzzle import Clue, stated
from tapa_engine.formats.notation import ClueNotation, numbers_from
from tapa_engine.genre import Genre
from tapa_engine.genres import nurikabe
from tapa_engine.genres.families import ISLANDS, WALL_RULE
from tapa_engine.guide import Guide
from tapa_engine.making.island_setter import IslandSetter
from tapa_engine.marking.islands import IslandSizes


def sizes(first: Clue, second: Clue) -> range:
    smaller, larger = sorted(stated(first + second))
    return range(smaller + 1, larger)


class Setter(IslandSetter):
    smallest_island = 2
    clue_percent = 14

    def numbers(self, size: int, old: Sequence[int]) -> Sequence[int]:
        if len(old) == 2 and size - 3 <= min(old) < size < max(old) <= size + 2:
            return old
        below, above = self.chance.choice(((1, 1), (1, 1), (2, 1), (1, 2)))
        return self.chance.shuffled((max(1, size - below), size + above))


GENRE = Genre(
    id="nuraf",
    summary="Each island's size lies between its two numbers.",
    rules_text=(
        WALL_RULE,
        "Each island of white cells holds exactly two numbers. Its size is more than the smaller "
        "and less than the larger.",
    ),
    rules=lambda puzzle: nurikabe.rules(puzzle, sizes, clues_each=2),
    notation=ClueNotation(numbers=numbers_from(1)),
    setter=Setter,
    marking=IslandSizes,
    guide=Guide(
        "nuraf/6/6/h41r579n1g37h3g1",
        tips=(
            "Numbers that differ by less than 2 never share an island: shade between them.",
            "Numbers that differ by exactly 2 fix their island's size.",
        ),
    ),
    family=ISLANDS,
)
