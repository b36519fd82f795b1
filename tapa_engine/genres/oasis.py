"""Oasis."""

from collections.abc import Iterable

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.links import MIRROR
from tapa_engine.formats.notation import ClueNotation, numbers_from
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import REACH, SCATTER_RULE
from tapa_engine.guide import Guide
from tapa_engine.making.clue_setter import Clues
from tapa_engine.making.scatters import ScatterSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.oases import Oases, reached
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.scatter import scatter_rules


def rules(puzzle: Puzzle) -> list[Rule]:
    return [
        Givens(puzzle),
        Oases(puzzle),
        NoPools(puzzle.grid, shaded=False),
        *scatter_rules(puzzle),
    ]


class Setter(ScatterSetter):
    clue_percent = 24
    flip_percent = 20
    search_percent = 30

    def clues(self, board: Puzzle, answer: int, layout: int, old: Clues) -> Clues:
        grid, ground = self.grid, self.grid.cells & ~answer & ~layout
        clues: dict[Cell, Clue] = {}
        for cell in grid.cells_of(layout):
            count = reached(grid, grid.bit(*cell), ground, layout)[1].bit_count()
            clues[cell] = (count if count < 8 else None,)
        return clues

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        count = len(draft.puzzle.clues)
        return (count - len(draft.puzzle.numbers) - count // 4,)


GENRE = Genre(
    id="oasis",
    summary="Numbers count the circles within walking distance.",
    rules_text=(
        f"{SCATTER_RULE} No 2×2 square is all white. Circles are white.",
        "A number is how many other circles you can walk to from it, over white cells and without "
        "passing through a circle.",
    ),
    rules=rules,
    notation=ClueNotation(numbers=numbers_from(0), hidden="o?", frame="circle"),
    setter=Setter,
    guide=Guide(
        "oasis/6/6/h22k4h4l3h4l1l",
        tips=(
            "Every 2×2 square needs a shaded cell.",
            "Shade any cell that would let a small number reach too many circles.",
        ),
    ),
    family=REACH,
    on_puzz_link=True,
    host=MIRROR,
)
