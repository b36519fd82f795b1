"""What a session needs of its surroundings. The page supplies it, and so do the tests."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import date, datetime
from typing import Protocol

from tapa_engine.words.say import Text


class Platform(Protocol):
    keeps_storage: bool | None
    """Whether the browser has promised to. None until it has been asked."""

    @property
    def language(self) -> str:
        """The reader's, for words that leave the page: on paper, or on the clipboard."""

    def now(self) -> datetime:
        """The player's local time."""

    def today(self) -> date:
        return self.now().date()

    def seed(self) -> str:
        """A new random seed."""

    def address(self, query: str) -> str:
        """The full address of a query on this site."""

    def post(self, message: bytes) -> None:
        """Send to the worker, starting one if need be."""

    def stop_worker(self) -> None: ...

    def copy(self, text: str, tell: Callable[[Text], None]) -> None: ...

    def print(self, markup: str) -> None: ...

    def open_dialog(self, name: str) -> None: ...

    def close_dialog(self) -> None: ...

    def keeping_dialog(self) -> AbstractContextManager[None]:
        """Within this, a change of screen leaves the dialog open."""

    def ask_to_persist(self) -> None: ...
