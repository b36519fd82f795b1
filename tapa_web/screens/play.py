"""Playing a puzzle: hints, checks, trials, the timer and the win."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from tapa_engine.logic.ladder import grade_of
from tapa_engine.logic.steps import REVEAL, Step
from tapa_engine.play import advice, results
from tapa_engine.play.advice import Mistake, Remark
from tapa_engine.play.game import Game, Origin
from tapa_web import sharing
from tapa_web.clock import now, spoken_date, today
from tapa_web.dom import by_id
from tapa_web.screens.marking import MarkingScreen
from tapa_web.screens.screen import Action
from tapa_web.slices import Latest, in_slices

if TYPE_CHECKING:
    from tapa_web.app import App

_NOT_UNIQUE = {
    0: "This puzzle has no answer. You can still play with it.",
    2: "This puzzle has more than one answer. Any of them wins.",
}


class PlayScreen(MarkingScreen):
    name = "play"

    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app, game)
        self._offered: Step | Mistake | None = None
        self._thinking = Latest()
        self._inspecting = Latest()
        self._solved = False
        self._trials: int | None = None

    def actions(self) -> Mapping[str, Action]:
        game = self.game
        return {
            **super().actions(),
            "check": self._check,
            "reset": lambda: self.change(self.game.reset),
            "begin-trial": lambda: self.change(game.history.begin_trial),
            "keep-trial": lambda: self.change(game.history.keep_trial),
            "drop-trial": lambda: self.change(game.history.drop_trial),
        }

    def enter(self) -> None:
        super().enter()
        self._caption()
        self._announce()
        if self.game.origin in (Origin.IMPORTED, Origin.PRACTICE):
            self._inspecting.start(self._inspect())

    def leave(self) -> None:
        self._thinking.cancel()
        self._inspecting.cancel()

    def refresh(self) -> None:
        super().refresh()
        self._solved = self.game.solved
        self.app.board.set_solved(self._solved)
        self._show_time()
        if (trials := len(self.game.history.trials)) != self._trials:
            self._trials = trials
            by_id("play-tools").dataset.trials = trials

    def tick(self) -> None:
        if not self._solved:
            self.game.seconds += 1
            self._show_time()

    def moved(self) -> None:
        self._thinking.cancel()
        self._offered = None
        if self.app.shelf.catch_up(self.game):
            self.refresh()
        self.app.shelf.save(self.game, now())
        self.app.store.ask_to_persist()
        if self._solved:
            results.record_win(self.app.store, self.game, today())
        self._announce()

    def follow(self) -> None:
        """Show the game as another tab has left it."""
        self._thinking.cancel()
        self._offered = None
        self.cancel()
        self.app.board.highlight()
        if self._solved:
            results.record_win(self.app.store, self.game, today())
        self._announce()

    def hint(self) -> None:
        if offered := self._offered:
            self.change(lambda: advice.apply(self.game, offered))
        elif not self._thinking.busy:
            self._thinking.start(self._find_hint())

    async def _find_hint(self) -> None:
        status, board = self.app.status, self.app.board
        waited = 0

        def still_thinking(_: float) -> None:
            nonlocal waited
            waited += 1
            if waited == 20:
                status.say("Looking for a step…", offers=[("Cancel", self._stop_thinking)])

        found = await in_slices(advice.hint(self.game), still_thinking)
        if isinstance(found, Remark):
            status.say(found.text)
            return
        self._offered = found
        self.game.hints += 1
        self.app.shelf.save(self.game, now())
        if isinstance(found, Mistake):
            board.highlight(wrong=found.cells)
            status.say(found.text, tone="wrong", offers=[("Go back", self.hint)])
        elif found.technique == REVEAL:
            board.highlight()
            text = "No step that can be explained works here: the way on needs a full search."
            status.say(text, tone="hint", offers=[("Reveal a cell", self.hint)])
        else:
            self.app.explain(found, footer="Press Hint again to mark it.")

    def _stop_thinking(self) -> None:
        self._thinking.cancel()
        self.app.status.clear()

    def _check(self) -> None:
        self._thinking.cancel()
        self._offered = None
        remark = advice.check(self.game)
        self.app.board.highlight(wrong=remark.cells)
        if self._solved:
            self._announce()
        else:
            self.app.status.say(remark.text, tone="wrong" if remark.cells else "plain")

    def _announce(self) -> None:
        app, game = self.app, self.game
        if self._solved:
            offers = [
                ("Next puzzle", lambda: app.maker.another(game)),
                ("Copy result", self._boast),
            ]
            app.status.say(
                f"{results.score(game, app.options.timer)}.", tone="right", offers=offers
            )
        elif self._trials:
            depth = "" if self._trials == 1 else f", {self._trials} deep"
            app.status.say(f"On trial{depth}. Keep the new marks, or drop them all at once.")
        else:
            app.status.clear()

    def _boast(self) -> None:
        text = results.boast(self.game, self.app.options.timer, sharing.address(self.puzzle))
        sharing.copy(text, self.app.status.append_note)

    async def _inspect(self) -> None:
        game = self.game
        answers = await in_slices(advice.answers_of(game))
        if len(answers) != 1:
            self._caption()
            if not self._solved:
                self.app.status.append_note(_NOT_UNIQUE[len(answers)])
        elif game.difficulty is None:
            game.difficulty = await in_slices(grade_of(game.model, answers[0]))
            self._caption()

    def _caption(self) -> None:
        game = self.game
        answers = 1 if game.answers is None else len(game.answers)
        grade = {0: "· no answer", 2: "· several answers"}.get(answers, game.difficulty or "")
        kind = f"{self.puzzle.rows}×{self.puzzle.cols} {grade}".strip()
        self.app.caption(f"Daily, {spoken_date(game.day)} · {kind}" if game.day else kind)

    def _show_time(self) -> None:
        by_id("timer").textContent = results.clock(self.game.seconds)
