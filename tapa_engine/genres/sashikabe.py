"""Sashikabe."""

from collections.abc import Iterable

from tapa_engine.board.directions import LETTERS, STEPS, stepped
from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.layers import BASE36
from tapa_engine.formats.links import MIRROR
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.formats.number_layers import HEX
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import ISLANDS, WALL_RULE
from tapa_engine.guide import Guide
from tapa_engine.making.clue_setter import ClueSetter
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.rules.base import Rule
from tapa_engine.rules.elbows import Elbows
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.way_out import Joined

_TOKENS: dict[str, Clue] = {
    **{token: (way,) for token, way in zip("ghij", STEPS, strict=True)},
    **dict.fromkeys("@%", ("?",)),
}


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), Elbows(puzzle), NoPools(puzzle.grid), Joined(puzzle)]


class Setter(ClueSetter):
    open_clues = False
    clue_percent = 20
    shade_percent = 60
    flip_percent = 20
    search_percent = 60

    def first_layout(self) -> int:
        return self.sprinkled(self.grid.cells, 50)

    def clue_at(self, answer: int, cell: Cell, old: Clue | None) -> Clue | None:
        grid, bit = self.grid, self.grid.bit(*cell)
        ways = [way for way in STEPS if stepped(grid, bit, way) & ~answer]
        if bit & answer or ways in (["up", "down"], ["left", "right"]):
            return None
        if len(ways) == 1:
            return (ways[0],)
        bare = old == (None,) if old else self.chance.percent(30)
        return (None if bare else grid.flood(bit, grid.cells ^ answer).bit_count(),)

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        return (len(draft.puzzle.clues) - self.most_clues,)


GENRE = Genre(
    id="sashikabe",
    summary="Every island is an L.",
    rules_text=(
        WALL_RULE,
        "Each island of white cells is an L, one cell wide. It may have any number of clues.",
        "A circle is on the bend of an L, and its number is the island's size. An arrow is on a "
        "tip, and points to the bend.",
    ),
    rules=rules,
    notation=ClueNotation(
        layer=HEX.spelling(_TOKENS, gaps=BASE36[20:]),
        numbers=range(3, 200),
        hidden="o?",
        symbols=LETTERS,
        frame="circle",
    ),
    setter=Setter,
    marking=IslandSizes,
    guide=Guide(
        "sashikabe/6/6/v5ti.kis",
        tips=(
            "An arrow has white ahead of it, and shading on its other three sides.",
            "The cell inside the bend of an L is always shaded.",
        ),
    ),
    family=ISLANDS,
    on_puzz_link=True,
    host=MIRROR,
)
