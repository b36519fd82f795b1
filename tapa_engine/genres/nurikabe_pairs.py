"""Pairs Nurikabe."""

from collections.abc import Sequence
from dataclasses import replace

from tapa_engine.board.puzzle import Clue, stated
from tapa_engine.formats.notation import ClueNotation, numbers_from
from tapa_engine.genres import nurikabe
from tapa_engine.genres.families import WALL_RULE
from tapa_engine.guide import Guide
from tapa_engine.making.island_setter import IslandSetter


def sizes(first: Clue, second: Clue) -> tuple[int]:
    return (sum(stated(first + second)),)


class Setter(IslandSetter):
    smallest_island = 2
    clue_percent = 14

    def numbers(self, size: int, old: Sequence[int]) -> Sequence[int]:
        first = old[0] if len(old) == 2 and old[0] < size else 1 + self.chance.below(size - 1)
        return first, size - first


GENRE = replace(
    nurikabe.GENRE,
    id="nurikabe-pairs",
    summary="Each island has two numbers, which add up to its size.",
    rules_text=(
        WALL_RULE,
        "Each island of white cells holds exactly two numbers, and its size is their sum.",
    ),
    rules=lambda puzzle: nurikabe.rules(puzzle, sizes, clues_each=2),
    notation=ClueNotation(numbers=numbers_from(1)),
    setter=Setter,
    guide=Guide(
        "nurikabe-pairs/6/6/i11h1j4i3m1g2h1g2i1",
        tips=(
            "Numbers that touch are a pair already.",
            "Shade any cell that would join three numbers.",
        ),
    ),
    base="nurikabe",
    fewest_steps=2,
    on_puzz_link=False,
)
