"""The one place for messages, and the buttons that go with a message."""

from collections.abc import Callable, Sequence

from tapa_web.dom import Element, button, by_id, make

Offer = tuple[str, Callable[[], object]]


class Status:
    def __init__(self) -> None:
        self._panel = by_id("message")
        self._text = by_id("status")
        self._buttons = by_id("offers")
        self._progress = by_id("progress")
        self._offers: list[Offer] = []
        self._standing: dict[str, tuple[str, Sequence[Offer]]] = {}
        self._warnings: list[str] = []
        self._warned: set[str] = set()
        self._is_clear = False

    def say(
        self,
        text: str,
        *,
        heading: str = "",
        tone: str = "plain",
        steps: Sequence[str] = (),
        footer: str = "",
        offers: Sequence[Offer] = (),
    ) -> None:
        """`tone` is plain, hint, right or wrong."""
        parts: list[Element] = [make("p", warning, class_="warning") for warning in self._warnings]
        self._warnings.clear()
        if text:
            parts.append(make("p", *([make("strong", heading), " "] if heading else []), text))
        if steps:
            parts.append(make("ol", *(make("li", step) for step in steps)))
        if footer:
            parts.append(make("p", footer, class_="quiet"))
        self._is_clear = not parts
        self._text.replaceChildren(*parts)
        self._panel.dataset.tone = tone
        self._progress.hidden = True
        if self._buttons.matches(":focus-within"):
            by_id("board").querySelector("[tabindex='0']").focus()
        self._buttons.replaceChildren()
        self._offers = []
        self._add("", offers)
        for note, its_offers in self._standing.values():
            self._add(note, its_offers)

    def append_note(self, text: str) -> None:
        """Add to the message, leaving its offers in place."""
        if text not in self._text.textContent:
            self._add(text, ())
            self._is_clear = False

    def stand(self, name: str, text: str, *offers: Offer) -> None:
        """Add a note that follows every message until it is withdrawn."""
        if name not in self._standing:
            self._add(text, offers)
        self._standing[name] = text, offers

    def withdraw(self, name: str) -> None:
        if self._standing.pop(name, None):
            self.say("")

    def clear(self) -> None:
        if self._warnings or not self._is_clear:
            self.say("")

    def warn(self, text: str) -> None:
        """Put a warning, once, ahead of the next message, so that the message cannot hide it."""
        if text not in self._warned:
            self._warned.add(text)
            self._warnings.append(text)

    def show_progress(self, fraction: float) -> None:
        self._progress.hidden = False
        self._progress.value = fraction

    def accept(self, offer: str) -> None:
        self._offers[int(offer)][1]()

    def _add(self, text: str, offers: Sequence[Offer]) -> None:
        if text:
            self._text.append(make("p", text))
        for offer in offers:
            self._buttons.append(button(offer[0], "offer", len(self._offers)))
            self._offers.append(offer)
