"""Putting marks on a game's board, as play and lessons both do."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from tapa_engine.board.puzzle import Marks
from tapa_engine.marking.strokes import Point, Stroke, Tool
from tapa_engine.play.game import Game
from tapa_engine.play.keys import Command, Key, command_for, swipe_for, tool_for
from tapa_web.dom import button, by_id, set_enabled
from tapa_web.screens.screen import Action, Screen

if TYPE_CHECKING:
    from tapa_web.app import App

PIECE_COLOURS = 6


class MarkingScreen(Screen):
    def __init__(self, app: "App", game: Game) -> None:
        self.app = app
        self.game = game
        self.marking = game.model.marking
        self._tools = self.marking.tools
        self._tool = self._tools[0]
        self._stroke: Stroke | None = None
        self._undo, self._redo = by_id("undo"), by_id("redo")

    @property
    def marks(self) -> Marks:
        return self.game.marks

    def moved(self) -> None:
        """The history has changed."""

    def hint(self) -> None: ...

    def enter(self) -> None:
        tools, palette = self._tools, by_id("modes")
        if [child.textContent for child in palette.children] != [tool.label for tool in tools]:
            palette.replaceChildren(
                *(
                    button(tool.label, "mode", n, data_tool=tool.name)
                    for n, tool in enumerate(tools)
                )
            )
        self._set_mode(self.app.mode if self.app.mode in tools else tools[0])

    def actions(self) -> Mapping[str, Action]:
        return {
            "mode": lambda number: self._set_mode(self._tools[int(number)]),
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

    def press(self, point: Point, *, secondary: bool) -> None:
        self._tool = self._tools[-1] if secondary else self.app.mode
        self._stroke = self.game.stroke(self._tool)
        self.drag(point)

    def drag(self, point: Point) -> None:
        if self._stroke:
            self._stroke.reach(point)
            self._paint(self._stroke.marks)

    def release(self) -> None:
        if stroke := self._stroke:
            if stroke.marks == self.marks and self.marking.missed and self._tool is self._tools[0]:
                self.app.status.say(self.marking.missed)
            self.change(lambda: self.game.history.move_to(stroke.marks))

    def cancel(self) -> None:
        self._stroke = None
        self.refresh()

    def key(self, key: Key) -> bool:
        game, cursor, mode, tools = self.game, self.app.board.cursor, self.app.mode, self._tools
        if tool := tool_for(key, tools):
            self.change(lambda: game.put(cursor, tool))
            return True
        if direction := swipe_for(key):
            self.change(lambda: game.swipe(cursor, direction, mode))
            return True
        match command_for(key):
            case Command.PLACE:
                self.change(lambda: game.tap(cursor, mode))
            case Command.CLEAR:
                self.change(lambda: game.put(cursor, None))
            case Command.UNDO:
                self.change(game.history.undo)
            case Command.REDO:
                self.change(game.history.redo)
            case Command.SWITCH_MODE:
                self._set_mode(tools[(tools.index(mode) + 1) % len(tools)])
            case Command.HINT:
                self.hint()
            case None:
                return False
        return True

    def _set_mode(self, mode: Tool) -> None:
        self.app.mode = mode
        for tool, element in zip(self._tools, by_id("modes").children, strict=True):
            element.setAttribute("aria-pressed", str(tool == mode).lower())

    def _paint(self, marks: Marks) -> None:
        game, board, options = self.game, self.app.board, self.app.options
        since = [marks.toggled(start) for start in game.history.trials]
        on_trial = [board.grid.flattened(change.on | change.off) for change in since] or [0]
        board.paint(marks, *game.model.feedback(*game.with_givens(marks)), on_trial[0])
        board.set_tally(game.model.tally(marks.on))
        board.set_class("trial", on_trial[0])
        board.set_class("inner-trial", on_trial[-1] if len(on_trial) > 1 else 0)
        board.set_class("pool", game.pools(marks) if options.flag_pools else 0)
        colours = dict(self.marking.tints(marks))
        if options.colour_pieces:
            # The largest piece keeps the ink, and no two others match until the colours run out.
            pieces = list(board.grid.groups(game.with_givens(marks).on & board.grid.cells))
            largest = max(pieces, key=int.bit_count, default=0)
            others = [piece for piece in pieces if piece != largest]
            colours = {n: sum(others[n::PIECE_COLOURS]) for n in range(PIECE_COLOURS)}
        for number in range(PIECE_COLOURS):
            board.set_class(f"piece-{number}", colours.get(number, 0))
