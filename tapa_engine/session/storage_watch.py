"""Writes again what storage has refused, and tells the player for as long as any is unsaved."""

from collections.abc import Callable

from tapa_engine.registry import Registry
from tapa_engine.session.messages import Messages, Topic
from tapa_engine.storage.saved_games import SavedGames
from tapa_engine.storage.store import Refusal, RetryingStore
from tapa_engine.tasks import Running
from tapa_engine.words.say import Say


class StorageWatch:
    def __init__(
        self,
        store: RetryingStore,
        genres: Registry,
        saved_games: SavedGames,
        messages: Messages,
        catch_up: Callable[[], None],
    ) -> None:
        """`catch_up` makes the screens read their records again."""
        self._store, self._genres, self._saved = store, genres, saved_games
        self._messages, self._catch_up = messages, catch_up
        self._told: Refusal | None = None
        self.task: Running[int] | None = None

    def retry(self) -> None:
        if self._store.refusal and self._store.retry(self._merge):
            self._catch_up()

    def tell(self) -> None:
        refusal = self._store.refusal
        if refusal == self._told:
            return
        self._told = refusal
        if refusal is Refusal.FULL:
            offer = Say("session.make-room"), self._ask
            self._messages.stand(Topic.UNSAVED, Say("session.storage-full"), offer, is_warning=True)
        elif refusal is Refusal.BLOCKED:
            self._messages.stand(Topic.UNSAVED, Say("session.storage-blocked"), is_warning=True)
        else:
            self._messages.withdraw(Topic.UNSAVED)

    def _merge(self, key: str, text: str) -> None:
        from tapa_engine.storage.merging import Merger  # Start-up would pay.

        Merger(self._store, self._genres).add(key, text)

    def _ask(self) -> None:
        if count := len(self._saved.finished_with_history()):
            self._messages.say(
                Say("session.ask-to-remove-histories", count=count),
                (Say("session.remove-histories"), self._remove_histories),
                (Say("session.keep-histories"), self._messages.say),
            )
        else:
            self._messages.say(Say("session.remove-something"))

    def _remove_histories(self) -> None:
        def done(count: int) -> None:
            self.retry()
            self._catch_up()
            self._messages.say(Say("session.histories-removed", count=count))

        self._messages.say(Say("session.making-room"))
        self.task = Running(self._saved.remove_finished_histories(), done)
