"""Setting a puzzle: what each input does to the draft."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tapa_engine.board.grid import Cell
from tapa_engine.board.naming import clue_words
from tapa_engine.board.puzzle import Clue, Marks, Place, Puzzle
from tapa_engine.board.rooms import room_of
from tapa_engine.difficulty import EASY, grade_name
from tapa_engine.editor.editor import Editor
from tapa_engine.editor.edits import losses, nearest_side, position_after, position_at
from tapa_engine.editor.review import impossible_clues
from tapa_engine.editor.suggesting import read_off
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.arguments import argument_for
from tapa_engine.explain.reasoner import Inference
from tapa_engine.formats.credits import shared_query
from tapa_engine.formats.links import link_query
from tapa_engine.formats.reading import read
from tapa_engine.genre import Problem
from tapa_engine.marking.strokes import Point, Stroke, Tool, cell_at, centre, side_steps
from tapa_engine.notation.glyphs import at_cell, glyph
from tapa_engine.play.keys import Key, Shortcut, arrow_for, cursor_after, shortcut_for, tool_for
from tapa_engine.render.furniture import OVERHANG, drawn_at
from tapa_engine.session.commands import (
    Action,
    Adjust,
    ChooseFinishGrade,
    ChoosePencil,
    ChooseSymmetry,
    Command,
    Describe,
    Reflect,
    Resize,
    Splice,
    TypeSign,
)
from tapa_engine.session.messages import Messages, Topic
from tapa_engine.session.screens.screen import Screen
from tapa_engine.session.setting.aids import Aids
from tapa_engine.session.setting.keeper import Drafts, Keeper
from tapa_engine.session.setting.keypad import keypad, pencils
from tapa_engine.session.settings import Settings
from tapa_engine.session.view import Button, Controls, Highlight, Picture, disabled
from tapa_engine.storage.drafts import DRAFTS
from tapa_engine.tasks import Running
from tapa_engine.words.say import Say, capitalised, labels, phrases, sentences

_WALL_KEYS = {"|": "right", "_": "down"}
_MOST_READ = 30
_WORDS = ("title", "author", "note")


class EditorScreen(Screen):
    name = "edit"

    def __init__(
        self, editor: Editor, aids: Aids, drafts: Drafts, messages: Messages, settings: Settings
    ) -> None:
        super().__init__(Problem(editor.genre, editor.puzzle), messages)
        self.draft, self._notation = editor.draft, editor.notation
        self._editor, self._aids, self._settings = editor, aids, settings
        self._keeper = Keeper(editor.draft, drafts)
        self._genres, self._platform = drafts.genres, drafts.platform
        self._position: Cell = (0, 0)
        self._cells: list[Cell] = []
        """The cells that a drag has passed, in a genre with rooms."""
        self._pencil: Tool | None = None
        self._stroke: Stroke | None = None
        self._drawing_walls = False
        self._grade = EASY
        self._extending: tuple[Cell, Puzzle] | None = None
        """Where Shift and the arrows have taken a room, and the puzzle that they have made."""
        self._explained_from = Marks()
        """The marks that the step on show starts from."""

    @property
    def address(self) -> str:
        return f"editor/{self.draft.key.removeprefix(DRAFTS)}"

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
                self._edit(editor.type, self._position, sign)
            case Action.ERASE:
                self._edit(editor.place, self._position, None)
            case Action.NEW_ROOM:
                self._edit(editor.draw_room, [self.cursor])
            case Action.UNDO:
                self._edit(editor.undo)
            case Action.REDO:
                self._edit(editor.redo)
            case Adjust(id):
                self._edit(lambda: editor.become(self._notation.adjustments()[id](editor.puzzle)))
            case Reflect(way):
                self._edit(editor.turn, way)
            case ChooseSymmetry(symmetry):
                self._edit(editor.choose_symmetry, symmetry)
            case Action.UNFINISHED:
                self._edit(setattr, self.draft, "is_unfinished", not self.draft.is_unfinished)
            case Describe(field, text):
                self._edit(setattr, self.draft, field, text)
            case Action.CLEAR:
                self._edit(editor.clear, is_a_cut=True)
            case Resize("rows", typed):
                self._edit(lambda: editor.resize(_side(typed), puzzle.cols), is_a_cut=True)
            case Resize("cols", typed):
                self._edit(lambda: editor.resize(puzzle.rows, _side(typed)), is_a_cut=True)
            case Splice(axis, change):
                self._edit(editor.splice, axis, self.cursor, change, is_a_cut=True)
            case Action.DRAW_WALLS:
                self._drawing_walls = not self._drawing_walls
            case ChoosePencil(number):
                self._pencil = None if number is None else self.draft.genre.marking.tools[number]
            case Action.READ_OFF:
                self._read_off()
            case Action.SHOW_FORCED:
                options = self._settings.options
                self._settings.choose(replace(options, forced=not options.forced))
            case Action.SUGGEST:
                self._aids.suggest(self._position, self._placer())
            case ChooseFinishGrade(grade):
                self._grade = grade
            case Action.FINISH:
                self._aids.finish(self._grade, self._platform.seed(), self._take_finished)
            case Action.COPY_LINK:
                self._copy_link()
            case _:
                super().do(command)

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
        outside = place is Place.POINT or self._position != self.cursor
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
        givens = Say("words.clue-count", count=len(puzzle.clues))
        if not notation.signs:
            givens = Say("words.rooms", count=len(puzzle.rooms))
        keys = keypad(notation, drawing_walls=self._drawing_walls)
        able = {
            Action.UNDO: draft.earlier,
            Action.REDO: draft.later,
            Action.SUGGEST: notation.signs,
        }
        is_forcing = self._settings.options.forced
        return Controls(
            labels(
                Say("editor.caption"), draft.title.strip(), phrases(str(self.problem.size), givens)
            ),
            disabled(able),
            keypad=pencils(notation, draft.genre.marking.tools, self._pencil)
            if self._pencil
            else keys,
            keypad_length=sum(2 if key.kind == "wide" else 1 for key in keys),
            switches=(
                Button(Say("editor.show-forced"), Action.SHOW_FORCED, pressed=is_forcing),
                Button(Say("editor.unfinished"), Action.UNFINISHED, pressed=draft.is_unfinished),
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
        self._keeper.catch_up()
        self._follow()

    def leave(self) -> None:
        self._aids.stop()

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
        editor, shortcut, name = self._editor, shortcut_for(key), key.name.lower()
        sign = name if len(name) == 1 and not key.control else None
        if not arrow_for(key):
            self._extending = None
        if self._pencil and self._pencil_key(key):
            return True
        if sign and sign in self._notation.signs:
            self._edit(editor.type, self._position, sign)
        elif shortcut is Shortcut.CLEAR:
            self._edit(editor.place, self._position, None)
        elif shortcut in (Shortcut.UNDO, Shortcut.REDO):
            self._edit(editor.undo if shortcut is Shortcut.UNDO else editor.redo)
        elif shortcut is Shortcut.HINT:
            self.tasks["reason"] = Running(self._aids.reason(self.cursor), self._give_reason)
        elif sign == "p":
            self.do(ChoosePencil(None if self._pencil else 0))
        elif sign == "=":
            self._read_off()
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
        self._stop_explaining()
        self._aids.say_again()

    def _edit(
        self, change: Callable[..., object], *arguments: object, is_a_cut: bool = False
    ) -> None:
        """Change the draft and save it. A cut says what it removed, as a change of rooms does."""
        self.storage_changed(None)
        draft, before = self.draft, replace(self.draft)
        try:
            change(*arguments)
        except PuzzleError as error:
            self._aids.step_aside()
            self.messages.complain(error.said)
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
        if count := puzzle.grid.flattened(wrong.known).bit_count():
            self.messages.stand(Topic.LOSSES, Say("editor.pencil-marks-removed", count=count))

    def _tell_losses(self, before: Puzzle, *, walls_too: bool) -> None:
        if lost := losses(before, self.draft.puzzle, walls_too=walls_too):
            self.messages.stand(Topic.LOSSES, Say("editor.removed", lost=lost))

    def _follow(self) -> None:
        grid, puzzle = self.problem.grid, self.draft.puzzle
        self.problem = Problem(self.draft.genre, puzzle)
        if puzzle.grid is not grid:
            self._move_to(position_at(self._notation, puzzle, centre(self._position)))
        self._stop_explaining()
        self.messages.withdraw(Topic.LOSSES)
        self._aids.follow(self.problem)

    def _show_shading(self) -> None:
        """Take away any reason or answer, which would hide the shading."""
        self._stop_explaining()
        self._aids.hide_answer()
        self._aids.say_again()

    def _shade(self, marks: Marks) -> None:
        self._edit(lambda: self._editor.become(self.draft.puzzle, marks))

    def _placer(self) -> Callable[[Clue], None]:
        """What puts a clue in the place that is chosen now, wherever the cursor goes meanwhile."""
        return partial(self._edit, self._editor.place, self._position)

    def _read_off(self) -> None:
        place = self._placer()

        def found(clues: list[Clue]) -> None:
            if len(clues) == 1:
                place(clues[0])
            elif clues:
                offers = ((clue_words(clue), partial(place, clue)) for clue in clues[:_MOST_READ])
                self.messages.say(Say("editor.shading-fits-these"), *offers)
            else:
                self.messages.add(Say("editor.shading-gives-no-clue"))

        try:
            reading = read_off(self.problem, self.draft.shading, self._position)
        except PuzzleError as error:
            self.messages.add(error.said)
        else:
            self.tasks["read"] = Running(reading, found)

    def _give_reason(self, found: tuple[Problem, Inference] | None) -> None:
        if found:
            problem, inference = found
            self._aids.step_aside()
            self._explained_from = inference.before.toggled(problem.model.given)
            step = argument_for(problem, inference)
            self.explain(
                step, capitalised(grade_name(step.technique.grade)), marks=self._explained_from
            )

    def _stop_explaining(self) -> None:
        self.tasks.clear()
        self.highlight = Highlight()

    def _copy_link(self) -> None:
        try:
            address = self._platform.address(shared_query(self.shared()))
            self._platform.copy(address, self.messages.add)
        except PuzzleError as error:
            self.messages.complain(error.said)


def _side(text: str) -> int:
    if not text.isdecimal():
        raise PuzzleError(Say("editor.sides-are-numbers"))
    return int(text[:9])
