"""Playing a puzzle: hints, checks, trials, the timer and the win."""

from datetime import date

from tapa_engine.explain.reasoner import REVEAL
from tapa_engine.explain.steps import Step
from tapa_engine.play import advice
from tapa_engine.play.advice import Mistake, Remark
from tapa_engine.play.game import Game, Origin
from tapa_engine.session.address import PLAY_TEST
from tapa_engine.session.desk import Desk
from tapa_engine.session.highlights import Highlighter
from tapa_engine.session.screens.marking import MarkingScreen
from tapa_engine.session.screens.screen import Commands
from tapa_engine.session.view import Controls, Highlight, Message
from tapa_engine.session.wins import Wins
from tapa_engine.storage.results import clock, record_win
from tapa_engine.tasks import Running, Task
from tapa_engine.wording import counted, names, spoken_date, stopped

SLICES_BEFORE_A_WORD = 20
_NOT_UNIQUE = {
    0: "This puzzle has no answer. You can still play with it.",
    2: "This puzzle has more than one answer. Any of them wins.",
}


class PlayScreen(MarkingScreen):
    name = "play"

    def __init__(self, desk: Desk, game: Game, wins: Wins, draft_name: str = "") -> None:
        """A play-test has the name of its draft."""
        super().__init__(desk, game)
        self._wins, self._draft_name = wins, draft_name
        self._offered: Step | Mistake | None = None
        self._nudged = False
        """Whether the step on offer has only been pointed at."""
        self._told_at = 0
        """The number of the message that told of what is on offer."""

    @property
    def address(self) -> str:
        return PLAY_TEST + self._draft_name if self._draft_name else ""

    def commands(self) -> Commands:
        game = self.game
        return {
            **super().commands(),
            "check": self._check,
            "reset": lambda: self.change(game.reset),
            "begin-trial": lambda: self.change(game.begin_trial),
            "keep-trial": lambda: self.change(game.history.keep_trial),
            "drop-trial": lambda: self.change(game.history.drop_trial),
        }

    def controls(self) -> Controls:
        game = self.game
        controls = self.marking_controls(caption_of(game, self.desk.today))
        return controls._replace(trials=len(game.history.trials), time=clock(game.seconds))

    def enter(self) -> None:
        super().enter()
        self.game.won |= self.game.solved
        self._announce()
        if self.game.origin in (Origin.IMPORTED, Origin.PRACTICE):
            self.tasks["inspect"] = Running(self._inspect(), lambda _: None)

    def tick(self) -> None:
        self.game.seconds += self.game.is_begun and not self.game.won

    def moved(self) -> None:
        self.desk.saved_games.catch_up(self.game)
        self._take_stock()
        self.desk.save(self.game)
        self.desk.platform.ask_to_persist()

    def follow(self) -> None:
        """Show the game as another tab has left it."""
        self.cancel()
        self.highlight = Highlight()
        self._take_stock()

    def day_changed(self) -> None:
        """A win offers the dailies that are left today."""
        if self.game.solved:
            self._announce()

    def forget_hint(self) -> None:
        """The options have changed, and a hint may rest on automatic dots."""
        if self._offered or "hint" in self.tasks:
            self._stop_thinking()
            self.highlight = Highlight()

    def hint(self) -> None:
        if self.game.solved:
            self._announce()
            self.messages.add("There is nothing left to find.")
        elif self._offered and self._told_at != self.messages.count:
            self._offer(self._offered)  # Nothing is marked while its reason is out of sight.
        elif self._nudged and isinstance(self._offered, Step):
            self._explain(self._offered)
        elif offered := self._offered:
            self.change(lambda: advice.apply(self.game, offered))
        elif not ("hint" in self.tasks and self.tasks["hint"].busy):
            slices = iter(range(SLICES_BEFORE_A_WORD, -1, -1))

            def still_thinking(_: float) -> None:
                if next(slices, None) == 0:
                    self.messages.say("Looking for a step…", ("Cancel", self._stop_thinking))

            task = advice.hint(self.game, self.seen(self.game.marks))
            self.tasks["hint"] = Running(task, self._offer, still_thinking)

    def _offer(self, found: Step | Mistake | Remark) -> None:
        if isinstance(found, Remark):
            self.messages.say(found.text)
            return
        self._offered = found
        self.game.count_hint()
        self.desk.save(self.game)
        if isinstance(found, Mistake):
            self.highlight = Highlight.of(self.problem.grid, "wrong", found.cells)
            marks = "mark is" if len(found.cells) == 1 else "marks are"
            text = f"The outlined {marks} wrong. All was right {counted(found.undos, 'move')} ago."
            self.messages.say(
                Message(text, tone="wrong", spoken=found.text), ("Go back", self.hint)
            )
        elif found.technique == REVEAL.name:
            self.highlight = Highlight()
            text = "No step that can be explained works here: the way on needs a full search."
            self.messages.say(Message(text, tone="hint"), ("Reveal a cell", self.hint))
        elif self.desk.options.nudge:
            self._nudge(found)
        else:
            self._explain(found)
        self._told_at = self.messages.count

    def _nudge(self, step: Step) -> None:
        self._nudged = True
        self.highlight = Highlighter(self.problem, self.picture().marks).of_place(step)
        clues, area = (self.highlight.classes[name] for name in ("about", "subject"))
        text = (
            "Look at the tinted cells."
            if area
            else f"Look at the ringed clue{'s' * (len(step.clues) > 1)}."
        )
        spoken = f"Look at {names(self.problem.grid, clues or area)}."
        footer = "Press Hint again for the reason."
        self.messages.say(Message(text, stopped(step.technique), "hint", footer, spoken))

    def _explain(self, step: Step) -> None:
        self._nudged = False
        self.explain(step, "Press Hint again to mark the result.")
        self._told_at = self.messages.count

    def _stop_thinking(self) -> None:
        self.tasks.pop("hint", None)
        self._offered, self._nudged = None, False
        self.messages.say()

    def _take_stock(self) -> None:
        game = self.game
        self._stop_thinking()
        game.won |= game.solved
        self._announce(
            is_new_win=game.solved and record_win(self.desk.store, game, self.desk.today)
        )

    def _check(self) -> None:
        self._stop_thinking()
        if self.game.solved:
            self._announce()
            return
        remark = advice.check(self.game, self.seen(self.game.marks))
        is_wrong = remark.broken or self.game.is_full(self.seen(self.game.marks))
        self.highlight = Highlight.of(
            self.problem.grid, "wrong" if is_wrong else "basis", remark.cells
        )
        self.messages.say(Message(remark.text, tone="wrong" if is_wrong else "plain"))

    def _announce(self, *, is_new_win: bool = False) -> None:
        game = self.game
        if game.solved:
            self._wins.announce(game, is_new=is_new_win)
        elif game.is_full(self.seen(game.marks)) and any(game.marks):
            self._check()
        elif trials := len(game.history.trials):
            depth = "" if trials == 1 else f", {trials} deep"
            self.messages.say(f"On trial{depth}. Keep the new marks, or drop them all at once.")

    def _inspect(self) -> Task[None]:
        game = self.game
        answers = yield from advice.answers_of(game)
        if len(answers) == 1:
            game.difficulty = game.difficulty or (yield from game.reasoner(answers[0]).grade())
        elif not game.solved:
            self.messages.add(_NOT_UNIQUE[len(answers)])


def caption_of(game: Game, today: date) -> str:
    answers = 1 if game.answers is None else len(game.answers)
    grade = {0: "· no answer", 2: "· several answers"}.get(answers, game.difficulty or "")
    kind = f"{game.puzzle.rows}×{game.puzzle.cols} {grade}".strip()
    occasion = (
        f"Daily, {spoken_date(game.day, today)}" if game.day else "Play-test" * (not game.key)
    )
    return " · ".join(filter(None, (occasion, game.puzzle.byline, kind, game.style)))
