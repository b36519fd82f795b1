"""Putting marks on a game's board, as play and lessons both do."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell, lowest, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.faults import clue_states, pools, tally
from tapa_engine.marking.strokes import Point, Stroke, Tool, cell_at, centre
from tapa_engine.play.automatic_dots import automatic_dots
from tapa_engine.play.game import Game
from tapa_engine.play.keys import Key, Shortcut, shortcut_for, swipe_for, tool_for
from tapa_engine.play.notes import COLOUR, LINK, Notes, NoteStroke, coloured
from tapa_engine.session.commands import Action, ChooseTool, Command
from tapa_engine.session.messages import Messages
from tapa_engine.session.screens.screen import Screen
from tapa_engine.session.settings import Settings
from tapa_engine.session.view import Button, Controls, Highlight, Picture, disabled
from tapa_engine.words.say import Text

PIECE_COLOURS = 6


class _Swipe(NamedTuple):
    """A drag by keyboard. Presses in a row go on with it, and it is one change in the history."""

    stroke: Stroke | NoteStroke
    tool: Tool
    reached: Cell
    position: int
    """In the history, before it began."""


class MarkingScreen(Screen):
    is_judged = True
    """Whether the genre's rules may colour clues and count cells."""

    def __init__(self, game: Game, messages: Messages, settings: Settings) -> None:
        super().__init__(game.problem, messages)
        self.game, self.settings = game, settings
        self._marking = game.problem.marking
        self._tool = self._marking.tools[0]
        """The tool of the stroke under way."""
        self._stroke: Stroke | None = None
        self._noting: NoteStroke | None = None
        self._link_start: Cell | None = None
        """A cell that has been tapped with Link, and waits for its partner."""
        self._path: list[Point] = []
        self._swipe: _Swipe | None = None
        self._painted: tuple[object, Picture] | None = None

    @abstractmethod
    def moved(self) -> None:
        """The history has changed."""

    @abstractmethod
    def hint(self) -> None: ...

    def why(self, cell: Cell) -> None:
        """Say why a cell is what it is, on a screen that can."""

    def choose_tool_for(self, wanted: Marks) -> None:
        """Put in the player's hand the tool that places some marks."""
        marking = self._marking
        bit = lowest(marking.grid.flattened(wanted.on) or (wanted.off & marking.grid.cells))
        fitting = (tool for tool in marking.tools if bit and marking.has(wanted, bit, tool))
        self.settings.tool = next(fitting, None)

    @property
    def _tools(self) -> tuple[Tool, ...]:
        return (
            (*self._marking.tools, COLOUR, LINK)
            if self.settings.options.notes
            else self._marking.tools
        )

    @property
    def _chosen(self) -> Tool:
        tool = self.settings.tool
        return tool if tool and tool in self._tools else self._tools[0]

    def do(self, command: Command) -> None:
        match command:
            case ChooseTool(number):
                self._choose(number)
            case Action.UNDO:
                self.change(self.game.undo)
            case Action.REDO:
                self.change(self.game.redo)
            case Action.HINT:
                self.hint()
            case _:
                super().do(command)

    def marking_controls(self, caption: Text) -> Controls:
        history = self.game.history
        tools = tuple(
            Button(tool.label, ChooseTool(number), pressed=tool == self._chosen, kind=tool.name)
            for number, tool in enumerate(self._tools)
        )
        idle = disabled({Action.UNDO: history.can_undo, Action.REDO: history.can_redo})
        return Controls(caption, idle, tools)

    def change(self, edit: Callable[[], object]) -> None:
        history = self.game.history
        before = history.position, history.marks, history.notes
        self._link_start = None
        self.cancel()
        edit()
        if (history.position, history.marks, history.notes) != before:
            self.highlight = Highlight()
            self.moved()

    def press(self, point: Point, *, secondary: bool) -> None:
        self._begin(point, self._marking.tools[-1] if secondary else self._tool_for_a_tap())

    def drag(self, point: Point) -> None:
        if stroke := self._stroke or self._noting:
            self._path.append(point)
            stroke.reach(point)

    def release(self) -> None:
        if noting := self._noting:
            is_half_a_link = self._tool is LINK and noting.start == noting.end != self._link_start
            self.change(lambda: self.game.move_to(self.game.marks, noting.notes))
            self._link_start = noting.start if is_half_a_link else None
        elif stroke := self._stroke:
            if stroke.marks == self.game.marks:
                self.messages.add(self._marking.why_unchanged(self._path, self._tool))
            self._move_to(stroke.marks)

    def cancel(self) -> None:
        self._stroke = self._noting = self._swipe = None

    def key(self, key: Key) -> bool:
        game = self.game
        if tool := tool_for(key, self._tools):
            self._tap(tool) if tool in (COLOUR, LINK) else self._put(tool)
            return True
        if direction := swipe_for(key):
            self._swipe_on(direction)
            return True
        self._swipe = None
        match shortcut_for(key):
            case Shortcut.PLACE:
                self._tap(self._tool_for_a_tap())
            case Shortcut.CLEAR:
                self._put(None)
            case Shortcut.UNDO:
                self.change(game.undo)
            case Shortcut.REDO:
                self.change(game.redo)
            case Shortcut.SWITCH_MODE:
                self._choose(self._tools.index(self._chosen) + 1)
            case Shortcut.HINT:
                self.hint()
            case Shortcut.WHY:
                self.why(self.cursor)
            case None:
                return False
        return True

    def picture(self) -> Picture:
        game = self.game
        marks = self._stroke.marks if self._stroke else game.marks
        notes = self._noting.notes if self._noting else game.history.notes
        options = self.settings.options
        lit = {
            "link-start": game.puzzle.grid.mask([self._link_start] if self._link_start else []),
            "equal": self._equal_numbers() if options.equal_numbers else 0,
        }
        state = marks, game.marks, notes, tuple(game.history.trials), options, lit
        if not self._painted or self._painted[0] != state:
            self._painted = state, self._picture_of(marks, notes, lit)
        return self._painted[1]

    def _tool_for_a_tap(self) -> Tool:
        """With cycling, the chosen mark is followed by the other one, and that by a blank."""
        marking, chosen, bit = self._marking, self._chosen, self.problem.grid.bit(*self.cursor)
        pair = marking.tools
        cycles = self.settings.options.cycle and marking.can_cycle
        if cycles and chosen in pair and any(marking.has(self.game.marks, bit, t) for t in pair):
            return pair[1] if chosen is pair[0] else pair[0]
        return chosen

    def _begin(self, point: Point, tool: Tool) -> None:
        self._tool, self._path = tool, []
        if tool in (COLOUR, LINK):
            start = self._link_start if tool is LINK else None
            self._noting = NoteStroke(self.problem.grid, self.game.history.notes, tool, start)
        else:
            self._stroke = self.game.stroke(tool)
        self.drag(point)

    def _tap(self, tool: Tool) -> None:
        self._begin(centre(self.cursor), tool)
        self.release()

    def _put(self, tool: Tool | None) -> None:
        bit = self.problem.grid.bit(*self.cursor)
        self._move_to(self._marking.put(self.game.marks, bit, tool))

    def _move_to(self, marks: Marks) -> None:
        self.change(partial(self.game.move_to, marks))

    def _equal_numbers(self) -> Bitboard:
        """The numbers that equal the one at the cursor, where every cell holds a number."""
        puzzle = self.game.puzzle
        if not self.problem.genre.notation.fills_cells:
            return 0
        number = dict(puzzle.clues).get(self.cursor)
        return puzzle.grid.mask(cell for cell, clue in puzzle.clues if clue == number)

    def _choose(self, number: int) -> None:
        self._link_start = None
        self.settings.tool = self._tools[number % len(self._tools)]

    def _swipe_on(self, direction: str) -> None:
        game, tool, swipe = self.game, self._chosen, self._swipe
        points = self._marking.swipe(self.cursor, direction)
        goes_on = swipe and (swipe.tool, swipe.reached) == (tool, self.cursor)
        if not (swipe and goes_on) or self._marking.is_gesture(tool):
            is_note = tool in (COLOUR, LINK)
            grid, notes = game.puzzle.grid, game.history.notes
            stroke = NoteStroke(grid, notes, tool) if is_note else game.stroke(tool)
            swipe = _Swipe(stroke, tool, self.cursor, game.history.position)
        for point in points:
            swipe.stroke.reach(point)

        def amend() -> None:
            if game.history.position > swipe.position:
                game.undo()
            if isinstance(swipe.stroke, NoteStroke):
                game.move_to(game.marks, swipe.stroke.notes)
            else:
                game.move_to(swipe.stroke.marks)

        history = game.history
        self.change(amend)
        self.cursor = game.puzzle.grid.nearest(cell_at(points[-1]))
        if game.history is history and not game.solved:  # Another tab's moves would replace it.
            self._swipe = swipe._replace(reached=self.cursor)

    def own_marks(self) -> Marks:
        return self.game.marks

    def seen(self, marks: Marks) -> Marks:
        """The marks as the board shows them, with any automatic dots."""
        if self.name == "play" and self.settings.options.automatic_dots:
            return marks.joined(Marks(off=automatic_dots(self.game, marks)))
        return marks

    def _picture_of(self, marks: Marks, notes: Notes, lit: Mapping[str, Bitboard]) -> Picture:
        game, grid, options = self.game, self.problem.grid, self.settings.options
        seen = self.seen(marks)
        whole = game.with_givens(seen)
        since = [marks.toggled(start) for start in game.history.trials]
        on_trial = [grid.flattened(change.known) for change in since] or [0]
        colours = (
            self._piece_colours(whole) if options.colour_pieces else self._marking.tints(marks)
        )
        classes = {
            "automatic": seen.off & ~marks.off,
            "trial": on_trial[0],
            "inner-trial": on_trial[-1] if len(on_trial) > 1 else 0,
            "pool": pools(game.model, whole) if options.flag_pools else 0,
            **{f"piece-{number}": cells for number, cells in colours.items()},
            **{f"colour-{number}": cells for number, cells in enumerate(coloured(notes, grid))},
            **lit,
        }
        if not self.is_judged:
            plain = classes | {"pool": 0}
            return Picture(self.problem, seen, on_trial=on_trial[0], classes=plain, notes=notes)
        met, broken = clue_states(game.model, whole) if options.clue_colours else (0, 0)
        solved, counts = self.name == "play" and game.solved, tally(game.model, marks.on)
        return Picture(
            self.problem, seen, met, broken, on_trial[0], solved, counts, classes, notes=notes
        )

    def _piece_colours(self, marks: Marks) -> Mapping[int, Bitboard]:
        """The largest piece keeps the ink, and no two others match until the colours run out."""
        pieces = list(self.problem.grid.groups(marks.on & self.problem.grid.cells))
        largest = max(pieces, key=int.bit_count, default=0)
        others = [piece for piece in pieces if piece != largest]
        return {number: union(others[number::PIECE_COLOURS]) for number in range(PIECE_COLOURS)}
