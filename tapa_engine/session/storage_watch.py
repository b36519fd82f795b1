"""Writes again what storage has refused, and tells the player for as long as any is unsaved."""

from collections.abc import Callable

from tapa_engine.session.desk import Desk
from tapa_engine.session.messages import Offer
from tapa_engine.storage.store import Refusal
from tapa_engine.tasks import Running
from tapa_engine.wording import counted

_UNSAVED = "unsaved"


class StorageWatch:
    def __init__(self, desk: Desk, catch_up: Callable[[], None]) -> None:
        """`catch_up` makes the screens read their records again."""
        self._desk, self._catch_up = desk, catch_up
        self._told: Refusal | None = None
        self.task: Running[int] | None = None

    def retry(self) -> None:
        if self._desk.store.refusal and self._desk.store.retry(self._merge):
            self._catch_up()

    def tell(self) -> None:
        refusal, messages = self._desk.store.refusal, self._desk.messages
        if refusal == self._told:
            return
        self._told = refusal
        if refusal is None:
            messages.withdraw(_UNSAVED)
            return
        offers: list[Offer] = [("Make room", self._ask)] if refusal is Refusal.FULL else []
        text = (
            f"Storage is {refusal}: your latest changes will last only until this tab is closed. "
            "Options can export them to a file."
        )
        messages.stand(_UNSAVED, text, *offers, is_warning=True)

    def _merge(self, key: str, text: str) -> None:
        from tapa_engine.storage.merging import Merger  # Start-up would pay.

        Merger(self._desk.store, self._desk.genres).add(key, text)

    def _ask(self) -> None:
        messages = self._desk.messages
        if count := len(self._desk.saved_games.finished_with_history()):
            messages.say(
                f"Remove the undo history of {counted(count, 'finished game')}? Their boards and "
                "your results stay. You can also remove games and drafts yourself.",
                ("Remove the undo history", self._remove_histories),
                ("Keep it", messages.say),
            )
        else:
            messages.say("To make room, remove some games in My games, or some drafts.")

    def _remove_histories(self) -> None:
        def done(count: int) -> None:
            self.retry()
            self._catch_up()
            games = counted(count, "finished game")
            self._desk.messages.say(f"The undo history of {games} has been removed.")

        self._desk.messages.say("Making room…")
        self.task = Running(self._desk.saved_games.remove_finished_histories(), done)
