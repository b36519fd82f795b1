"""Putting marks on a game's board, as play and lessons both do."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.faults import clue_states, pools, tally
from tapa_engine.marking.strokes import Point, Stroke, Tool, cell_at
from tapa_engine.play.game import Game
from tapa_engine.play.keys import Command, Key, command_for, swipe_for, tool_for
from tapa_engine.session.desk import Desk
from tapa_engine.session.screens.screen import Commands, Screen
from tapa_engine.session.view import Button, Controls, Highlight, Picture, disabled

PIECE_COLOURS = 6


class MarkingScreen(Screen):
    def __init__(self, desk: Desk, game: Game) -> None:
        super().__init__(desk, game.problem)
        self.game = game
        self._marking = game.problem.marking
        self._tools = self._marking.tools
        self._tool = self._tools[0]
        """Of the stroke under way."""
        self._stroke: Stroke | None = None
        self._swipe: tuple[Stroke, Cell, Tool] | None = None
        """A drag by keyboard, where it has got to, and its tool."""
        self._painted: tuple[object, Picture] | None = None

    @abstractmethod
    def moved(self) -> None:
        """The history has changed."""

    @abstractmethod
    def hint(self) -> None: ...

    def enter(self) -> None:
        if self.desk.tool not in self._tools:
            self.desk.tool = self._tools[0]

    def commands(self) -> Commands:
        return {
            "tool": lambda number: self._choose(int(number)),
            "undo": lambda: self.change(self.game.history.undo),
            "redo": lambda: self.change(self.game.history.redo),
            "hint": self.hint,
        }

    def marking_controls(self, caption: str) -> Controls:
        history = self.game.history
        tools = tuple(
            Button(tool.label, "tool", str(number), pressed=tool == self.desk.tool, kind=tool.name)
            for number, tool in enumerate(self._tools)
        )
        return Controls(caption, disabled(undo=history.can_undo, redo=history.can_redo), tools)

    def change(self, edit: Callable[[], object]) -> None:
        history = self.game.history
        before = history.position, history.marks
        self._stroke = self._swipe = None
        edit()
        if (history.position, history.marks) != before:
            self.highlight = Highlight()
            self.moved()

    def press(self, point: Point, *, secondary: bool) -> None:
        self._tool = self._tools[-1] if secondary else self.desk.tool
        self._stroke = self.game.stroke(self._tool)
        self.drag(point)

    def drag(self, point: Point) -> None:
        if self._stroke:
            self._stroke.reach(point)

    def release(self) -> None:
        if stroke := self._stroke:
            missed = stroke.marks == self.game.marks and self._tool is self._tools[0]
            if missed and self._marking.missed:
                self.messages.say(self._marking.missed)
            self.change(lambda: self.game.history.move_to(stroke.marks))

    def cancel(self) -> None:
        self._stroke = self._swipe = None

    def key(self, key: Key) -> bool:
        game, cursor, chosen = self.game, self.desk.cursor, self.desk.tool
        if tool := tool_for(key, self._tools):
            self.change(lambda: game.put(cursor, tool))
            return True
        if direction := swipe_for(key):
            self._swipe_on(direction)
            return True
        match command_for(key):
            case Command.PLACE:
                self.change(lambda: game.tap(cursor, chosen))
            case Command.CLEAR:
                self.change(lambda: game.put(cursor, None))
            case Command.UNDO:
                self.change(game.history.undo)
            case Command.REDO:
                self.change(game.history.redo)
            case Command.SWITCH_MODE:
                self._choose(self._tools.index(chosen) + 1)
            case Command.HINT:
                self.hint()
            case None:
                return False
        return True

    def picture(self) -> Picture:
        game = self.game
        marks = self._stroke.marks if self._stroke else game.marks
        state = marks, game.marks, tuple(game.history.trials), self.desk.options
        if not self._painted or self._painted[0] != state:
            self._painted = state, self._picture_of(marks)
        return self._painted[1]

    def _choose(self, number: int) -> None:
        self.desk.tool = self._tools[number % len(self._tools)]

    def _swipe_on(self, direction: str) -> None:
        """Presses in a row go on with one drag, so that each does not undo the last."""
        desk, game = self.desk, self.game
        stroke, *reached = self._swipe or (None,)
        if not stroke or reached != [desk.cursor, desk.tool] or self._marking.is_gesture(desk.tool):
            stroke = game.stroke(desk.tool)
        points = self._marking.swipe(desk.cursor, direction)
        for point in points:
            stroke.reach(point)
        self.change(partial(game.history.move_to, stroke.marks))
        desk.cursor = game.puzzle.grid.nearest(cell_at(points[-1]))
        self._swipe = stroke, desk.cursor, desk.tool

    def _picture_of(self, marks: Marks) -> Picture:
        game, grid, options = self.game, self.problem.grid, self.desk.options
        whole = game.with_givens(marks)
        since = [marks.toggled(start) for start in game.history.trials]
        on_trial = [grid.flattened(change.on | change.off) for change in since] or [0]
        colours = (
            self._piece_colours(whole) if options.colour_pieces else self._marking.tints(marks)
        )
        classes = {
            "trial": on_trial[0],
            "inner-trial": on_trial[-1] if len(on_trial) > 1 else 0,
            "pool": pools(game.model, whole) if options.flag_pools else 0,
            **{f"piece-{number}": cells for number, cells in colours.items()},
        }
        met, broken = clue_states(game.model, whole)
        solved, counts = self.name == "play" and game.solved, tally(game.model, marks.on)
        return Picture(self.problem, marks, met, broken, on_trial[0], solved, counts, classes)

    def _piece_colours(self, marks: Marks) -> Mapping[int, Bitboard]:
        """The largest piece keeps the ink, and no two others match until the colours run out."""
        pieces = list(self.problem.grid.groups(marks.on & self.problem.grid.cells))
        largest = max(pieces, key=int.bit_count, default=0)
        others = [piece for piece in pieces if piece != largest]
        return {number: sum(others[number::PIECE_COLOURS]) for number in range(PIECE_COLOURS)}
