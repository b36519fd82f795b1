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
        self._offers: Sequence[Offer] = ()
        self._warnings: list[str] = []
        self._warned: set[str] = set()
        self._showing = True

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
        self._text.replaceChildren(*parts)
        self._panel.dataset.tone = tone
        self._progress.hidden = True
        self._offers = offers
        labels = (label for label, _ in offers)
        self._buttons.replaceChildren(
            *(button(label, "offer", n) for n, label in enumerate(labels))
        )
        self._showing = bool(parts or offers)

    def append_note(self, text: str, offer: Offer | None = None) -> None:
        """Add to the message, leaving its offers in place."""
        if text not in self._text.textContent:
            self._text.append(make("p", text))
            if offer:
                self._buttons.append(button(offer[0], "offer", len(self._offers)))
                self._offers = [*self._offers, offer]
        self._showing = True

    def clear(self) -> None:
        if self._showing or self._warnings:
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
