"""In Tapa Islands a ? is one number, the same for the ring and for the island."""

from collections.abc import Iterator

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Puzzle, stated
from tapa_engine.genres.tapa.ring import ring_clues, stretches_round
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import untaught
from tapa_engine.words.say import Say

_DISAGREES = untaught("tapa-variants.hidden-size")


class HiddenSizes(Rule):
    """The island's own rule lets a ? be any length. This holds it to the one in the ring."""

    name = "island size"
    about_clues = True
    techniques = (_DISAGREES,)

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._hidden = [(cell, clue) for cell, clue in puzzle.clues if None in clue]

    def check(self, board: FullBoard) -> Iterator[Breach]:
        grid = self.grid
        white = grid.cells & ~grid.mask(board.shaded)
        for cell, clue in self._hidden:
            island = grid.cells_of(grid.flood(grid.bit(*cell) & white, white))
            lengths = (*stated(clue), *stretches_round(grid, cell, board.shaded))
            if island and len(island) not in lengths:
                said = _DISAGREES.entry(
                    "broken",
                    clue=naming.placed_clue(grid, cell, clue),
                    size=Say("words.cells", count=len(island)),
                )
                yield Breach(self.name, said, island)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, found = self.grid, []
        for cell, clue in self._hidden:
            bit = grid.bit(*cell)
            island = grid.flood(bit & off, off)
            basis = grid.around(bit) | island | grid.beside(island)
            if not island or basis & ~(on | off):
                continue
            ((_, lengths),) = ring_clues(grid, on, (cell,))
            if (size := island.bit_count()) not in (*stated(clue), *lengths):
                found.append(
                    self.contradiction(
                        _DISAGREES, basis=basis, clues=bit, cells=island, number=size
                    )
                )
        return found
