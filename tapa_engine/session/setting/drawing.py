"""Putting givens and pencil marks on a draft, as the editor and entering a puzzle both do."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Marks, Place, Puzzle
from tapa_engine.board.rooms import room_of
from tapa_engine.editor.editor import Editor
from tapa_engine.editor.edits import losses, nearest_side, position_after, position_at
from tapa_engine.editor.review import impossible_clues
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.links import link_query
from tapa_engine.formats.reading import read
from tapa_engine.genre import Problem
from tapa_engine.marking.strokes import Point, Stroke, Tool, cell_at, centre, side_steps
from tapa_engine.play.keys import Key, Shortcut, arrow_for, cursor_after, shortcut_for, tool_for
from tapa_engine.session.commands import (
    Action,
    Adjust,
    ChoosePencil,
    Command,
    Resize,
    TypeSign,
)
from tapa_engine.session.messages import Messages, Topic
from tapa_engine.session.screens.screen import Screen
from tapa_engine.session.setting.keeper import Drafts, Keeper
from tapa_engine.session.setting.keypad import keypad, pencils
from tapa_engine.session.view import Button, Controls, Picture, disabled
from tapa_engine.words.say import Say, Text, sentences

_WALL_KEYS = {"|": "right", "_": "down"}


class DrawingScreen(Screen):
    def __init__(self, editor: Editor, drafts: Drafts, messages: Messages) -> None:
        super().__init__(Problem(editor.genre, editor.puzzle), messages)
        self.draft, self._notation, self._editor = editor.draft, editor.notation, editor
        self._keeper = Keeper(editor.draft, drafts)
        self._genres, self._platform = drafts.genres, drafts.platform
        self._position: Cell = (0, 0)
        self._cells: list[Cell] = []
        """The cells that a drag has passed, in a genre with rooms."""
        self._pencil: Tool | None = None
        self._stroke: Stroke | None = None
        self._drawing_walls = False
        self._extending: tuple[Cell, Puzzle] | None = None
        """Where Shift and the arrows have taken a room, and the puzzle that they have made."""

    @abstractmethod
    def _givens_changed(self) -> None: ...

    def _type(self, sign: str) -> None:
        self._edit(self._editor.type, self._position, sign)

    def _erase(self) -> None:
        self._edit(self._editor.place, self._position, None)

    def _show_shading(self) -> None:
        """The pencil is in use."""

    def _complain(self, text: Text) -> None:
        self.messages.complain(text)

    def titled(self) -> Problem:
        return self.draft.problem

    def shared(self) -> Problem:
        if fault := impossible_clues(self.problem)[1]:
            raise PuzzleError(sentences(fault, Say("editor.mend-that-first")))
        read(f"?{link_query(self.problem)}", self._genres)
        return self.titled()

    def own_marks(self) -> Marks:
        return self.draft.shading

    def do(self, command: Command) -> None:
        editor, puzzle = self._editor, self.draft.puzzle
        match command:
            case TypeSign(sign):
                self._type(sign)
            case Action.ERASE:
                self._erase()
            case Action.NEW_ROOM:
                self._edit(editor.draw_room, [self.cursor])
            case Action.UNDO:
                self._edit(editor.undo)
            case Action.REDO:
                self._edit(editor.redo)
            case Adjust(id):
                self._edit(lambda: editor.become(self._notation.adjustments()[id](editor.puzzle)))
            case Action.CLEAR:
                self._edit(editor.clear, is_a_cut=True)
            case Resize("rows", typed):
                self._edit(lambda: editor.resize(_side(typed), puzzle.cols), is_a_cut=True)
            case Resize("cols", typed):
                self._edit(lambda: editor.resize(puzzle.rows, _side(typed)), is_a_cut=True)
            case Action.DRAW_WALLS:
                self._drawing_walls = not self._drawing_walls
            case ChoosePencil(number):
                self._pencil = None if number is None else self.draft.genre.marking.tools[number]
            case _:
                super().do(command)

    def picture(self) -> Picture:
        outside = self._notation.place is Place.POINT or self._position != self.cursor
        return Picture(
            self.problem,
            self._stroke.marks if self._stroke else self.draft.shading,
            classes={"drawing": self.problem.grid.mask(self._cells)},
            spot=self._position if outside else None,
        )

    def drawing_controls(self, caption: Text, *own_keys: Button) -> Controls:
        draft, notation = self.draft, self._notation
        keys = keypad(notation, own_keys, drawing_walls=self._drawing_walls)
        tools = draft.genre.marking.tools
        return Controls(
            caption,
            disabled({Action.UNDO: draft.earlier, Action.REDO: draft.later}),
            keypad=pencils(tools, self._pencil) if self._pencil else keys,
            keypad_length=sum(2 if key.kind == "wide" else 1 for key in keys),
        )

    def enter(self) -> None:
        self._keeper.catch_up()
        self._follow()

    def storage_changed(self, key: str | None) -> None:
        if key in (None, self.draft.key) and self._keeper.catch_up():
            self.cancel()
            self._follow()

    def press(self, point: Point, *, secondary: bool) -> None:
        editor, cell = self._editor, cell_at(point)
        self._move_to(position_at(self._notation, editor.puzzle, point))
        is_on_board = editor.puzzle.grid.contains(*cell)
        if self._pencil:
            self._show_shading()
            tool = self.problem.marking.tools[-1] if secondary else self._pencil
            self._stroke = self.problem.marking.stroke(self.draft.shading, tool)
            self._stroke.reach(point)
        elif secondary:
            self._edit(editor.place, self._position, None)
        elif is_on_board and self._drawing_walls:
            self._edit(editor.toggle_wall, cell, nearest_side(point))
        elif is_on_board:
            self._cells = [cell] if self._notation.rooms else []

    def drag(self, point: Point) -> None:
        if self._stroke:
            self._stroke.reach(point)
        elif self._cells:
            self._cells += side_steps(self._cells[-1], self.problem.grid.nearest(cell_at(point)))

    def release(self) -> None:
        cells, stroke = self._cells, self._stroke
        self.cancel()
        if stroke:
            self._shade(stroke.marks)
        elif len(set(cells)) > 1:
            self._edit(self._editor.draw_room, cells)

    def cancel(self) -> None:
        self._cells, self._stroke = [], None

    def key(self, key: Key) -> bool:
        editor, shortcut, name = self._editor, shortcut_for(key), key.name.lower()
        sign = name if len(name) == 1 and not key.control else None
        if not arrow_for(key):
            self._extending = None
        if self._pencil and self._pencil_key(key):
            return True
        if sign and sign in self._notation.signs:
            self._type(sign)
        elif shortcut is Shortcut.CLEAR:
            self._erase()
        elif shortcut in (Shortcut.UNDO, Shortcut.REDO):
            self._edit(editor.undo if shortcut is Shortcut.UNDO else editor.redo)
        elif sign == "p":
            self.do(ChoosePencil(None if self._pencil else 0))
        elif sign == "r" and self._notation.rooms:
            self._edit(editor.draw_room, [self.cursor])
        elif sign in _WALL_KEYS and self._notation.rooms:
            self._edit(editor.toggle_wall, self.cursor, _WALL_KEYS[sign])
        elif direction := arrow_for(key):
            self._step(direction, extending=key.shift and self._notation.rooms)
        elif cell := cursor_after(key, self.cursor, self.problem.grid):
            self._move_to(cell)
        else:
            if name == "enter":
                editor.stop_typing()
            return name == " "
        return True

    def _pencil_key(self, key: Key) -> bool:
        marking, shortcut = self.problem.marking, shortcut_for(key)
        if shortcut is Shortcut.PLACE and self._pencil:
            stroke = marking.stroke(self.draft.shading, self._pencil)
            stroke.reach(centre(self.cursor))
            self._shade(stroke.marks)
        elif (tool := tool_for(key, marking.tools)) or shortcut is Shortcut.CLEAR:
            self._shade(marking.put(self.draft.shading, marking.grid.bit(*self.cursor), tool))
        else:
            return False
        return True

    def _step(self, direction: str, *, extending: bool) -> None:
        editor, grid, start = self._editor, self.problem.grid, self.cursor
        self._move_to(position_after(self._notation, editor.puzzle, self._position, direction))
        end = self.cursor
        goes_on = extending and self._extending == (start, editor.puzzle)
        if extending and not room_of(editor.puzzle.rooms, grid.bit(*start)) & grid.bit(*end):
            self._edit(editor.draw_room, [start, end])
            if goes_on and self.draft.earlier:
                self.draft.earlier.pop()  # The whole drag is one step of Undo.
                self._keeper.save()
            goes_on = True
        self._extending = (end, editor.puzzle) if goes_on else None

    def _move_to(self, position: Cell) -> None:
        self._position, self.cursor = position, self.problem.grid.nearest(position)
        self._editor.stop_typing()

    def _edit(
        self, change: Callable[..., object], *arguments: object, is_a_cut: bool = False
    ) -> None:
        """Change the draft and save it. A cut says what it removed, as a change of rooms does."""
        self.storage_changed(None)
        draft, before = self.draft, replace(self.draft)
        try:
            change(*arguments)
        except PuzzleError as error:
            self._complain(error.said)
        if draft == before:
            return
        self._keeper.save()
        if draft.shading != before.shading:
            self._show_shading()
        if (draft.puzzle, draft.is_unfinished) != (before.puzzle, before.is_unfinished):
            self._follow()
            if is_a_cut or change in (self._editor.draw_room, self._editor.toggle_wall):
                self._tell_losses(before.puzzle, walls_too=change != self._editor.toggle_wall)

    def _tell_losses(self, before: Puzzle, *, walls_too: bool) -> None:
        if lost := losses(before, self.draft.puzzle, walls_too=walls_too):
            self.messages.stand(Topic.LOSSES, Say("editor.removed", lost=lost))

    def _follow(self) -> None:
        grid, puzzle = self.problem.grid, self.draft.puzzle
        self.problem = Problem(self.draft.genre, puzzle)
        if puzzle.grid is not grid:
            self._move_to(position_at(self._notation, puzzle, centre(self._position)))
        self.messages.withdraw(Topic.LOSSES)
        self._givens_changed()

    def _shade(self, marks: Marks) -> None:
        self._edit(lambda: self._editor.become(self.draft.puzzle, marks))


def _side(text: str) -> int:
    if not text.isdecimal():
        raise PuzzleError(Say("editor.sides-are-numbers"))
    return int(text[:9])
