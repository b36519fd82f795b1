"""A puzzle being set, with its own undo."""

from dataclasses import replace

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Place, Puzzle
from tapa_engine.formats.grid_text import read_grid_text, write_grid_text
from tapa_engine.formats.reading import refusal
from tapa_engine.genre import find_genre
from tapa_engine.logic.model import Model
from tapa_engine.making.symmetry import Symmetry
from tapa_engine.play import edits
from tapa_engine.play.store import Store, put_aside, read_record, replace_record

DRAFTS = "tapa:draft:"
FIRST_SIDE = 8


class Sketch:
    def __init__(self, puzzle: Puzzle, symmetry: Symmetry | None = None) -> None:
        self.symmetry = symmetry
        self._versions = [puzzle]
        self._position = 0
        self._typing: tuple[Cell, str] | None = None

    @classmethod
    def load(cls, store: Store, genre: str) -> "Sketch":
        text = store.get(DRAFTS + genre)
        if text is None:
            return cls(find_genre(genre).blank(FIRST_SIDE, FIRST_SIDE))
        record = read_record(text)
        symmetry = next((kind for kind in Symmetry if kind == record.get("symmetry")), None)
        return cls(read_grid_text(str(record.get("puzzle")), find_genre(genre)), symmetry)

    @classmethod
    def after_damage(cls, store: Store, genre: str) -> "Sketch":
        """A fresh draft. The one that could not be read is put aside, not overwritten."""
        put_aside(store, DRAFTS + genre, store.get(DRAFTS + genre) or "")
        return cls(find_genre(genre).blank(FIRST_SIDE, FIRST_SIDE))

    def save(self, store: Store) -> None:
        # Grid text, because a draft may hold clues that a link cannot.
        text = write_grid_text(self.puzzle)
        replace_record(store, DRAFTS + self.puzzle.genre, puzzle=text, symmetry=self.symmetry)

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
            if clue := edits.typed(self.puzzle, cell, token):
                self.become(edits.with_clue(self.puzzle, cell, clue))
                break
        self._typing = cell, token

    def stop_typing(self) -> None:
        self._typing = None

    def erase(self, cell: Cell) -> None:
        self.become(edits.with_clue(self.puzzle, cell, None))

    def clear(self) -> None:
        blank = find_genre(self.puzzle.genre).blank(self.puzzle.rows, self.puzzle.cols)
        self.become(replace(blank, pivot=self.puzzle.pivot))

    def resize(self, rows: int, cols: int) -> None:
        self.become(edits.resized(self.puzzle, rows, cols))

    def draw_room(self, cells: list[Cell]) -> None:
        self.become(edits.with_drawn_room(self.puzzle, cells))

    def toggle_wall(self, cell: Cell, direction: str) -> None:
        self.become(edits.with_wall_toggled(self.puzzle, cell, direction))

    def move_pivot(self, half_cells: int) -> None:
        if self.puzzle.pivot + half_cells in self.puzzle.pivot_places:
            self.become(replace(self.puzzle, pivot=self.puzzle.pivot + half_cells))

    def unmirrored(self) -> tuple[Cell, ...]:
        """The empty cells that need a clue for the layout to have the chosen symmetry."""
        if self.symmetry is None or find_genre(self.puzzle.genre).notation.place is not Place.CELL:
            return ()
        cells = {cell for cell, _ in self.puzzle.clues}
        return tuple(sorted({self.symmetry.partner(self.puzzle.grid, at) for at in cells} - cells))

    def impossible(self) -> tuple[int, str]:
        """The clues that cannot be met even on an empty board, and why the first cannot."""
        model = Model.of(self.puzzle)
        _, broken = model.feedback(*model.given)
        for rule in model.rules:
            for violation in rule.impossible_givens():
                return broken, refusal(violation)
        faults = model.faults(model.given, clues_only=True)
        return broken, next((model.worded(f.complaint) for f in faults if f.clues & broken), "")
