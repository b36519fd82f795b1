"""Guide Arrow."""

from functools import cached_property

from tapa_engine.board.directions import LETTERS, STEPS, away
from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.layers import FoldedLayer
from tapa_engine.formats.star_notation import STAR, StarNotation
from tapa_engine.genre import Genre
from tapa_engine.genres.families import SCATTER_RULE, TREES
from tapa_engine.guide import Guide
from tapa_engine.making.clue_setter import Clues
from tapa_engine.making.scatters import ScatterSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.guide_arrows import GuideArrows, steps_to
from tapa_engine.rules.scatter import scatter_rules
from tapa_engine.rules.tree import NoLoops


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), *scatter_rules(puzzle), NoLoops(puzzle), GuideArrows(puzzle)]


class Setter(ScatterSetter):
    clue_percent = 20
    flip_percent = 10
    search_percent = 20

    @cached_property
    def star(self) -> int:
        return self.chance.bit(self.grid.cells)

    def first_layout(self) -> int:
        return self.star

    def clues(self, board: Puzzle, answer: int, layout: int, old: Clues) -> Clues | None:
        grid = self.grid
        if answer & self.star:
            return None
        steps = steps_to(set(grid.cells_of(grid.cells ^ answer)), grid.cell(self.star))
        clues: dict[Cell, Clue] = {grid.cell(self.star): STAR}
        for cell in grid.cells_of(layout & ~self.star):
            clues[cell] = (next(w for w in STEPS if steps.get(away(cell, w)) == steps[cell] - 1),)
        return clues


GENRE = Genre(
    id="guidearrow",
    summary="Arrows show the one way to the star.",
    rules_text=(
        f"{SCATTER_RULE} Clue cells stay white.",
        "The white cells have no loop, not even a 2×2 square, so each has one route to the star.",
        "An arrow points along the first step of its route.",
    ),
    rules=rules,
    notation=StarNotation(
        layer=FoldedLayer((("nowhere",), *((way,) for way in STEPS))),
        hidden="?",
        symbols={**LETTERS, "*": "star"},
    ),
    setter=Setter,
    guide=Guide(
        "guidearrow/6/6/64gceyckd",
        tips=(
            "Dot the cell ahead of each arrow.",
            "Shade any cell that would close a loop, or join the backs of two arrows.",
        ),
    ),
    family=TREES,
    on_puzz_link=True,
)
