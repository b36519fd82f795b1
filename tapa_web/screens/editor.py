"""Setting a puzzle, with a verdict from the worker after every edit."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Marks, Place
from tapa_engine.board.rooms import room_of
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import Reading
from tapa_engine.logic.model import Model
from tapa_engine.making.symmetry import Symmetry
from tapa_engine.marking.strokes import Point, cell_at, side_steps
from tapa_engine.play import edits
from tapa_engine.play.game import Game, Origin
from tapa_engine.play.keys import Command, Key, arrow_for, command_for
from tapa_engine.play.sketch import Sketch
from tapa_engine.rules.wording import counted
from tapa_web import keypad, sharing, verdict
from tapa_web.dom import by_id, set_enabled
from tapa_web.screens.screen import Action, Screen
from tapa_web.slices import Latest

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
        self.marking = Model.of(sketch.puzzle).marking
        self._position: Cell = (0, 0)
        self._stroke: list[Cell] = []
        self._review = Latest()

    def actions(self) -> Mapping[str, Action]:
        sketch = self.sketch
        return {
            "type": lambda sign: self._edit(lambda: sketch.type(self._position, sign)),
            "erase": lambda: self._edit(lambda: sketch.erase(self._position)),
            "room": lambda: self._edit(lambda: sketch.draw_room([self.app.board.cursor])),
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
        notation = self.app.genre.notation
        keypad.show(notation)
        self._move_to((0, 0))
        by_id("symmetry").disabled = notation.place is not Place.CELL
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

    def press(self, point: Point, *, secondary: bool) -> None:
        self._move_to(edits.position_at(self.puzzle, point))
        self.sketch.stop_typing()
        if secondary:
            self.actions()["erase"]()
        elif self.puzzle.rooms and self.puzzle.grid.contains(*cell_at(point)):
            self._stroke = [cell_at(point)]

    def drag(self, point: Point) -> None:
        if self._stroke:
            grid = self.puzzle.grid
            self._stroke += side_steps(self._stroke[-1], grid.nearest(cell_at(point)))
            self.app.board.set_class("drawing", grid.mask(self._stroke))

    def release(self) -> None:
        cells = self._stroke
        self.cancel()
        if len(set(cells)) > 1:
            self._edit(lambda: self.sketch.draw_room(cells))

    def cancel(self) -> None:
        self._stroke = []
        self.app.board.set_class("drawing", 0)

    def key(self, key: Key) -> bool:
        actions, command, name = self.actions(), command_for(key), key.name.lower()
        if self.app.board.cursor != self.puzzle.grid.nearest(self._position):
            self._move_to(self.app.board.cursor)
        if len(name) == 1 and name in self.app.genre.notation.signs and not key.control:
            actions["type"](name)
        elif command in (Command.CLEAR, Command.UNDO, Command.REDO):
            actions[{Command.CLEAR: "erase", Command.UNDO: "undo"}.get(command, "redo")]()
        elif name == "r" and self.puzzle.rooms and not key.control:
            actions["room"]()
        elif direction := arrow_for(key):
            self._step(direction, extending=key.shift and bool(self.puzzle.rooms))
        else:
            if name == "enter":
                self.sketch.stop_typing()
            return name == " "
        return True

    def _step(self, direction: str, *, extending: bool) -> None:
        board, start = self.app.board, self.app.board.cursor
        self.sketch.stop_typing()
        self._move_to(edits.position_after(self.puzzle, self._position, direction), focus=True)
        board.reveal(board.cursor)
        if extending and not room_of(self.puzzle.rooms, board.grid.bit(*start)) & board.grid.bit(
            *board.cursor
        ):
            self._edit(lambda: self.sketch.draw_room([start, board.cursor]))

    def _move_to(self, position: Cell, *, focus: bool = False) -> None:
        board, self._position = self.app.board, position
        board.move_cursor(position, focus=focus)
        outside = board.overlay.place is Place.POINT or position != board.cursor
        board.overlay.point_at(position if outside else None)

    def _edit(self, change: Callable[[], None]) -> None:
        app, before = self.app, self.puzzle
        try:
            change()
        except PuzzleError as error:
            app.status.say(str(error), tone="wrong")
        if self.sketch.puzzle == before:
            self.refresh()
            return
        self.marking = Model.of(self.sketch.puzzle).marking
        self.sketch.save(app.store)
        app.status.withdraw("cropped")
        if self.puzzle.grid is not before.grid:
            app.show(self)
            if (lost := len(before.clues) - len(self.puzzle.clues)) > 0:
                app.status.stand(
                    "cropped", f"That removed {counted(lost, 'clue')}. You can undo it."
                )
            return
        app.board.change_givens(self.marking)
        self._move_to(self._position)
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
        broken, problem = self.sketch.impossible()
        if not self.puzzle.clues and len(self.puzzle.rooms) < 2:
            status.say(keypad.instructions(self.app.genre.notation), footer=problem)
        elif problem:
            at_a_clue = broken or problem.startswith("At ")
            status.say(
                problem,
                heading="Impossible clue." * bool(at_a_clue),
                tone="wrong" if at_a_clue else "plain",
            )
        else:
            status.say("Checking…")
            self._review.start(verdict.report(self.app, self.puzzle, self._judge))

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
