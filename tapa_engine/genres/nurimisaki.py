"""Nurimisaki."""

from collections.abc import Iterable

from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import Cell, bits
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.notation import ClueNotation, numbers_from
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import WHITES
from tapa_engine.guide import Guide
from tapa_engine.making.clue_setter import Clues, ClueSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.capes import Capes, OnlyCirclesAreCapes
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.sight import seen_from
from tapa_engine.rules.way_out import Joined


def landscape(puzzle: Puzzle) -> list[Rule]:
    pools = (NoPools(puzzle.grid, shaded=colour) for colour in (True, False))
    return [*pools, Joined(puzzle, shaded=False)]


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), Capes(puzzle), OnlyCirclesAreCapes(puzzle), *landscape(puzzle)]


class Setter(ClueSetter):
    """Every cape has a circle. The layout says which of them show their numbers."""

    open_clues = False
    clue_percent = 17
    shade_percent = 42
    patience = 2
    thin_percent = 30
    flip_percent = 80
    search_percent = 30

    def answer_rules(self, board: Puzzle) -> list[Rule]:
        return landscape(board)

    def first_layout(self) -> int:
        return self.sprinkled(self.grid.cells, 70)

    def moved_layout(self, board: Puzzle, layout: int, place: int) -> int:
        return layout ^ self.grid.around(place)

    def kept(self, layout: int, clues: Clues) -> int:
        return layout

    def thinned(self, board: Puzzle, layout: int) -> int:
        return layout & ~self.grid.around(self.chance.bit(layout))

    def clues(self, board: Puzzle, answer: int, layout: int, old: Clues) -> Clues:
        grid, white = self.grid, self.grid.cells ^ answer
        clues: dict[Cell, Clue] = {}
        for cape in bits(white & ~at_least(grid, white)[1]):
            cell = grid.cell(cape)
            clues[cell] = (1 + seen_from(grid, cell, white) if cape & layout else None,)
        return clues

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        return (len(draft.puzzle.clues) - self.most_clues,)


GENRE = Genre(
    id="nurimisaki",
    summary="The circles are the only dead ends.",
    rules_text=(
        "The white cells stay in one piece, and no 2×2 square is all shaded or all white.",
        "A circle is a cape: a white cell with exactly one white neighbour. Every other white cell "
        "has at least two.",
        "A number is the length of the white line that starts at its cape, the cape included.",
    ),
    rules=rules,
    notation=ClueNotation(numbers=numbers_from(2), hidden="?o", frame="circle"),
    setter=Setter,
    guide=Guide(
        "nurimisaki/6/6/l3g.g3p3j.o",
        tips=(
            "A large number often fits in only one direction.",
            "A white cell without a circle needs a way in and a way out.",
        ),
    ),
    family=WHITES,
    on_puzz_link=True,
)
