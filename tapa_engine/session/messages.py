"""The one place for messages, and the buttons that go with them."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from tapa_engine.session.commands import Command
from tapa_engine.session.view import Message, Notice
from tapa_engine.words.say import Text

Offer = tuple[Text, Command | Callable[[], object]]
"""A button's label, and what it does."""


class Topic(Enum):
    """What a standing notice is about. Each topic has one notice at most."""

    UNSAVED = auto()
    IMPORT = auto()
    AWAITED = auto()
    DAILY = auto()
    PRACTICE = auto()
    WAY_BACK = auto()
    LOSSES = auto()
    VARIANTS = auto()
    BOOK = auto()


_ON_EVERY_SCREEN = (Topic.UNSAVED, Topic.IMPORT)


class _Standing(NamedTuple):
    text: Text
    offers: Sequence[Offer]
    is_warning: bool


class Messages:
    """A message, with warnings before it and standing notices after it. None displaces another."""

    def __init__(self) -> None:
        self.progress: float | None = None
        self.count = 0
        """How many messages have been said, so that a screen can tell if its own still shows."""
        self.message = Message()
        self._remarks: list[Text] = []
        self._offers: list[Offer] = []
        self._standing: dict[Topic, _Standing] = {}
        self._warnings: list[Text] = []
        self._warned: list[Text] = []

    def say(self, message: Message | Text = "", *offers: Offer) -> None:
        self.message = message if isinstance(message, Message) else Message(message)
        self._remarks, self._offers = [], list(offers)
        self.count += 1

    def complain(self, text: Text, *offers: Offer) -> None:
        self.say(Message(text, tone="wrong"), *offers)

    def add(self, text: Text, *offers: Offer) -> None:
        """Add to the message, until the next one."""
        if text and text not in self._remarks:
            self._remarks.append(text)
            self._offers += offers

    def stand(self, topic: Topic, text: Text, *offers: Offer, is_warning: bool = False) -> None:
        """Add a notice that goes with every message until it is withdrawn."""
        self._standing[topic] = _Standing(text, offers, is_warning)

    def withdraw(self, topic: Topic) -> None:
        self._standing.pop(topic, None)

    def change_screen(self) -> None:
        """Clear all that was about the last screen."""
        for topic in set(Topic).difference(_ON_EVERY_SCREEN):
            self.withdraw(topic)
        self.say()

    def warn(self, text: Text) -> None:
        """Give a warning, unless it has been given before. It stays until the player next acts."""
        if text not in self._warned:
            self._warned.append(text)
            self._warnings.append(text)

    def acknowledge(self) -> None:
        self._warnings.clear()

    @property
    def offers(self) -> list[Offer]:
        standing = (offer for each in self._standing.values() for offer in each.offers)
        return [*self._offers, *standing]

    def notice(self) -> Notice:
        standing = [each for each in self._standing.values() if each.text]
        warnings = (*self._warnings, *(each.text for each in standing if each.is_warning))
        remarks = (*self._remarks, *(each.text for each in standing if not each.is_warning))
        offers = tuple(label for label, _ in self.offers)
        return Notice(warnings, self.message, remarks, offers, self.progress)
