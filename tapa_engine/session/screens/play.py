"""Playing a puzzle: hints, checks and the win."""

from collections.abc import Callable
from datetime import date
from functools import partial

from tapa_engine.board.grid import Bit, Bitboard, Cell, lowest
from tapa_engine.board.naming import names
from tapa_engine.difficulty import graded, stars
from tapa_engine.explain.arguments import Argument
from tapa_engine.explain.reasoner import REVEAL
from tapa_engine.genre import style_name
from tapa_engine.marking.strokes import Point
from tapa_engine.play import advice
from tapa_engine.play.advice import Mistake, Remark
from tapa_engine.play.game import Game
from tapa_engine.play.keys import Key, Shortcut, shortcut_for
from tapa_engine.session.address import PLAY_TEST
from tapa_engine.session.commands import Action, Command
from tapa_engine.session.highlights import Highlighter
from tapa_engine.session.messages import Messages
from tapa_engine.session.platform import Platform
from tapa_engine.session.screens.game import GameScreen
from tapa_engine.session.settings import Settings
from tapa_engine.session.view import Controls, Highlight, Message
from tapa_engine.session.wins import Wins
from tapa_engine.storage.options import Options
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.tasks import Result, Running, Task
from tapa_engine.words.dates import short_date
from tapa_engine.words.say import Say, Text, labels, sentences

SLICES_BEFORE_A_WORD = 20
_ASK_WHY = Say("session.ask-why"), Action.WHY


class PlayScreen(GameScreen):
    name = "play"

    def __init__(
        self,
        game: Game,
        messages: Messages,
        settings: Settings,
        saved_games: SavedGames,
        platform: Platform,
        wins: Wins,
        draft_name: str = "",
    ) -> None:
        """A play-test has the name of its draft."""
        super().__init__(game, messages, settings, saved_games, platform)
        self._wins, self._draft_name = wins, draft_name
        self._offered: Argument | Mistake | None = None
        self._nudged = False
        """Whether the step on offer has only been pointed at."""
        self._asked_where: int | None = None
        """The number of the message that asked the player to point at a cell."""
        self._told_at = 0
        """The number of the message that told of what is on offer."""

    @property
    def address(self) -> str:
        return PLAY_TEST + self._draft_name if self._draft_name else ""

    def do(self, command: Command) -> None:
        match command:
            case Action.CHECK:
                self._check()
            case Action.WHY:
                self._stop_thinking()
                self.highlight = Highlight()
                self.messages.say(
                    Say("session.point-at-a-cell"), (Say("session.cancel"), self.messages.say)
                )
                self._asked_where = self.messages.count
            case _:
                super().do(command)

    def controls(self) -> Controls:
        game = self.game
        controls = self.game_controls(caption_of(game, self._platform.today()))
        return controls._replace(
            stars=stars(game.effort) if game.effort else 0,
            awaits_a_cell=self._asked_where == self.messages.count,
        )

    def enter(self) -> None:
        self.game.won |= self.game.solved
        self._announce()
        self.tasks["inspect"] = Running(self._inspect(), lambda _: None)

    def press(self, point: Point, *, secondary: bool) -> None:
        if self._asked_where == self.messages.count:
            self.why(self.cursor)
        else:
            super().press(point, secondary=secondary)

    def key(self, key: Key) -> bool:
        if self._asked_where == self.messages.count and shortcut_for(key) is Shortcut.PLACE:
            self.why(self.cursor)
            return True
        return super().key(key)

    def why(self, cell: Cell) -> None:
        bit = self.problem.grid.bit(*cell)
        self._stop_thinking()
        self._think(advice.about_cell(self.game, bit), partial(self._answer, bit))

    def day_changed(self) -> None:
        """A win offers the dailies that are left today."""
        if self.game.solved:
            self._announce()

    def options_changed(self, before: Options) -> None:
        """A hint may rest on automatic dots."""
        dots_changed = before.automatic_dots != self.settings.options.automatic_dots
        if dots_changed and (self._offered or "hint" in self.tasks):
            self._stop_thinking()
            self.highlight = Highlight()

    def hint(self) -> None:
        if self.game.solved:
            self._announce()
            self.messages.add(Say("play.nothing-left"))
        elif self._offered and self._told_at != self.messages.count:
            self._offer(self._offered)  # Nothing is marked while its reason is out of sight.
        elif self._nudged and isinstance(self._offered, Argument):
            self._explain(self._offered)
        elif offered := self._offered:
            self.change(lambda: advice.apply(self.game, offered))
        elif not ("hint" in self.tasks and self.tasks["hint"].busy):
            self._think(advice.hint(self.game, self.seen(self.game.marks)), self._offer)

    def _think(self, task: Task[Result], done: Callable[[Result], None]) -> None:
        slices = iter(range(SLICES_BEFORE_A_WORD, -1, -1))

        def still_thinking(_: float) -> None:
            if next(slices, None) == 0:
                cancel = Say("session.cancel"), self._stop_thinking
                self.messages.say(Say("session.looking-for-a-step"), cancel)

        self.tasks.pop("hint", None)  # The newest task goes first.
        self.tasks["hint"] = Running(task, done, still_thinking)

    def _answer(self, cell: Bit, found: tuple[Argument, Bitboard] | Remark) -> None:
        """Show why a cell is what it is."""
        game = self.game
        if isinstance(found, Remark):
            self.highlight = Highlight()
            self.messages.say(found.text, _ASK_WHY)
            return
        game.count_hint()
        self._saved.save(game, self._platform.now())
        step, wrong = found
        if wrong or step.decided.known & game.marks.known:  # There is nothing to apply.
            footer = Say("session.your-mark-is-wrong") if wrong & cell else ""
            self.explain(step, footer, _ASK_WHY, marks=game.marks.within(~step.decided.known))
        else:
            self._offered = step
            self._explain(step)

    def _offer(self, found: Argument | Mistake | Remark) -> None:
        if isinstance(found, Remark):
            self.messages.say(found.text)
            return
        self._offered = found
        self.game.count_hint()
        self._saved.save(self.game, self._platform.now())
        if isinstance(found, Mistake):
            self._point_out(found)
        elif found.technique == REVEAL:
            self.highlight = Highlight()
            message = Message(Say("session.needs-a-search"), tone="hint")
            self.messages.say(message, (Say("session.reveal-a-cell"), self.hint))
        elif self.settings.options.nudge:
            self._nudge(found)
        else:
            self._explain(found)
        self._told_at = self.messages.count

    def _point_out(self, mistake: Mistake) -> None:
        grid, count = self.problem.grid, mistake.cells.bit_count()
        self.highlight = Highlight.of("wrong", mistake.cells)
        since = Say("session.right-until", count=mistake.undos)
        shown = sentences(Say("session.outlined-are-wrong", count=count), since)
        spoken = sentences(Say("play.are-wrong", count=count, at=names(grid, mistake.cells)), since)
        message = Message(shown, tone="wrong", spoken=spoken)
        self.messages.say(
            message,
            (Say("session.go-back"), self.hint),
            (Say("session.what-it-leads-to"), partial(self.why, grid.cell(lowest(mistake.cells)))),
        )

    def _nudge(self, step: Argument) -> None:
        self._nudged = True
        self.highlight = Highlighter(self.problem, self.picture().marks).of_place(step)
        clues, area = (self.highlight.classes[name] for name in ("about", "subject"))
        text = Say("session.look-at-clues", count=clues.bit_count())
        if area:
            text = Say("session.look-at-cells")
        spoken = Say("session.look-at", at=names(self.problem.grid, clues or area))
        footer = Say("session.again-for-the-reason")
        self.messages.say(Message(text, step.technique.name, "hint", footer, spoken))

    def _explain(self, step: Argument) -> None:
        self._nudged = False
        faint = Say("session.faint-dots", count=step.routine.bit_count()) if step.routine else ""
        self.explain(step, sentences(faint, Say("session.again-for-the-result")), _ASK_WHY)
        self._told_at = self.messages.count

    def _stop_thinking(self) -> None:
        self.tasks.pop("hint", None)
        self._offered, self._nudged = None, False
        self.messages.say()

    def _take_stock(self) -> None:
        game = self.game
        self._stop_thinking()
        game.won |= game.solved
        self._announce(is_new_win=game.solved and self._wins.record(game))

    def _check(self) -> None:
        self._stop_thinking()
        if self.game.solved:
            self._announce()
            return
        remark = advice.check(self.game, self.seen(self.game.marks))
        is_wrong = remark.broken or self.game.is_full(self.seen(self.game.marks))
        self.highlight = Highlight.of("wrong" if is_wrong else "basis", remark.cells)
        self.messages.say(Message(remark.text, tone="wrong" if is_wrong else "plain"))

    def _announce(self, *, is_new_win: bool = False) -> None:
        game = self.game
        if game.solved:
            self._wins.announce(game, is_new=is_new_win)
        elif game.is_full(self.seen(game.marks)) and any(game.marks):
            self._check()
        elif trials := len(game.history.trials):
            self.messages.say(Say("session.on-trial", count=trials))

    def _inspect(self) -> Task[None]:
        """Find out what is not known of the puzzle yet: its verdict, its grade and its rating."""
        game = self.game
        if game.effort and game.difficulty:
            return
        yield None
        answers = yield from advice.answers_of(game)
        if len(answers) != 1:
            if not game.solved:
                id = "session.has-several-answers" if answers else "session.has-no-answer"
                self.messages.add(Say(id))
            return
        game.difficulty = game.difficulty or (yield from game.reasoner(answers[0]).grade())
        from tapa_engine.explain.effort import MOST_CELLS_RATED, effort_along  # Start-up would pay.

        if game.problem.size.area <= MOST_CELLS_RATED:
            game.effort = (yield from effort_along(game.problem, answers[0])).rating


def caption_of(game: Game, today: date) -> Text:
    """The line above the board."""
    occasion: Text = "" if game.key else Say("session.play-test")
    if game.day:
        occasion = Say("session.daily", day=short_date(game.day, today))
    kind = graded(str(game.problem.size), game.difficulty)
    if game.puzzle.has_other_rules:
        kind = labels(str(game.problem.size), Say("session.not-checked"))
    elif game.answers is not None and len(game.answers) != 1:
        verdict = Say("session.several-answers" if game.answers else "session.no-answer")
        kind = labels(str(game.problem.size), verdict)
    return labels(occasion, game.puzzle.byline, kind, style_name(game.style))
