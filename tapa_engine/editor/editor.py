"""A draft being edited, with its own undo."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Clue, Marks, Place, Puzzle
from tapa_engine.board.rooms import room_of
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.editor import edits, geometry
from tapa_engine.editor.carrying import carried, fitting
from tapa_engine.errors import PuzzleError
from tapa_engine.genre import Problem
from tapa_engine.play.draft import Draft
from tapa_engine.words.say import Say


class Editor:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.genre, self.notation = draft, draft.genre, draft.genre.notation
        self._typing: tuple[Cell, str] | None = None

    @property
    def puzzle(self) -> Puzzle:
        return self.draft.puzzle

    @property
    def symmetry(self) -> Symmetry | None:
        """The chosen one, while the board's shape allows it."""
        chosen, puzzle = self.draft.symmetry, self.puzzle
        return None if chosen and chosen.needs_a_square and puzzle.rows != puzzle.cols else chosen

    def undo(self) -> None:
        self.draft.go(-1)
        self.stop_typing()

    def redo(self) -> None:
        self.draft.go(1)
        self.stop_typing()

    def become(self, puzzle: Puzzle, shading: Marks | None = None) -> None:
        """The shading stays wherever it still can."""
        self.stop_typing()
        problem = Problem(self.genre, puzzle)
        if shading is None:
            shading = self.draft.shading
            if puzzle.grid is not self.puzzle.grid:
                shading = carried(shading, self.draft.problem, problem, lambda cell: cell)
        self.draft.become(puzzle, fitting(shading, problem))

    def type(self, cell: Cell, sign: str) -> None:
        """Signs typed one after another on a cell build one clue, for as long as it can grow."""
        if self.notation.place is Place.MARGIN and self.puzzle.grid.contains(*cell):
            raise PuzzleError(edits.no_place(self.genre))
        so_far = self._typing[1] if self._typing and self._typing[0] == cell else ""
        for token in (so_far + sign, sign):
            if clue := edits.typed(self.notation, self.puzzle, cell, token):
                self.place(cell, clue)
                break
        self._typing = cell, token

    def stop_typing(self) -> None:
        self._typing = None

    def place(self, cell: Cell, clue: Clue | None) -> None:
        self.become(edits.with_clue(self.notation, self.puzzle, cell, clue))

    def clear(self) -> None:
        self.become(edits.cleared(self.genre, self.puzzle), Marks())

    def resize(self, rows: int, cols: int) -> None:
        self.become(edits.resized(self.genre, self.puzzle, rows, cols))

    def turn(self, way: Symmetry) -> None:
        self.stop_typing()
        self.draft.turn(way, *geometry.turned(self.genre, self.puzzle, self.draft.shading, way))

    def splice(self, axis: int, cell: Cell, change: int) -> None:
        """A board that must be square gains or loses a row and a column together."""
        genre, puzzle, shading = self.genre, self.puzzle, self.draft.shading
        if self.notation.square:
            genre = replace(genre, notation=replace(self.notation, square=False))
        for each in (0, 1) if self.notation.square else (axis,):
            puzzle, shading = geometry.spliced(genre, puzzle, shading, each, cell[each], change)
        self.become(puzzle, shading)

    def draw_room(self, cells: list[Cell]) -> None:
        first = room_of(self.puzzle.rooms, self.puzzle.grid.bit(*cells[0]))
        self._rewall(edits.with_drawn_room(self.notation, self.puzzle, cells), first)

    def toggle_wall(self, cell: Cell, direction: str) -> None:
        self._rewall(edits.with_wall_toggled(self.notation, self.puzzle, cell, direction))

    def choose_symmetry(self, symmetry: Symmetry | None) -> None:
        if symmetry and symmetry.needs_a_square and self.puzzle.rows != self.puzzle.cols:
            raise PuzzleError(Say("editor.symmetry-needs-a-square"))
        self.draft.symmetry = symmetry

    def unmirrored(self) -> list[Cell]:
        if not (symmetry := self.symmetry):
            return []
        return sorted(geometry.unmirrored(self.notation.place, self.puzzle, symmetry))

    def _rewall(self, puzzle: Puzzle, favoured: Bitboard = 0) -> None:
        """With a symmetry, what was done to the walls is done to their images too."""
        if symmetry := self.symmetry:
            grid, old, new = puzzle.grid, self.puzzle.walls, puzzle.walls
            added = geometry.mirrored_walls(grid, new.without(old), symmetry)
            removed = geometry.mirrored_walls(grid, old.without(new), symmetry)
            walls = old.without(removed).joined(added)
            puzzle = edits.rewalled(self.notation, self.puzzle, walls, favoured)
        self.become(puzzle)
