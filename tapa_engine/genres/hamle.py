"""Hamle."""

from collections.abc import Iterable

from tapa_engine.board.grid import Cell, bits
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import MORE, SCATTER_RULE
from tapa_engine.guide import Guide
from tapa_engine.making.scatters import grow_scatter
from tapa_engine.making.trial_setter import TrialSetter
from tapa_engine.marking.moves import Moving
from tapa_engine.rules.base import Rule
from tapa_engine.rules.moves import Moves
from tapa_engine.rules.scatter import scatter_rules


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Moves(puzzle), *scatter_rules(puzzle)]


class Setter(TrialSetter):
    def first_trial(self) -> tuple[Puzzle, int]:
        landings = grow_scatter(self.grid, 0, self.grid.cells, self.chance)
        return self._with_pieces({}, landings), landings

    def changed(self, draft: Draft, spot: int) -> Puzzle:
        """A piece that could land at the spot, or starts there, starts somewhere else."""
        moves, pieces = Moves(draft.puzzle), dict(draft.puzzle.clues)
        piece = self.chance.bit(self.grid.flattened(moves.covering(spot)) | spot & draft.layout)
        if not piece:
            return draft.puzzle
        del pieces[self.grid.cell(piece)]
        made = [
            move for move in bits(draft.answer & moves.layers) if self.grid.flattened(move) == piece
        ]
        return self._with_pieces(pieces, moves.cover(made[0]))

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        """A piece with one move gives itself away."""
        groups = Moves(draft.puzzle).groups.items
        return (sum(group.options.bit_count() == 1 for group in groups) - len(groups) // 3,)

    def _with_pieces(self, pieces: dict[Cell, Clue], landings: int) -> Puzzle:
        grid = self.grid
        for landing in bits(landings):
            if start := self.chance.bit(grid.cross(landing) & ~grid.mask(pieces)):
                pieces[grid.cell(start)] = (grid.distance(start, landing),)
        return self.genre.notation.with_clues(self.blank, pieces)


GENRE = Genre(
    id="hamle",
    summary="Move each piece by its number, so that none touch.",
    rules_text=(
        "Move each piece in a straight line by exactly its number, and shade the cell where it "
        "lands. No two land on one cell.",
        "All move at once, so their tracks may cross and pass over anything.",
        SCATTER_RULE,
    ),
    rules=rules,
    notation=ClueNotation(numbers=range(1, 100), frame="circle"),
    setter=Setter,
    marking=Moving,
    guide=Guide(
        "hamle/6/6/j1k2g12i1g4j11j4j4",
        tips=(
            "Start with large numbers, which have few moves that stay on the board.",
            "Dot the four neighbours of each landing cell.",
        ),
    ),
    family=MORE,
)
