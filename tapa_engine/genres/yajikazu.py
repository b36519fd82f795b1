"""Yajisan-Kazusan."""

from collections.abc import Iterable

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.formats.number_layers import ARROW
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import SCATTER_RULE, WHITES
from tapa_engine.guide import Guide
from tapa_engine.making.arrow_setter import ArrowSetter
from tapa_engine.making.scatters import ScatterSetter
from tapa_engine.rules.arrows import ArrowsUnlessShaded
from tapa_engine.rules.base import Rule
from tapa_engine.rules.scatter import scatter_rules


def rules(puzzle: Puzzle) -> list[Rule]:
    return [ArrowsUnlessShaded(puzzle), *scatter_rules(puzzle)]


class Setter(ArrowSetter, ScatterSetter):
    open_clues = False
    clue_percent = 36
    flip_percent = 25

    def clue_at(self, answer: int, cell: Cell, old: Clue | None) -> Clue:
        """A shaded arrow shows a wrong count."""
        count, direction = true = super().clue_at(answer, cell, old)
        if not answer & self.grid.bit(*cell):
            return true
        if old and old != true:
            return old
        return abs(int(count or 0) + self.chance.choice((-1, 1, 1, 2))), direction

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        yield from super().shortfalls(draft)
        yield (draft.layout & draft.answer).bit_count() - len(draft.puzzle.clues) * 2 // 5


GENRE = Genre(
    id="yajikazu",
    summary="Arrows count shaded cells, unless they are shaded themselves.",
    rules_text=(
        f"{SCATTER_RULE} Clue cells may be shaded.",
        "A white number is how many cells are shaded from its arrow to the edge. A shaded number "
        "says nothing, and may be wrong.",
    ),
    rules=rules,
    notation=ClueNotation(layer=ARROW, numbers=range(4096), hidden="?", arrows=True),
    setter=Setter,
    guide=Guide(
        "yajikazu/6/6/a41b21f32g40b21a124310d423111a33",
        tips=(
            "Shade any arrow whose number cannot fit in its line.",
            "An arrow beside a shaded cell is white, and so you can trust it.",
        ),
    ),
    family=WHITES,
    on_puzz_link=True,
)
