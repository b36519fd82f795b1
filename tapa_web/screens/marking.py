"""Putting marks on a game's board, as play and lessons both do."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Marks
from tapa_engine.play.game import Game
from tapa_engine.play.keys import Command, Key, command_for
from tapa_engine.play.strokes import Mark, Stroke
from tapa_web.dom import by_id, set_enabled
from tapa_web.screens.screen import Action, Screen

if TYPE_CHECKING:
    from tapa_web.app import App

PIECE_COLOURS = 6


class MarkingScreen(Screen):
    def __init__(self, app: "App", game: Game) -> None:
        self.app = app
        self.game = game
        self.puzzle = game.puzzle
        self._stroke: Stroke | None = None
        self._undo, self._redo = by_id("undo"), by_id("redo")

    @property
    def marks(self) -> Marks:
        return self.game.marks

    def moved(self) -> None:
        """The history has changed."""

    def hint(self) -> None: ...

    def actions(self) -> Mapping[str, Action]:
        return {
            "mode": lambda mark: self._set_mode(Mark(mark)),
            "undo": lambda: self.change(self.game.history.undo),
            "redo": lambda: self.change(self.game.history.redo),
            "hint": self.hint,
        }

    def change(self, edit: Callable[[], object]) -> None:
        history = self.game.history
        before = history.position, history.marks
        self._stroke = None
        edit()
        self.refresh()
        if (history.position, history.marks) != before:
            self.app.board.highlight()
            self.moved()

    def refresh(self) -> None:
        history = self.game.history
        self._paint(history.marks)
        set_enabled(self._undo, history.can_undo)
        set_enabled(self._redo, history.can_redo)

    def press(self, cell: Cell, *, secondary: bool) -> None:
        self._stroke = self.game.stroke(Mark.DOT if secondary else self.app.mode)
        self.drag(cell)

    def drag(self, cell: Cell) -> None:
        if self._stroke:
            self._stroke.reach(cell)
            self._paint(self._stroke.marks)

    def release(self) -> None:
        if stroke := self._stroke:
            self.change(lambda: self.game.history.move_to(stroke.marks))

    def cancel(self) -> None:
        self._stroke = None
        self.refresh()

    def key(self, key: Key) -> bool:
        game, cursor, mode = self.game, self.app.board.cursor, self.app.mode
        match command_for(key):
            case Command.PLACE:
                self.change(lambda: game.tap(cursor, mode))
            case Command.SHADE:
                self.change(lambda: game.put(cursor, Mark.SHADE))
            case Command.DOT:
                self.change(lambda: game.put(cursor, Mark.DOT))
            case Command.CLEAR:
                self.change(lambda: game.put(cursor, Mark.BLANK))
            case Command.UNDO:
                self.change(game.history.undo)
            case Command.REDO:
                self.change(game.history.redo)
            case Command.SWITCH_MODE:
                self._set_mode(Mark.DOT if mode is Mark.SHADE else Mark.SHADE)
            case Command.HINT:
                self.hint()
            case None:
                return False
        return True

    def _set_mode(self, mode: Mark) -> None:
        self.app.mode = mode
        for mark in (Mark.SHADE, Mark.DOT):
            by_id(mark.value).setAttribute("aria-pressed", str(mark is mode).lower())

    def _paint(self, marks: Marks) -> None:
        game, board, options = self.game, self.app.board, self.app.options
        since = [marks.toggled(start) for start in game.history.trials]
        on_trial = [change.on | change.off for change in since] or [0]
        board.paint(marks, *game.model.feedback(*game.with_givens(marks)), on_trial[0])
        board.set_tally(game.model.tally(marks.on))
        board.set_class("trial", on_trial[0])
        board.set_class("inner-trial", on_trial[-1] if len(on_trial) > 1 else 0)
        board.set_class("pool", game.pools(marks) if options.flag_pools else 0)
        colours = [0] * PIECE_COLOURS
        if options.colour_pieces:
            # The largest piece keeps the ink, and no two others match until the colours run out.
            pieces = list(board.grid.groups(marks.on))
            largest = max(pieces, key=int.bit_count, default=0)
            for number, piece in enumerate(piece for piece in pieces if piece != largest):
                colours[number % PIECE_COLOURS] |= piece
        for number, cells in enumerate(colours):
            board.set_class(f"piece-{number}", cells)
