"""A setter for genres in which each island holds its own clues."""

from collections.abc import Iterable, Sequence

from tapa_engine.board.grid import Bitboard, Cell, bits
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.setters.clues import Clues
from tapa_engine.generator.setters.walls import WallSetter
from tapa_engine.genre import Draft
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools


class IslandSetter(WallSetter):
    open_clues = False
    thin_percent = 0
    flip_percent = 65
    clue_percent = 19
    smallest_island = 1
    largest_island = 9

    def numbers(self, size: int, old: Sequence[int]) -> Sequence[int]:
        """The clues for an island, like its `old` ones where they still fit."""
        return (size,)

    def answer_rules(self, board: Puzzle) -> list[Rule]:
        return [NoPools(board), Connected(board)]

    def first_layout(self) -> Bitboard:
        return 0

    def moved_layout(self, board: Puzzle, layout: Bitboard, place: int) -> Bitboard:
        self.aim = place
        return layout | place

    def clues(self, board: Puzzle, answer: Bitboard, layout: Bitboard, old: Clues) -> Clues | None:
        grid, stream = self.grid, self.stream
        clues: dict[Cell, Clue] = {}
        for island in grid.groups(grid.cells & ~answer):
            if (size := island.bit_count()) < self.smallest_island:
                continue
            cells = island & layout
            was = [int(old[cell][0] or 0) for cell in grid.cells_of(cells) if cell in old]
            numbers = self.numbers(size, was)
            while cells.bit_count() > len(numbers):
                cells ^= stream.bit(cells & ~self.aim)
            while cells.bit_count() < len(numbers):
                cells |= stream.bit(island ^ cells)
            clues |= {grid.cell(bit): (n,) for bit, n in zip(bits(cells), numbers, strict=True)}
        return clues

    def draft(self, board: Puzzle, answer: Bitboard, layout: Bitboard, old: Clues) -> Draft | None:
        answer = self._without_small_islands(board, answer) if answer else 0
        return super().draft(board, answer, layout, old)

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        sizes = [island.bit_count() for island in self.grid.groups(self.grid.cells & ~draft.answer)]
        yield len(sizes) - self.most_clues
        yield sizes.count(1) - len(sizes) // 4
        yield max(sizes) - self.largest_island

    def _without_small_islands(self, board: Puzzle, answer: Bitboard) -> int:
        """Each island that is too small takes a cell from the wall. 0 if one cannot."""
        grid, model = self.grid, self.model(board)
        while self.smallest_island > 1:
            islands = grid.groups(grid.cells & ~answer)
            if not (small := next((i for i in islands if i.bit_count() < self.smallest_island), 0)):
                break
            shore = self.stream.shuffled(bits(grid.beside(small) & answer))
            if not (answer := next(filter(model.accepts, (answer ^ bit for bit in shore)), 0)):
                break
        return answer
