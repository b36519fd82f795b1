"""Setting a puzzle: what each input does to the draft."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Marks, Place, Puzzle, clue_text
from tapa_engine.board.rooms import room_of
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.editor.editor import Editor
from tapa_engine.editor.edits import losses, nearest_side, position_after, position_at
from tapa_engine.editor.review import impossible_clues
from tapa_engine.editor.suggesting import read_off
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.reasoner import Inference
from tapa_engine.explain.steps import describe
from tapa_engine.formats.links import link_query
from tapa_engine.formats.reading import read
from tapa_engine.genre import Problem
from tapa_engine.marking.strokes import Point, Stroke, Tool, cell_at, centre, side_steps
from tapa_engine.notation.glyphs import at_cell, glyph
from tapa_engine.play.draft import Draft
from tapa_engine.play.keys import Command, Key, arrow_for, command_for, cursor_after, tool_for
from tapa_engine.render.furniture import OVERHANG, drawn_at
from tapa_engine.session.desk import Desk
from tapa_engine.session.screens.screen import Commands, Screen
from tapa_engine.session.setting.aids import Aids
from tapa_engine.session.setting.keeper import Keeper
from tapa_engine.session.setting.keypad import keypad, pencils
from tapa_engine.session.view import Button, Controls, Highlight, Picture, disabled
from tapa_engine.storage.drafts import DRAFTS
from tapa_engine.tasks import Running
from tapa_engine.wording import counted

_WALL_KEYS = {"|": "right", "_": "down"}
_LOSSES = "losses"
_MOST_READ = 30
_WORDS = ("title", "author", "note")


class EditorScreen(Screen):
    name = "edit"

    def __init__(self, desk: Desk, draft: Draft, ways_out: Commands) -> None:
        """`ways_out` are the commands that lead to another screen or another draft."""
        super().__init__(desk, Problem(draft.genre, draft.puzzle))
        self.draft, self._ways_out = draft, ways_out
        self._editor, self._notation = Editor(draft), draft.genre.notation
        self._keeper, self._aids = Keeper(desk, draft), Aids(desk, self._editor)
        self._position: Cell = (0, 0)
        self._cells: list[Cell] = []
        """Those that a drag has passed, in a genre with rooms."""
        self._pencil: Tool | None = None
        self._stroke: Stroke | None = None
        self._drawing_walls = False
        self._grade = "easy"
        self._extending: tuple[Cell, Puzzle] | None = None
        """Where Shift and the arrows have taken a room, and the puzzle that they have made."""
        self.is_showing = False
        self._explained_from = Marks()
        """The marks that the step on show starts from."""

    @property
    def address(self) -> str:
        return f"editor/{self.draft.key.removeprefix(DRAFTS)}"

    def titled(self) -> Problem:
        return self.draft.problem

    def shared(self) -> Problem:
        if fault := impossible_clues(self.problem)[1]:
            raise PuzzleError(f"{fault} Mend that first.")
        read(f"?{link_query(self.problem)}", self.desk.genres)
        return self.titled()

    def own_marks(self) -> Marks:
        return self.draft.shading

    def commands(self) -> Commands:
        editor, adjustments = self._editor, self._notation.adjustments()
        edits: Commands = {
            "type": lambda sign: editor.type(self._position, sign),
            "erase": lambda: editor.place(self._position, None),
            "room": lambda: editor.draw_room([self.desk.cursor]),
            "undo": editor.undo,
            "redo": editor.redo,
            "adjust": lambda label: editor.become(adjustments[label](editor.puzzle)),
            "reflect": lambda way: editor.turn(Symmetry(way)),
            "symmetry": lambda way: editor.choose_symmetry(Symmetry(way) if way else None),
            "unfinished": lambda: setattr(
                self.draft, "is_unfinished", not self.draft.is_unfinished
            ),
            **{name: partial(setattr, self.draft, name) for name in _WORDS},
        }
        cuts: Commands = {
            "clear": editor.clear,
            "rows": lambda rows: editor.resize(_side(rows), editor.puzzle.cols),
            "cols": lambda cols: editor.resize(editor.puzzle.rows, _side(cols)),
            "row": lambda change: editor.splice(0, self.desk.cursor, int(change)),
            "column": lambda change: editor.splice(1, self.desk.cursor, int(change)),
        }
        return {
            **{name: partial(self._edit, edit) for name, edit in edits.items()},
            **{name: partial(self._edit, cut, is_a_cut=True) for name, cut in cuts.items()},
            "walls": lambda: setattr(self, "_drawing_walls", not self._drawing_walls),
            "pencil": self._choose_pencil,
            "read-off": self._read_off,
            "forced": self._switch_overlay,
            "suggest": lambda: self._aids.suggest(self._position, self._placer()),
            "finish-grade": partial(setattr, self, "_grade"),
            "finish": lambda: self._aids.finish(self._grade, self._take_finished),
            "copy-link": self._copy_link,
            **self._ways_out,
        }

    def picture(self) -> Picture:
        grid, place, aids = self.problem.grid, self._notation.place, self._aids
        unmirrored, is_explaining = self._editor.unmirrored(), bool(self.highlight.classes)
        classes = {"drawing": grid.mask(self._cells), **({} if is_explaining else aids.classes())}
        drawing = "" if is_explaining else aids.drawing()
        if place in OVERHANG:
            rings = (at_cell(drawn_at(at, place), glyph("ring"), "unmirrored") for at in unmirrored)
            drawing += "".join(rings)
        else:
            classes["unmirrored"] = grid.mask(unmirrored)
        shading = self._stroke.marks if self._stroke else self.draft.shading
        outside = place is Place.POINT or self._position != self.desk.cursor
        return Picture(
            self.problem,
            self._explained_from if is_explaining else aids.answer or shading,
            broken=aids.broken,
            classes=classes,
            spot=self._position if outside else None,
            drawing=drawing,
        )

    def controls(self) -> Controls:
        draft, puzzle, notation = self.draft, self.draft.puzzle, self._notation
        givens = (len(puzzle.clues), "clue") if notation.signs else (len(puzzle.rooms), "room")
        kind = f"{puzzle.rows}×{puzzle.cols}, {counted(*givens)}"
        keys = keypad(notation, drawing_walls=self._drawing_walls)
        return Controls(
            " · ".join(filter(None, ("Editor", draft.title.strip(), kind))),
            disabled(
                undo=bool(draft.earlier), redo=bool(draft.later), suggest=bool(notation.signs)
            ),
            keypad=pencils(notation, draft.genre.marking.tools, self._pencil)
            if self._pencil
            else keys,
            keypad_length=sum(1 + (key.kind == "wide") for key in keys),
            switches=(
                Button("Show what is forced", "forced", pressed=self.desk.options.forced),
                Button("Unfinished draft", "unfinished", pressed=draft.is_unfinished),
            ),
            fields={
                "rows": str(puzzle.rows),
                "cols": str(puzzle.cols),
                "symmetry": str(self._editor.symmetry or ""),
                "finish-grade": self._grade,
                **{name: getattr(draft, name) for name in _WORDS},
            },
        )

    def enter(self) -> None:
        self.is_showing = True
        self._keeper.catch_up()
        self._follow()

    def leave(self) -> None:
        self.is_showing = False
        self._aids.stop()
        self.messages.withdraw(_LOSSES)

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
            self._cells = [cell] * self._notation.rooms
            self.tasks["reason"] = Running(self._aids.reason(cell), self._give_reason)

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
        editor, command, name = self._editor, command_for(key), key.name.lower()
        sign = name if len(name) == 1 and not key.control else None
        if not arrow_for(key):
            self._extending = None
        if self._pencil and self._pencil_key(key):
            return True
        if sign and sign in self._notation.signs:
            self._edit(editor.type, self._position, sign)
        elif command is Command.CLEAR:
            self._edit(editor.place, self._position, None)
        elif command in (Command.UNDO, Command.REDO):
            self._edit(editor.undo if command is Command.UNDO else editor.redo)
        elif command is Command.HINT:
            self.tasks["reason"] = Running(self._aids.reason(self.desk.cursor), self._give_reason)
        elif sign == "p":
            self._choose_pencil("" if self._pencil else "0")
        elif sign == "=":
            self._read_off()
        elif sign == "r" and self._notation.rooms:
            self._edit(editor.draw_room, [self.desk.cursor])
        elif sign in _WALL_KEYS and self._notation.rooms:
            self._edit(editor.toggle_wall, self.desk.cursor, _WALL_KEYS[sign])
        elif direction := arrow_for(key):
            self._step(direction, extending=key.shift and self._notation.rooms)
        elif cell := cursor_after(key, self.desk.cursor, self.problem.grid):
            self._move_to(cell)
        else:
            if name == "enter":
                editor.stop_typing()
            return name == " "
        return True

    def _pencil_key(self, key: Key) -> bool:
        marking, command = self.problem.marking, command_for(key)
        if command is Command.PLACE and self._pencil:
            stroke = marking.stroke(self.draft.shading, self._pencil)
            stroke.reach(centre(self.desk.cursor))
            self._shade(stroke.marks)
        elif (tool := tool_for(key, marking.tools)) or command is Command.CLEAR:
            self._shade(marking.put(self.draft.shading, marking.grid.bit(*self.desk.cursor), tool))
        else:
            return False
        return True

    def _step(self, direction: str, *, extending: bool) -> None:
        editor, grid, start = self._editor, self.problem.grid, self.desk.cursor
        self._move_to(position_after(self._notation, editor.puzzle, self._position, direction))
        end = self.desk.cursor
        goes_on = extending and self._extending == (start, editor.puzzle)
        if extending and not room_of(editor.puzzle.rooms, grid.bit(*start)) & grid.bit(*end):
            self._edit(editor.draw_room, [start, end])
            if goes_on and self.draft.earlier:
                self.draft.earlier.pop()  # The whole drag is one step of Undo.
                self._keeper.save()
            goes_on = True
        self._extending = (end, editor.puzzle) if goes_on else None

    def _move_to(self, position: Cell) -> None:
        self._position, self.desk.cursor = position, self.problem.grid.nearest(position)
        self._editor.stop_typing()
        self._stop_explaining()
        self._aids.say_again()

    def _edit(
        self, change: Callable[..., object], *arguments: object, is_a_cut: bool = False
    ) -> None:
        """A cut says what it has removed, as a change of rooms does."""
        self.storage_changed(None)
        draft, before = self.draft, replace(self.draft)
        try:
            change(*arguments)
        except PuzzleError as error:
            self._aids.step_aside()
            self.messages.complain(str(error))
        if draft == before:
            return
        self._keeper.save()
        if draft.shading != before.shading:
            self._show_shading()
        if (draft.puzzle, draft.is_unfinished) != (before.puzzle, before.is_unfinished):
            self._follow()
            if is_a_cut or change in (self._editor.draw_room, self._editor.toggle_wall):
                self._tell_losses(before.puzzle, walls_too=change != self._editor.toggle_wall)

    def _take_finished(self, puzzle: Puzzle, answer: int) -> None:
        """Pencil marks that the new answer contradicts go."""
        self.storage_changed(None)
        on, off = self.draft.shading
        judged = Problem(self.draft.genre, puzzle).model.variables
        wrong = Marks(on & ~answer, off & answer).within(judged)
        self._edit(self._editor.become, puzzle, self.draft.shading.toggled(wrong))
        if count := puzzle.grid.flattened(wrong.on | wrong.off).bit_count():
            marks = counted(count, "pencil mark")
            self.messages.stand(_LOSSES, f"That removed {marks} that did not fit. You can undo it.")

    def _tell_losses(self, before: Puzzle, *, walls_too: bool) -> None:
        if lost := losses(before, self.draft.puzzle, walls_too=walls_too):
            self.messages.stand(_LOSSES, f"That removed {lost}. You can undo it.")

    def _follow(self) -> None:
        grid, puzzle = self.problem.grid, self.draft.puzzle
        self.problem = Problem(self.draft.genre, puzzle)
        if puzzle.grid is not grid:
            self._move_to(position_at(self._notation, puzzle, centre(self._position)))
        self._stop_explaining()
        self.messages.withdraw(_LOSSES)
        self._aids.follow(self.problem)

    def _show_shading(self) -> None:
        """A reason or an answer would hide it."""
        self._stop_explaining()
        self._aids.hide_answer()
        self._aids.say_again()

    def _shade(self, marks: Marks) -> None:
        self._edit(lambda: self._editor.become(self.draft.puzzle, marks))

    def _placer(self) -> Callable[[Clue], None]:
        """For the place that is chosen now, wherever the cursor has gone by the time it is used."""
        return partial(self._edit, self._editor.place, self._position)

    def _choose_pencil(self, number: str) -> None:
        self._pencil = self.draft.genre.marking.tools[int(number)] if number else None

    def _switch_overlay(self) -> None:
        self.desk.choose_options(replace(self.desk.options, forced=not self.desk.options.forced))

    def _read_off(self) -> None:
        place = self._placer()

        def found(clues: list[Clue]) -> None:
            if len(clues) == 1:
                place(clues[0])
            elif clues:
                offers = ((clue_text(clue), partial(place, clue)) for clue in clues[:_MOST_READ])
                self.messages.say("Your shading fits each of these.", *offers)
            else:
                self.messages.add("Your shading gives no clue there.")

        try:
            reading = read_off(self.problem, self.draft.shading, self._position)
        except PuzzleError as error:
            self.messages.add(str(error))
        else:
            self.tasks["read"] = Running(reading, found)

    def _give_reason(self, found: tuple[Problem, Inference] | None) -> None:
        if found:
            problem, inference = found
            self._aids.step_aside()
            self._explained_from = inference.before.toggled(problem.model.given)
            step = describe(problem, inference)
            self.explain(step, step.difficulty.capitalize(), marks=self._explained_from)

    def _stop_explaining(self) -> None:
        self.tasks.clear()
        self.highlight = Highlight()

    def _copy_link(self) -> None:
        try:
            self.desk.platform.copy(self.desk.address(self.shared()), self.messages.add)
        except PuzzleError as error:
            self.messages.complain(str(error))


def _side(text: str) -> int:
    if not text.isdecimal():
        raise PuzzleError("Rows and columns are whole numbers.")
    return int(text[:9])
