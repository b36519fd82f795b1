"""Putting marks on a game's board, as play and lessons both do."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial

from tapa_engine.board.grid import Bitboard, Cell
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.faults import clue_states, pools, tally
from tapa_engine.marking.strokes import Point, Stroke, Tool, cell_at, centre
from tapa_engine.play.automatic_dots import AutomaticDots
from tapa_engine.play.game import Game
from tapa_engine.play.keys import Command, Key, command_for, swipe_for, tool_for
from tapa_engine.play.notes import COLOUR, LINK, Notes, NoteStroke, coloured
from tapa_engine.session.desk import Desk
from tapa_engine.session.screens.screen import Commands, Screen
from tapa_engine.session.view import Button, Controls, Highlight, Picture, disabled

PIECE_COLOURS = 6


class MarkingScreen(Screen):
    def __init__(self, desk: Desk, game: Game) -> None:
        super().__init__(desk, game.problem)
        self.game = game
        self._marking = game.problem.marking
        self._tool = self._marking.tools[0]
        """Of the stroke under way."""
        self._stroke: Stroke | None = None
        self._noting: NoteStroke | None = None
        self._link_start: Cell | None = None
        """A cell that has been tapped with Link, and waits for its partner."""
        self._pressed: Cell | None = None
        self._dots = AutomaticDots(game)
        self._swipe: tuple[Stroke, Cell, Tool] | None = None
        """A drag by keyboard, where it has got to, and its tool."""
        self._painted: tuple[object, Picture] | None = None

    @abstractmethod
    def moved(self) -> None:
        """The history has changed."""

    @abstractmethod
    def hint(self) -> None: ...

    @property
    def _tools(self) -> tuple[Tool, ...]:
        return self._marking.tools + (COLOUR, LINK) * self.desk.options.notes

    @property
    def _chosen(self) -> Tool:
        return self.desk.tool if self.desk.tool in self._tools else self._tools[0]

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
            Button(tool.label, "tool", str(number), pressed=tool == self._chosen, kind=tool.name)
            for number, tool in enumerate(self._tools)
        )
        return Controls(caption, disabled(undo=history.can_undo, redo=history.can_redo), tools)

    def change(self, edit: Callable[[], object]) -> None:
        history = self.game.history
        before = history.position, history.marks
        self._link_start = None
        self.cancel()
        edit()
        if (history.position, history.marks) != before:
            self.highlight = Highlight()
            self.moved()

    def press(self, point: Point, *, secondary: bool) -> None:
        self._begin(point, self._marking.tools[-1] if secondary else self._tool_for_a_tap())

    def drag(self, point: Point) -> None:
        if stroke := self._stroke or self._noting:
            stroke.reach(point)

    def release(self) -> None:
        if noting := self._noting:
            is_half_a_link = self._tool is LINK and noting.start == noting.end != self._link_start
            self.change(lambda: self.game.history.move_to(self.game.marks, noting.notes))
            self._link_start = noting.start if is_half_a_link else None
        elif stroke := self._stroke:
            if stroke.marks == self.game.marks:
                self._say_why_not()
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
        match command_for(key):
            case Command.PLACE:
                self._tap(self._tool_for_a_tap())
            case Command.CLEAR:
                self._put(None)
            case Command.UNDO:
                self.change(game.history.undo)
            case Command.REDO:
                self.change(game.history.redo)
            case Command.SWITCH_MODE:
                self._choose(self._tools.index(self._chosen) + 1)
            case Command.HINT:
                self.hint()
            case None:
                return False
        return True

    def picture(self) -> Picture:
        game = self.game
        marks = self._stroke.marks if self._stroke else game.marks
        notes = self._noting.notes if self._noting else game.history.notes
        options = self.desk.options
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
        marking, chosen, bit = self._marking, self._chosen, self.problem.grid.bit(*self.desk.cursor)
        pair = marking.tools
        cycles = self.desk.options.cycle and len(pair) == 2 and not marking.is_gesture(pair[0])
        if cycles and chosen in pair and any(marking.has(self.game.marks, bit, t) for t in pair):
            return pair[chosen is pair[0]]
        return chosen

    def _begin(self, point: Point, tool: Tool) -> None:
        self._tool, self._pressed = tool, cell_at(point)
        if tool in (COLOUR, LINK):
            start = self._link_start if tool is LINK else None
            self._noting = NoteStroke(self.problem.grid, self.game.history.notes, tool, start)
        else:
            self._stroke = self.game.stroke(tool)
        self.drag(point)

    def _tap(self, tool: Tool) -> None:
        self._begin(centre(self.desk.cursor), tool)
        self.release()

    def _put(self, tool: Tool | None) -> None:
        bit = self.problem.grid.bit(*self.desk.cursor)
        self._move_to(self._marking.put(self.game.marks, bit, tool))

    def _move_to(self, marks: Marks) -> None:
        if self.desk.options.automatic_dots:
            marks = self._dots.after(marks)
        self.change(partial(self.game.history.move_to, marks))

    def _say_why_not(self) -> None:
        marking, grid = self._marking, self.problem.grid
        bit = grid.bit(*grid.nearest(self._pressed or self.desk.cursor))
        if marking.missed and self._tool is marking.tools[0]:
            self.messages.say(marking.missed)
        elif not marking.takes(bit, self._tool):
            self.messages.add(marking.refusal(bit))

    def _equal_numbers(self) -> Bitboard:
        """Those like the cursor's, where every cell holds a number."""
        puzzle = self.game.puzzle
        if not self.problem.genre.notation.fills_cells:
            return 0
        number = dict(puzzle.clues).get(self.desk.cursor)
        return puzzle.grid.mask(cell for cell, clue in puzzle.clues if clue == number)

    def _choose(self, number: int) -> None:
        self._link_start = None
        self.desk.tool = self._tools[number % len(self._tools)]

    def _swipe_on(self, direction: str) -> None:
        """Presses in a row go on with one drag, so that each does not undo the last."""
        desk, game, tool = self.desk, self.game, self._chosen
        points = self._marking.swipe(desk.cursor, direction)
        if tool in (COLOUR, LINK):
            self._begin(centre(desk.cursor), tool)
            self.drag(points[-1])
            self.release()
            desk.cursor = game.puzzle.grid.nearest(cell_at(points[-1]))
            return
        stroke, *reached = self._swipe or (None,)
        if not stroke or reached != [desk.cursor, tool] or self._marking.is_gesture(tool):
            stroke = game.stroke(tool)
        for point in points:
            stroke.reach(point)
        self._move_to(stroke.marks)
        desk.cursor = game.puzzle.grid.nearest(cell_at(points[-1]))
        stroke.marks = game.marks
        self._swipe = stroke, desk.cursor, tool

    def _picture_of(self, marks: Marks, notes: Notes, lit: Mapping[str, Bitboard]) -> Picture:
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
            **{f"colour-{number}": cells for number, cells in enumerate(coloured(notes, grid))},
            **lit,
        }
        met, broken = clue_states(game.model, whole) if options.clue_colours else (0, 0)
        solved, counts = self.name == "play" and game.solved, tally(game.model, marks.on)
        return Picture(
            self.problem, marks, met, broken, on_trial[0], solved, counts, classes, notes=notes
        )

    def _piece_colours(self, marks: Marks) -> Mapping[int, Bitboard]:
        """The largest piece keeps the ink, and no two others match until the colours run out."""
        pieces = list(self.problem.grid.groups(marks.on & self.problem.grid.cells))
        largest = max(pieces, key=int.bit_count, default=0)
        others = [piece for piece in pieces if piece != largest]
        return {number: sum(others[number::PIECE_COLOURS]) for number in range(PIECE_COLOURS)}
