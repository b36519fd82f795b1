"""A puzzle of a contest that is under way: no help, and the contest's own clock."""

from tapa_engine.board.grid import Cell
from tapa_engine.session.commands import Action, Command
from tapa_engine.session.screens.play import PlayScreen
from tapa_engine.session.view import Controls, Message
from tapa_engine.storage.contests import Contest, contest_of
from tapa_engine.storage.results import clock
from tapa_engine.words.say import Say

_HELP = frozenset({Action.HINT, Action.CHECK, Action.WHY})


class ContestScreen(PlayScreen):
    """Once the contest has ended, here or in another tab, it is a screen like any other."""

    @property
    def _contest(self) -> Contest | None:
        return contest_of(self._saved.store, self.game.book)

    @property
    def _is_running(self) -> bool:
        return bool((contest := self._contest) and contest.ended is None)

    def controls(self) -> Controls:
        controls = super().controls()
        if not (contest := self._contest) or contest.ended is not None:
            return controls
        time = clock(contest.seconds(self._platform.now()))
        return controls._replace(time=time, disabled=controls.disabled | _HELP)

    def do(self, command: Command) -> None:
        if not (command in (Action.CHECK, Action.WHY) and self._refuses()):
            super().do(command)

    def hint(self) -> None:
        if not self._refuses():
            super().hint()

    def why(self, cell: Cell) -> None:
        if not self._refuses():
            super().why(cell)

    def _refuses(self) -> bool:
        if is_running := self._is_running:
            self.messages.say(Say("session.no-help-in-a-contest"))
        return is_running

    def _check(self) -> None:
        if self._is_running:
            self.messages.say(Message(Say("session.not-right-yet"), tone="wrong"))
        else:
            super()._check()

    def _announce(self, *, is_new_win: bool = False) -> None:
        contest = self._contest
        if not (contest and contest.ended is None and self.game.solved):
            super()._announce(is_new_win=is_new_win)
            return
        contest.note_win(self.game.plain_query, self._platform.now())
        contest.save(self._saved.store)
        score = Say("session.solved-of", count=len(contest.solved), total=contest.length)
        onward = "session.next-puzzle" if contest.ended is None else "session.see-the-result"
        self.messages.say(Message(score, tone="right"), (Say(onward), Action.NEXT_PUZZLE))
