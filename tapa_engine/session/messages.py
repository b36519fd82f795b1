"""The one place for messages, and the buttons that go with them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tapa_engine.session.view import Message, Notice

Offer = tuple[str, Callable[[], object]]


class _Standing(NamedTuple):
    text: str
    offers: Sequence[Offer]
    is_warning: bool


class Messages:
    """A message, with warnings before it and standing notices after it. None displaces another."""

    def __init__(self) -> None:
        self.progress: float | None = None
        self.count = 0
        """Of messages said, so that a screen can tell whether its own still shows."""
        self._message = Message()
        self._remarks: list[str] = []
        self._offers: list[Offer] = []
        self._standing: dict[str, _Standing] = {}
        self._warnings: list[str] = []
        self._warned: set[str] = set()

    def say(self, message: Message | str = "", *offers: Offer) -> None:
        self._message = Message(message) if isinstance(message, str) else message
        self._remarks, self._offers = [], list(offers)
        self.count += 1

    def reword(self, message: Message) -> None:
        """Its remarks and offers stay."""
        self._message = message

    def complain(self, text: str, *offers: Offer) -> None:
        self.say(Message(text, tone="wrong"), *offers)

    def add(self, text: str, *offers: Offer) -> None:
        """Add to the message, until the next one."""
        if text and text not in self._remarks:
            self._remarks.append(text)
            self._offers += offers

    def stand(self, name: str, text: str, *offers: Offer, is_warning: bool = False) -> None:
        """Add a notice that goes with every message until it is withdrawn."""
        self._standing[name] = _Standing(text, offers, is_warning)

    def withdraw(self, name: str) -> None:
        self._standing.pop(name, None)

    def warn(self, text: str) -> None:
        """Each is given once, and stays until the player next acts."""
        if text not in self._warned:
            self._warned.add(text)
            self._warnings.append(text)

    def acknowledge(self) -> None:
        self._warnings.clear()

    def accept(self, number: int) -> None:
        for _, take in self._all_offers()[number : number + 1]:
            take()

    def notice(self) -> Notice:
        standing = [each for each in self._standing.values() if each.text]
        warnings = (*self._warnings, *(each.text for each in standing if each.is_warning))
        remarks = (*self._remarks, *(each.text for each in standing if not each.is_warning))
        offers = tuple(label for label, _ in self._all_offers())
        return Notice(warnings, self._message, remarks, offers, self.progress)

    def _all_offers(self) -> list[Offer]:
        standing = (offer for each in self._standing.values() for offer in each.offers)
        return [*self._offers, *standing]
