"""Setting a puzzle, with a verdict from the worker after every edit."""

from collections.abc import Callable
from functools import partial

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Place, Puzzle
from tapa_engine.board.rooms import room_of
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.editor.editor import Editor
from tapa_engine.editor.edits import nearest_side, position_after, position_at
from tapa_engine.editor.review import impossible_clues
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.links import link_query
from tapa_engine.genre import Genre, Problem
from tapa_engine.marking.strokes import Point, cell_at, side_steps
from tapa_engine.play.game import Game
from tapa_engine.play.keys import Command, Key, arrow_for, command_for, cursor_after
from tapa_engine.session.desk import Desk
from tapa_engine.session.jobs import CountAnswers, ReviewDraft, Verdict
from tapa_engine.session.screens.keypad import instructions, keypad
from tapa_engine.session.screens.screen import Commands, Screen
from tapa_engine.session.view import Controls, Highlight, Message, Picture, disabled
from tapa_engine.storage.drafts import DRAFTS, load_draft, save_draft
from tapa_engine.wording import counted

_VERDICT = "verdict"
_WALL_KEYS = {"|": "right", "_": "down"}


class EditorScreen(Screen):
    name, address = "edit", "editor"

    def __init__(
        self, desk: Desk, editor: Editor, play_test: Callable[[Problem], None], game: Game
    ) -> None:
        """The player may start from the puzzle of `game`."""
        super().__init__(desk, Problem(editor.genre, editor.puzzle))
        self._editor, self._play_test, self._game = editor, play_test, game
        self._notation = editor.notation
        self._position: Cell = (0, 0)
        self._stroke: list[Cell] = []
        self._drawing_walls = False
        self._broken, self._fault = 0, ""

    def commands(self) -> Commands:
        editor, adjustments = self._editor, self._notation.adjustments()
        edits: Commands = {
            "type": lambda sign: editor.type(self._position, sign),
            "erase": lambda: editor.erase(self._position),
            "room": lambda: editor.draw_room([self.desk.cursor]),
            "undo": editor.undo,
            "redo": editor.redo,
            "clear": editor.clear,
            "rows": lambda rows: editor.resize(_side(rows), editor.puzzle.cols),
            "cols": lambda cols: editor.resize(editor.puzzle.rows, _side(cols)),
            "adjust": lambda label: editor.become(adjustments[label](editor.puzzle)),
        }
        return {name: partial(self._edit, edit) for name, edit in edits.items()} | {
            "walls": self._switch_walls,
            "borrow": self._borrow,
            "symmetry": self._choose_symmetry,
            "play-test": lambda: self._if_possible(self._play_test),
            "copy-link": lambda: self._if_possible(self._copy_link),
        }

    def picture(self) -> Picture:
        grid = self.problem.grid
        classes = {"unmirrored": self._editor.unmirrored(), "drawing": self._stroke}
        outside = self._notation.place is Place.POINT or self._position != self.desk.cursor
        return Picture(
            self.problem,
            broken=self._broken,
            classes={name: grid.mask(cells) for name, cells in classes.items()},
            spot=self._position if outside else None,
        )

    def controls(self) -> Controls:
        editor, puzzle = self._editor, self._editor.puzzle
        symmetry = str(editor.symmetry or "") if self._notation.place is Place.CELL else None
        return Controls(
            f"Editor · {puzzle.rows}×{puzzle.cols}, {counted(len(puzzle.clues), 'clue')}",
            disabled(undo=editor.can_undo, redo=editor.can_redo),
            keypad=keypad(self._notation, drawing_walls=self._drawing_walls),
            fields={"rows": str(puzzle.rows), "cols": str(puzzle.cols), "symmetry": symmetry},
        )

    def enter(self) -> None:
        self.storage_changed(None)
        self._judge()

    def storage_changed(self, key: str | None) -> None:
        """The stored draft takes this one's place, as an edit that can be undone."""
        editor = self._editor
        if key in (None, DRAFTS + editor.genre.id) and (
            stored := stored_draft(self.desk, editor.genre)
        ):
            puzzle, editor.symmetry = stored
            self._edit(editor.become, puzzle)

    def leave(self) -> None:
        self.desk.worker.cancel(_VERDICT)
        self.messages.withdraw("cropped")

    def receive(self, problem: Problem) -> bool:
        if problem.genre is self._editor.genre:
            self._edit(self._editor.become, problem.puzzle)
        return problem.genre is self._editor.genre

    def press(self, point: Point, *, secondary: bool) -> None:
        editor, cell = self._editor, cell_at(point)
        self._move_to(position_at(self._notation, editor.puzzle, point))
        editor.stop_typing()
        in_a_room = self._notation.rooms and editor.puzzle.grid.contains(*cell)
        if secondary:
            self._edit(editor.erase, self._position)
        elif in_a_room and self._drawing_walls:
            self._edit(editor.toggle_wall, cell, nearest_side(point))
        elif in_a_room:
            self._stroke = [cell]

    def drag(self, point: Point) -> None:
        if self._stroke:
            self._stroke += side_steps(self._stroke[-1], self.problem.grid.nearest(cell_at(point)))

    def release(self) -> None:
        cells, self._stroke = self._stroke, []
        if len(set(cells)) > 1:
            self._edit(self._editor.draw_room, cells)

    def cancel(self) -> None:
        self._stroke = []

    def key(self, key: Key) -> bool:
        editor, command, name = self._editor, command_for(key), key.name.lower()
        sign = name if len(name) == 1 and not key.control else None
        if sign and sign in self._notation.signs:
            self._edit(editor.type, self._position, sign)
        elif command is Command.CLEAR:
            self._edit(editor.erase, self._position)
        elif command in (Command.UNDO, Command.REDO):
            self._edit(editor.undo if command is Command.UNDO else editor.redo)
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

    def _step(self, direction: str, *, extending: bool) -> None:
        editor, grid, start = self._editor, self.problem.grid, self.desk.cursor
        editor.stop_typing()
        self._move_to(position_after(self._notation, editor.puzzle, self._position, direction))
        end = self.desk.cursor
        if extending and not room_of(editor.puzzle.rooms, grid.bit(*start)) & grid.bit(*end):
            self._edit(editor.draw_room, [start, end])

    def _move_to(self, position: Cell) -> None:
        self._position, self.desk.cursor = position, self.problem.grid.nearest(position)

    def _edit(self, change: Callable[..., object], *arguments: object) -> None:
        editor, before = self._editor, self.problem.puzzle
        try:
            change(*arguments)
        except PuzzleError as error:
            self.messages.complain(str(error))
        if editor.puzzle == before:
            return
        self.problem, self.on_doubt = Problem(editor.genre, editor.puzzle), None
        save_draft(self.desk.store, self.problem, editor.symmetry)
        self.messages.withdraw("cropped")
        if editor.puzzle.grid is not before.grid:
            self._move_to((0, 0))
            if (lost := len(before.clues) - len(editor.puzzle.clues)) > 0:
                self.messages.stand(
                    "cropped", f"That removed {counted(lost, 'clue')}. You can undo it."
                )
        self._judge()

    def _switch_walls(self) -> None:
        self._drawing_walls = not self._drawing_walls

    def _borrow(self) -> None:
        if not self.receive(self._game.problem):
            self.messages.complain("Your game is of another rule set.")

    def _choose_symmetry(self, chosen: str) -> None:
        self._editor.symmetry = Symmetry(chosen) if chosen else None
        save_draft(self.desk.store, self.problem, self._editor.symmetry)

    def _if_possible(self, action: Callable[[Problem], None]) -> None:
        if self._fault:
            self.messages.complain(f"{self._fault} Mend that first.")
        else:
            action(self.problem)

    def _copy_link(self, problem: Problem) -> None:
        self.desk.platform.copy(self.desk.address(problem), self.messages.add)

    def _judge(self) -> None:
        puzzle, worker = self.problem.puzzle, self.desk.worker
        worker.cancel(_VERDICT)
        self.highlight = Highlight()
        self._broken, self._fault = impossible_clues(self.problem)
        if not (puzzle.clues or any(puzzle.walls)):
            self.messages.say(Message(instructions(self._notation), footer=self._fault))
        elif self._broken or self._fault.startswith("At "):
            self.messages.say(Message(self._fault, "Impossible clue.", "wrong"))
        elif self._fault:
            self.messages.say(self._fault)
        else:
            # The count comes at once; the grade or the open cells can take much longer.
            self.messages.say("Checking…")
            worker.start(
                _VERDICT, CountAnswers(link_query(self.problem)), self._counted, self._failed
            )

    def _counted(self, answers: int) -> None:
        if not answers:
            self.messages.complain("No answer. The clues contradict each other.")
            if self.on_doubt:
                self.on_doubt()
            return
        one, several = (
            Message("One answer.", tone="right"),
            Message("Several answers.", tone="hint"),
        )
        self.messages.say(one if answers == 1 else several)
        job = ReviewDraft(link_query(self.problem))
        self.desk.worker.start(_VERDICT, job, self._reviewed, self._failed)

    def _reviewed(self, verdict: Verdict) -> None:
        cells = verdict["still_open"]
        self.highlight = Highlight({"open": self.problem.grid.mask(cells)})
        self.messages.add(
            f"Still open: the {counted(len(cells), 'hatched cell')}."
            if cells
            else f"Its grade is {verdict['grade']}."
        )

    def _failed(self, error: str) -> None:
        self.messages.complain(error, ("Retry", self._judge))


def stored_draft(desk: Desk, genre: Genre) -> tuple[Puzzle, Symmetry | None] | None:
    try:
        return load_draft(desk.store, genre)
    except PuzzleError as error:
        desk.messages.warn(f"Your draft did not open, and has been put aside. {error}")
        return None


def _side(text: str) -> int:
    if not text.isdecimal():
        raise PuzzleError("Rows and columns are whole numbers.")
    return int(text[:9])
