"""Setting a puzzle, with a verdict from the worker after every edit."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Marks
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.links import link_query
from tapa_engine.formats.reading import Reading
from tapa_engine.making.symmetry import Symmetry
from tapa_engine.play.game import Game, Origin
from tapa_engine.play.keys import Command, Key, command_for
from tapa_engine.play.sketch import Sketch
from tapa_engine.rules.wording import counted
from tapa_web import sharing
from tapa_web.dom import button, by_id, set_enabled
from tapa_web.screens.screen import Action, Screen
from tapa_web.slices import Latest
from tapa_web.worker_client import JobError

if TYPE_CHECKING:
    from tapa_web.app import App

_sketches: dict[str, Sketch] = {}
"""Kept while the page is open, so that undo survives a play-test."""


def show(app: "App") -> None:
    genre = app.genre.id
    if genre not in _sketches:
        try:
            _sketches[genre] = Sketch.load(app.store, genre)
        except PuzzleError as error:
            app.status.warn(f"Your draft did not open, and has been put aside. {error}")
            _sketches[genre] = Sketch.after_damage(app.store, genre)
    app.show(EditorScreen(app, _sketches[genre]))


class EditorScreen(Screen):
    name = "edit"

    def __init__(self, app: "App", sketch: Sketch) -> None:
        self.app = app
        self.sketch = sketch
        self.puzzle = sketch.puzzle
        self._review = Latest()

    def actions(self) -> Mapping[str, Action]:
        sketch, board = self.sketch, self.app.board
        return {
            "type": lambda sign: self._edit(lambda: sketch.type(board.cursor, sign)),
            "erase": lambda: self._edit(lambda: sketch.erase(board.cursor)),
            "undo": lambda: self._edit(sketch.undo),
            "redo": lambda: self._edit(sketch.redo),
            "clear": lambda: self._edit(sketch.clear),
            "borrow": self._borrow,
            "resize": lambda: self._edit(self._resize),
            "pivot": lambda step: self._edit(lambda: sketch.move_pivot(int(step))),
            "symmetry": self._choose_symmetry,
            "play-test": lambda: self._if_possible(self._play_test),
            "copy-link": lambda: self._if_possible(self._copy_link),
        }

    def enter(self) -> None:
        signs = (button(sign, "type", sign) for sign in self.app.genre.notation.signs)
        by_id("keypad").replaceChildren(*signs, button("Erase", "erase"))
        by_id("symmetry").value = str(self.sketch.symmetry or "")
        self._judge()

    def leave(self) -> None:
        self._review.cancel()
        self.app.status.withdraw("cropped")

    def receive(self, reading: Reading) -> bool:
        if reading.puzzle.genre != self.puzzle.genre:
            return False
        self._edit(lambda: self.sketch.become(reading.puzzle))
        return True

    def refresh(self) -> None:
        puzzle, board = self.puzzle, self.app.board
        board.paint(Marks(), broken=self.sketch.impossible()[0])
        board.set_class("unmirrored", puzzle.grid.mask(self.sketch.unmirrored()))
        by_id("rows").value, by_id("cols").value = puzzle.rows, puzzle.cols
        set_enabled(by_id("undo-edit"), self.sketch.can_undo)
        set_enabled(by_id("redo-edit"), self.sketch.can_redo)
        self.app.caption(
            f"Editor · {puzzle.rows}×{puzzle.cols}, {counted(len(puzzle.clues), 'clue')}"
        )

    def press(self, cell: Cell, *, secondary: bool) -> None:
        self.sketch.stop_typing()
        if secondary:
            self._edit(lambda: self.sketch.erase(cell))

    def key(self, key: Key) -> bool:
        actions, command = self.actions(), command_for(key)
        if len(key.name) == 1 and key.name in self.app.genre.notation.signs and not key.control:
            actions["type"](key.name)
        elif command in (Command.CLEAR, Command.UNDO, Command.REDO):
            actions[{Command.CLEAR: "erase", Command.UNDO: "undo"}.get(command, "redo")]()
        else:
            if key.name.startswith("Arrow") or key.name == "Enter":
                self.sketch.stop_typing()
            return key.name == " "
        return True

    def _edit(self, change: Callable[[], None]) -> None:
        app, before = self.app, self.puzzle
        try:
            change()
        except PuzzleError as error:
            app.status.say(str(error), tone="wrong")
        self.puzzle = self.sketch.puzzle
        if self.puzzle == before:
            self.refresh()
            return
        self.sketch.save(app.store)
        app.status.withdraw("cropped")
        if self.puzzle.grid is not before.grid:
            app.show(self)
            if (lost := len(before.clues) - len(self.puzzle.clues)) > 0:
                app.status.stand(
                    "cropped", f"That removed {counted(lost, 'clue')}. You can undo it."
                )
            return
        app.board.change_clues(self.puzzle)
        self.refresh()
        self._judge()

    def _borrow(self) -> None:
        if not self.receive(Reading(self.app.game.puzzle, Marks())):
            self.app.status.say("Your game is of another rule set.", tone="wrong")

    def _resize(self) -> None:
        sides = by_id("rows").value, by_id("cols").value
        if not all(side.isdecimal() for side in sides):
            raise PuzzleError("Rows and columns are whole numbers.")
        self.sketch.resize(*map(int, sides))

    def _choose_symmetry(self) -> None:
        chosen = by_id("symmetry").value
        self.sketch.symmetry = Symmetry(chosen) if chosen else None
        self.sketch.save(self.app.store)
        self.refresh()

    def _judge(self) -> None:
        status = self.app.status
        self._review.cancel()
        if problem := self.sketch.impossible()[1]:
            status.say(problem, heading="Impossible clue.", tone="wrong")
        elif not self.puzzle.clues:
            status.say("Choose a cell and type its clue. Several signs in a row make one clue.")
        else:
            status.say("Checking…")
            self._review.start(self._ask_worker())

    async def _ask_worker(self) -> None:
        app = self.app
        try:
            # The count comes at once; the grade or the open cells can take much longer.
            query = link_query(self.puzzle)
            answers = await app.worker.run("count", query=query)
            if not answers:
                app.status.say("No answer. The clues contradict each other.", tone="wrong")
                return
            verdict, tone = (
                ("One answer.", "right") if answers == 1 else ("Several answers.", "hint")
            )
            app.status.say(verdict, tone=tone)
            review = await app.worker.run("review", query=query)
        except JobError as error:
            app.status.say(str(error), tone="wrong", offers=[("Retry", self._judge)])
            return
        cells = tuple((row, col) for row, col in review["open"])
        app.board.highlight(open=cells)
        app.status.append_note(
            f"Still open: the {counted(len(cells), 'hatched cell')}."
            if cells
            else f"Its grade is {review['grade']}."
        )

    def _if_possible(self, action: Callable[[], None]) -> None:
        if problem := self.sketch.impossible()[1]:
            self.app.status.say(f"{problem} Mend that first.", tone="wrong")
        else:
            action()

    def _play_test(self) -> None:
        app = self.app
        game = app.shelf.take_up(Game(self.puzzle, Origin.PRACTICE))
        if game.solved:
            game.reset()
        app.play(game)
        app.status.stand("play-test", "", ("Back to the editor", lambda: show(app)))

    def _copy_link(self) -> None:
        sharing.copy(sharing.address(self.puzzle), self.app.status.append_note)
