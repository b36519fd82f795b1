"""The editor: a draft, with the aids that a setter has."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tapa_engine.board.grid import Cell
from tapa_engine.board.naming import clue_words
from tapa_engine.board.puzzle import Clue, Marks, Puzzle
from tapa_engine.difficulty import EASY, grade_name
from tapa_engine.drawing.furniture import OVERHANG, drawn_at
from tapa_engine.editor.editor import Editor
from tapa_engine.editor.locks import Lock
from tapa_engine.editor.suggesting import read_off
from tapa_engine.errors import PuzzleError
from tapa_engine.explain.arguments import argument_for
from tapa_engine.explain.reasoner import Inference
from tapa_engine.formats.credits import shared_query
from tapa_engine.genre import Problem
from tapa_engine.marking.strokes import Point, cell_at
from tapa_engine.notation.glyphs import at_cell, glyph
from tapa_engine.play.keys import Key, Shortcut, shortcut_for
from tapa_engine.session.commands import (
    Action,
    ChooseFinishGrade,
    ChooseLock,
    ChooseSymmetry,
    Command,
    Describe,
    Reflect,
    Splice,
)
from tapa_engine.session.messages import Messages, Topic
from tapa_engine.session.setting.aids import Aids
from tapa_engine.session.setting.drawing import DrawingScreen
from tapa_engine.session.setting.jobs import Finish
from tapa_engine.session.setting.keeper import Drafts
from tapa_engine.session.settings import Settings
from tapa_engine.session.view import Button, Controls, Highlight, Picture, disabled
from tapa_engine.storage.drafts import DRAFTS
from tapa_engine.tasks import Running
from tapa_engine.words.say import Say, Text, capitalised, labels, phrases

_MOST_READ = 30
_WORDS = ("title", "author", "note")
_READ_OFF = Button(Say("editor.key.read"), Action.READ_OFF, kind="word")


class EditorScreen(DrawingScreen):
    name = "edit"

    def __init__(
        self, editor: Editor, aids: Aids, drafts: Drafts, messages: Messages, settings: Settings
    ) -> None:
        super().__init__(editor, drafts, messages)
        self._aids, self._settings = aids, settings
        self._grade = EASY
        self._lock: Lock | None = None
        self._explained_from = Marks()
        """The marks that the step on show starts from."""

    @property
    def address(self) -> str:
        return f"editor/{self.draft.key.removeprefix(DRAFTS)}"

    def do(self, command: Command) -> None:
        editor = self._editor
        match command:
            case Reflect(way):
                self._edit(editor.turn, way)
            case ChooseSymmetry(symmetry):
                self._edit(editor.choose_symmetry, symmetry)
            case Action.UNFINISHED:
                self._edit(setattr, self.draft, "is_unfinished", not self.draft.is_unfinished)
            case Describe(field, text) if field in _WORDS:
                self._edit(setattr, self.draft, field, text)
            case Splice(axis, change):
                self._edit(editor.splice, axis, self.cursor, change, is_a_cut=True)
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
                self._finish(self.draft.puzzle)
            case ChooseLock(name):
                self._lock = Lock(name) if name else None
            case Action.COPY_LINK:
                self._copy_link()
            case _:
                super().do(command)

    def picture(self) -> Picture:
        grid, place, aids = self.problem.grid, self._notation.place, self._aids
        unmirrored, is_explaining = self._editor.unmirrored(), bool(self.highlight.classes)
        plain = super().picture()
        classes = {**plain.classes, **({} if is_explaining else aids.classes())}
        drawing = "" if is_explaining else aids.drawing()
        if place in OVERHANG:
            rings = (at_cell(drawn_at(at, place), glyph("ring"), "unmirrored") for at in unmirrored)
            drawing += "".join(rings)
        else:
            classes["unmirrored"] = grid.mask(unmirrored)
        marks = self._explained_from if is_explaining else aids.answer or plain.marks
        return plain._replace(marks=marks, broken=aids.broken, classes=classes, drawing=drawing)

    def controls(self) -> Controls:
        draft, puzzle, notation = self.draft, self.draft.puzzle, self._notation
        givens = Say("words.clue-count", count=len(puzzle.clues))
        if not notation.signs:
            givens = Say("words.rooms", count=len(puzzle.rooms))
        size = phrases(str(self.problem.size), givens)
        controls = self.drawing_controls(
            labels(Say("editor.caption"), draft.title.strip(), size), _READ_OFF
        )
        if self._pencil and notation.signs:
            *tools, back = controls.keypad
            controls = controls._replace(keypad=(*tools, _READ_OFF, back))
        is_forcing = self._settings.options.forced
        return controls._replace(
            disabled=controls.disabled | disabled({Action.SUGGEST: notation.signs}),
            switches=(
                Button(Say("editor.show-forced"), Action.SHOW_FORCED, pressed=is_forcing),
                Button(Say("editor.unfinished"), Action.UNFINISHED, pressed=draft.is_unfinished),
            ),
            fields={
                "rows": str(puzzle.rows),
                "cols": str(puzzle.cols),
                "symmetry": str(self._editor.symmetry or ""),
                "finish-grade": self._grade,
                "lock": self._lock or "",
                **{name: getattr(draft, name) for name in _WORDS},
            },
        )

    def leave(self) -> None:
        self._aids.stop()

    def press(self, point: Point, *, secondary: bool) -> None:
        super().press(point, secondary=secondary)
        is_plain = not (self._pencil or secondary or self._drawing_walls)
        if is_plain and self.problem.grid.contains(*cell_at(point)):
            self._ask_why(cell_at(point))

    def key(self, key: Key) -> bool:
        if super().key(key):
            return True
        if shortcut_for(key) is Shortcut.HINT:
            self._ask_why(self.cursor)
        elif key.name == "=" and not key.control:
            self._read_off()
        else:
            return False
        return True

    def _givens_changed(self) -> None:
        self._stop_explaining()
        self._aids.follow(self.problem)

    def _move_to(self, position: Cell) -> None:
        super()._move_to(position)
        self._stop_explaining()
        self._aids.say_again()

    def _complain(self, text: Text) -> None:
        self._aids.step_aside()
        super()._complain(text)

    def _ask_why(self, cell: Cell) -> None:
        self.tasks["reason"] = Running(self._aids.reason(cell), self._give_reason)

    def _show_shading(self) -> None:
        """Take away any reason or answer, which would hide the shading."""
        self._stop_explaining()
        self._aids.hide_answer()
        self._aids.say_again()

    def _finish(self, start: Puzzle) -> None:
        wishes = self._grade, self._platform.seed(), self._editor.symmetry, self._lock
        job = Finish(start, self.draft.is_unfinished, *wishes)
        self._aids.finish(job, partial(self._take_finished, start))

    def _take_finished(self, start: Puzzle, puzzle: Puzzle, answer: int) -> None:
        """Pencil marks that the new answer contradicts go."""
        self.storage_changed(None)
        on, off = self.draft.shading
        judged = Problem(self.draft.genre, puzzle).model.variables
        wrong = Marks(on & ~answer, off & answer).within(judged)
        self._edit(self._editor.become, puzzle, self.draft.shading.toggled(wrong))
        count = puzzle.grid.flattened(wrong.known).bit_count()
        removed = Say("editor.pencil-marks-removed", count=count) if count else ""
        if puzzle != start:
            again = Say("editor.finish-another-way"), partial(self._finish, start)
            self.messages.stand(Topic.LOSSES, removed, again)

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
