"""Hamle."""

from collections.abc import Iterable

from tapa_engine.board.grid import Bit, Cell, bits
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.setters.scatters import grow_scatter
from tapa_engine.generator.setters.solving import SolvingSetter
from tapa_engine.genre import Draft, Genre, Making
from tapa_engine.genres.hamle.marking import Moving
from tapa_engine.genres.hamle.moves import Moves
from tapa_engine.genres.phrases import MORE, SCATTER_RULE
from tapa_engine.guide import Guide
from tapa_engine.notation.notation import Notation
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Moves(puzzle), *scatter_rules(puzzle)]


class Setter(SolvingSetter):
    def first_puzzle(self) -> tuple[Puzzle, int]:
        landings = grow_scatter(self.grid, 0, self.grid.cells, self.stream)
        return self._with_pieces({}, landings), landings

    def changed(self, draft: Draft, spot: Bit) -> Puzzle:
        """A piece that could land at the spot, or starts there, starts somewhere else."""
        moves, pieces = Moves(draft.puzzle), dict(draft.puzzle.clues)
        piece = self.stream.bit(self.grid.flattened(moves.covering(spot)) | spot & draft.layout)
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
            if start := self.stream.bit(grid.cross(landing) & ~grid.mask(pieces)):
                pieces[grid.cell(start)] = (grid.distance(start, landing),)
        return self.genre.notation.with_clues(self.blank, pieces)


_LESSONS = """
No touching: 6/6/j1k2g12i1g4j11j4j4 ....../....../....../.e...#/....../......
Only move: 6/6/j1k2g12i1g4j11j4j4 ....../....../....../....../....../......
Only piece: 6/6/j1k2g12i1g4j11j4j4 xxx#xx/#x#xx#/xx.#.x/#x..../x...../......
No piece reaches: 6/6/j1k2g12i1g4j11j4j4 ..x.../.x#xw./..x..x/.e..x#/.....x/......
Shut in: 6/6/1532i1j5q2g2g41l xsxx../.x.xxx/e...x#/xx.xxx/.x.x.x/x#xxx.
Diagonal chain: 6/6/j1k2g12i1g4j11j4j4 x.x.x./.x#xw./x.x..x/.exxx#/...xxx/.#xx.w
Each in turn: 6/6/j1k2g12i1g4j11j4j4 x.x.x./.x#xw./x.x..x/.exxx#/...xxx/..xx.x
Two at once: 6/6/g2g4j1j4h121j1h1k22h xx.sx./x.x..x/.e..x#/x..x.x/..x#x./...x..
Two together: 6/6/j1k2g12i1g4j11j4j4 x.x.x./.x#xw./x.x..x/.exxx#/...xxx/..xx.x
Long chain: 6/6/j1k2g12i1g4j11j4j4 x.x.x./.x#xw./x.x..x/.exxx#/...xxx/.#xx.w
One careful try: 6/6/g2g4j1j4h121j1h1k22h xx.sx./x.x..x/.e..x#/x..x.x/..x#x./...x..
Long try: 6/6/j1k2g12i1g4j11j4j4 ....../....../....../....../....../......
Either way: 6/6/j1k2g12i1g4j11j4j4 x.x.x./.x#xw./x.x..x/.exxx#/xx.xxx/..xx.x
Tries within a try: 6/6/j1k2g12i1g4j11j4j4 x.x.x./.x#xw./x.x..x/.exxx#/xx.xxx/..xx.x
"""

GENRE = Genre(
    id="hamle",
    name="Hamle",
    rules=rules,
    notation=Notation(numbers=range(1, 100), frame="circle"),
    marking=Moving,
    making=Making(Setter),
    guide=Guide(
        summary="Move each piece by its number, so that none touch.",
        rules=(
            "Move each piece in a straight line by exactly its number, and shade the cell where it "
            "lands. No two land on one cell.",
            "All move at once, so their tracks may cross and pass over anything.",
            SCATTER_RULE,
        ),
        heading=MORE,
        example="6/6/j1k2g12i1g4j11j4j4",
        tips=(
            "Start with large numbers, which have few moves that stay on the board.",
            "Dot the four neighbours of each landing cell.",
        ),
        lessons=_LESSONS,
    ),
)
