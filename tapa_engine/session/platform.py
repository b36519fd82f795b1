"""What a session needs of its surroundings. The page supplies it, and so do the tests."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from datetime import datetime
from typing import Protocol


class Platform(Protocol):
    keeps_storage: bool | None
    """Whether the browser has promised to. None until it has been asked."""

    def now(self) -> datetime:
        """The player's local time."""

    def seed(self) -> str:
        """A new random one."""

    def address(self, query: str) -> str:
        """Of a puzzle on this site."""

    def post(self, message: str) -> None:
        """Send to the worker, starting one if need be."""

    def stop_worker(self) -> None: ...

    def copy(self, text: str, tell: Callable[[str], None]) -> None: ...

    def print(self, markup: str) -> None: ...

    def close_dialog(self) -> None: ...

    def keeping_dialog(self) -> AbstractContextManager[None]:
        """Within this, a change of screen leaves the dialog open."""

    def ask_to_persist(self) -> None: ...
