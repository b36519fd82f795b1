"""A draft being edited, with its own undo."""

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Place, Puzzle
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.editor import edits
from tapa_engine.genre import Genre

FIRST_SIDE = 8


class Editor:
    def __init__(
        self, genre: Genre, puzzle: Puzzle | None = None, symmetry: Symmetry | None = None
    ) -> None:
        self.genre, self.notation = genre, genre.notation
        self.symmetry = symmetry
        self._versions = [puzzle or genre.blank(FIRST_SIDE, FIRST_SIDE)]
        self._position = 0
        self._typing: tuple[Cell, str] | None = None

    @property
    def puzzle(self) -> Puzzle:
        return self._versions[self._position]

    @property
    def can_undo(self) -> bool:
        return self._position > 0

    @property
    def can_redo(self) -> bool:
        return self._position + 1 < len(self._versions)

    def undo(self) -> None:
        self._position -= self.can_undo
        self.stop_typing()

    def redo(self) -> None:
        self._position += self.can_redo
        self.stop_typing()

    def become(self, puzzle: Puzzle) -> None:
        self.stop_typing()
        if puzzle != self.puzzle:
            self._position += 1
            self._versions[self._position :] = [puzzle]

    def type(self, cell: Cell, sign: str) -> None:
        """Signs typed one after another on a cell build one clue, for as long as it can grow."""
        so_far = self._typing[1] if self._typing and self._typing[0] == cell else ""
        for token in (so_far + sign, sign):
            if clue := edits.typed(self.notation, self.puzzle, cell, token):
                self.become(edits.with_clue(self.notation, self.puzzle, cell, clue))
                break
        self._typing = cell, token

    def stop_typing(self) -> None:
        self._typing = None

    def erase(self, cell: Cell) -> None:
        self.become(edits.with_clue(self.notation, self.puzzle, cell, None))

    def clear(self) -> None:
        self.become(edits.cleared(self.genre, self.puzzle))

    def resize(self, rows: int, cols: int) -> None:
        self.become(edits.resized(self.genre, self.puzzle, rows, cols))

    def draw_room(self, cells: list[Cell]) -> None:
        self.become(edits.with_drawn_room(self.notation, self.puzzle, cells))

    def toggle_wall(self, cell: Cell, direction: str) -> None:
        self.become(edits.with_wall_toggled(self.notation, self.puzzle, cell, direction))

    def unmirrored(self) -> tuple[Cell, ...]:
        """The empty cells that need a clue for the layout to have the chosen symmetry."""
        if self.symmetry is None or self.notation.place is not Place.CELL:
            return ()
        cells = {cell for cell, _ in self.puzzle.clues}
        return tuple(sorted({self.symmetry.partner(self.puzzle.grid, at) for at in cells} - cells))
