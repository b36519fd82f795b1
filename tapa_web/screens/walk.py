"""A puzzle's solution, step by step, forward and back. The player's own marks are untouched."""

from collections.abc import Mapping
from itertools import accumulate
from typing import TYPE_CHECKING

from tapa_engine.board.puzzle import Marks
from tapa_engine.logic.ladder import Move, whole_solve
from tapa_engine.logic.steps import describe
from tapa_engine.play.advice import answers_of
from tapa_engine.play.keys import Key
from tapa_web.dom import by_id, set_enabled
from tapa_web.screens.screen import Action, Screen
from tapa_web.slices import Latest, in_slices

if TYPE_CHECKING:
    from tapa_web.app import App


def show(app: "App") -> None:
    app.show(WalkScreen(app))


class WalkScreen(Screen):
    name = "walk"

    def __init__(self, app: "App") -> None:
        self.app = app
        self.game = app.game
        self.marking = app.game.model.marking
        self._moves: list[Move] = []
        self._marks: list[Marks] = []
        self._position = 0
        self._working = Latest()

    def actions(self) -> Mapping[str, Action]:
        return {"step": lambda steps: self._go(int(steps))}

    def enter(self) -> None:
        self.app.caption("Walk-through")
        self.app.status.say("Working out the steps…")
        self._working.start(self._solve())

    def leave(self) -> None:
        self._working.cancel()

    def key(self, key: Key) -> bool:
        steps = {"PageUp": -1, "p": -1, "PageDown": 1, "n": 1, " ": 1}.get(key.name)
        if steps is None or key.control or key.alt:
            return False
        self._go(steps)
        return True

    def refresh(self) -> None:
        for identifier in ("first-step", "step-back"):
            set_enabled(by_id(identifier), self._position > 0)
        for identifier in ("step-forward", "last-step"):
            set_enabled(by_id(identifier), self._position < len(self._moves))

    async def _solve(self) -> None:
        status = self.app.status
        answers = await in_slices(answers_of(self.game))
        if not answers:
            status.say("This puzzle has no answer, so there is nothing to walk through.")
            return
        self._moves = await in_slices(
            whole_solve(self.game.model, answers[0]), status.show_progress
        )
        decided = (move.decided for move in self._moves)
        self._marks = list(accumulate(decided, Marks.joined, initial=Marks()))
        self.game.hints += not self.game.solved
        self._go(0)

    def _go(self, steps: int) -> None:
        if not self._moves:
            return
        app, model, total = self.app, self.game.model, len(self._moves)
        self._position = max(0, min(self._position + steps, total))
        finished = self._position == total
        move = self._moves[min(self._position, total - 1)]
        on, off = move.before.joined(move.decided) if finished else move.before
        app.board.paint(self._marks[self._position], *model.feedback(on, off))
        app.board.set_tally(model.tally(on))
        app.board.set_solved(finished)
        self.refresh()
        if finished:
            app.board.highlight()
            app.status.say(f"Solved in {total} steps.", tone="right")
        else:
            step = describe(model, move, only_answer=len(self.game.answers or ()) == 1)
            app.explain(step, footer=f"Step {self._position + 1} of {total} · {step.difficulty}")
