"""Draws a view. Each part is touched only when its value has changed."""

from collections.abc import Iterator, Sequence

from js import Element
from pyodide.ffi import to_js
from pyscript import document, window

from tapa_engine.genre import style_name
from tapa_engine.genres import GENRES
from tapa_engine.notation.glyphs import CELL, glyph
from tapa_engine.session.commands import Accept, Action, Command
from tapa_engine.session.view import Button, Controls, Message, Notice, Picture, View
from tapa_engine.words.say import Say, capitalised, labels, sentences
from tapa_web.board.view import BoardView
from tapa_web.board.zoom import Zoom
from tapa_web.commands import command_named
from tapa_web.platform.dom import (
    by_id,
    drawn,
    flag,
    genre_list,
    grade_list,
    make,
    option_list,
    or_none,
    size_list,
    words,
)
from tapa_web.slide_list import SlideList

LARGEST_WITHOUT_ZOOM = 12
TWO_ROWS_OF_KEYS = 14
"""How many keys fill two rows on a phone."""
MOST_GAINED = 80
"""The most pixels that setting a caption closer can gain."""


class Page:
    def __init__(self) -> None:
        self.zoom = Zoom()
        self.board = BoardView(self.zoom)
        self._slides = SlideList()
        self._shown: dict[str, object] = {}
        self._buttons: dict[str, Sequence[Button]] = {}
        self._actions = {
            action: document.querySelectorAll(f".tools > [data-command={action.value}]")
            for action in Action
        }

    def command_of(self, control: Element) -> Command:
        """What a control stands for: one of a view's buttons, or one that the markup has."""
        if place := or_none(control.getAttribute("data-button")):
            group, number = place.split()
            return self._buttons[group][int(number)].command
        is_a_field = control.matches("input, select, textarea")
        value = control.value if is_a_field else or_none(control.getAttribute("data-argument"))
        return command_named(str(control.getAttribute("data-command")), value or "")

    def show(self, view: View) -> None:
        problem, controls = view.picture.problem, view.controls
        genre, grid, focused = problem.genre, problem.grid, document.activeElement
        if afresh := self._is_new("screen", (view.visit, grid)):
            document.body.setAttribute("data-screen", view.screen)
            by_id("zoom-tools").hidden = max(grid.rows, grid.cols) <= LARGEST_WITHOUT_ZOOM
            self.zoom.fit(grid.cols)
        if self._is_new("genre", genre):
            name = words(genre.title)
            by_id("genre").textContent = name
            by_id("masthead").style.setProperty("--letters", str(len(name)))
            by_id("brief").replaceChildren(*(make("li", rule) for rule in genre.guide.rules))
        if view.screen == "enter" and self._is_new("rule sets", True):
            by_id("enter-as").replaceChildren(*genre_list(GENRES, genre.id))
        if view.screen == "edit" and self._is_new("locks", genre):
            from tapa_engine.editor.locks import locks_for  # Start-up would pay.

            locks = {lock.value: Say(f"page.locks.{lock}") for lock in locks_for(problem)}
            by_id("lock").replaceChildren(*option_list({"": Say("page.no-lock"), **locks}, ""))
            by_id("lock").hidden = not locks
        if self._is_new("backdrop", (view.picture.backdrop, view.picture.hides_reading)):
            _show_backdrop(view.picture)
        if self._is_new("welcome", view.welcome):
            by_id("welcome").hidden = not view.welcome
            by_id("welcome-example").innerHTML = view.welcome
            news = genre.guide.summary if genre.base else ""  # A variant's own rule is its last.
            how = (
                problem.marking.how if problem.marking.is_gesture(problem.marking.tools[0]) else ""
            )
            by_id("welcome-rules").textContent = words(sentences(news, *genre.guide.rules, how))
        if self._is_new("order", view.order):
            by_id("size").replaceChildren(*size_list(genre, view.order.size))
            self.forget_fields()
            by_id("finish-grade").replaceChildren(*grade_list(genre, ""))
            by_id("difficulty").replaceChildren(*grade_list(genre, view.order.difficulty))
            themes = genre.themes(view.order.size, view.order.difficulty)
            names = {"": Say("page.any-theme")} | {
                name: capitalised(style_name(name)) for name in themes
            }
            by_id("style").replaceChildren(*option_list(names, view.order.style))
            by_id("style").hidden = not themes
        if self._is_new("ready", view.next_is_ready):
            by_id("new").setAttribute("data-ready", flag(view.next_is_ready))
        if self._is_new("options", view.options):
            document.documentElement.setAttribute("data-theme", view.options.theme)
            by_id("timer").hidden = not view.options.timer
        if self._is_new("caption", (genre, controls.caption, controls.stars)):
            by_id("caption").replaceChildren(words(controls.caption), *_stars(controls.stars))
            document.title = words(labels(genre.title, controls.caption))
        self.board.show(view.picture, view.highlight, view.cursor, afresh=afresh)
        self._show_controls(controls)
        self._show_notice(view.notice)
        if not focused.matches("body") and not focused.checkVisibility() and not _is_dialog_open():
            self.board.focus()  # The control that had the focus has gone, or is hidden.
        is_first_draw = "visit" not in self._shown
        if self._is_new("visit", view.visit) and not is_first_draw:
            window.scrollTo(0, 0)

    def reveal_message(self) -> None:
        by_id("message").scrollIntoView(to_js({"block": "nearest"}))

    def forget_words(self) -> None:
        """The language has changed, so all must be drawn again."""
        self._shown = {"visit": self._shown.get("visit")}
        self._slides = SlideList()

    def forget_fields(self) -> None:
        """The player has changed a field, and the session may not have taken the change."""
        self._shown.pop("fields", None)

    def _is_new(self, part: str, value: object) -> bool:
        is_new = part not in self._shown or self._shown[part] != value
        self._shown[part] = value
        return is_new

    def _show_controls(self, controls: Controls) -> None:
        if self._is_new("time", controls.time):
            by_id("timer").textContent = controls.time
        if self._is_new("awaits a cell", controls.awaits_a_cell) and controls.awaits_a_cell:
            window.scrollTo(0, 0)
        if self._is_new("slider", controls.slider):
            by_id("slider").setAttribute("max", str(controls.slider[1]))
            by_id("slider").value = str(controls.slider[0])
        if self._is_new("trials", controls.trials):
            by_id("trial-tools").hidden = not controls.trials
        if self._is_new("disabled", controls.disabled):
            # Unlike `disabled`, this lets a button keep the focus when its work runs out.
            for action, elements in self._actions.items():
                for element in elements:
                    element.setAttribute("aria-disabled", flag(action in controls.disabled))
        if self._is_new("long keypad", is_long := controls.keypad_length > TWO_ROWS_OF_KEYS):
            document.body.classList.toggle("long-keypad", is_long)
        self._show_buttons("modes", controls.tools)
        self._show_buttons("keypad", controls.keypad)
        self._show_buttons("switches", controls.switches)
        if self._is_new("fields", controls.fields):
            for name, value in controls.fields.items():
                if by_id(name).value != value:  # Setting it would move the caret.
                    by_id(name).value = value

    def _show_buttons(self, group: str, buttons: Sequence[Button]) -> None:
        """A button that is only pressed or released stays, and so keeps the focus."""
        self._buttons[group] = buttons
        if self._is_new(group, [button._replace(pressed=None) for button in buttons]):
            elements = (_button(each, f"{group} {number}") for number, each in enumerate(buttons))
            by_id(group).replaceChildren(*elements)
        if self._is_new(f"{group} pressed", buttons):
            for button, element in zip(buttons, by_id(group).children, strict=True):
                if button.pressed is not None:
                    element.setAttribute("aria-pressed", flag(button.pressed))

    def _show_notice(self, notice: Notice) -> None:
        warnings, message, remarks, offers, progress = notice
        if is_news := self._is_new("message", (warnings, message, remarks)):
            by_id("status").replaceChildren(
                *(make("p", warning, class_="warning") for warning in warnings),
                *_paragraphs(message),
                *(make("p", remark) for remark in remarks),
            )
            by_id("message").setAttribute("data-tone", message.tone)
        self._slides.show(message)
        if is_news:
            _fit_caption(message)
        self._show_buttons("offers", [Button(label, Accept(n)) for n, label in enumerate(offers)])
        if self._is_new("progress", progress):
            by_id("progress").hidden = progress is None
            by_id("progress").setAttribute("value", str(progress or 0))
            if not progress:  # A search cannot tell how far it has to go.
                by_id("progress").removeAttribute("value")


def _show_backdrop(picture: Picture) -> None:
    canvas, backdrop = by_id("backdrop"), picture.backdrop
    canvas.hidden = backdrop is None
    by_id("sheet").classList.toggle("picture-only", picture.hides_reading)
    if backdrop:
        canvas.width, canvas.height = backdrop.width, backdrop.height
        context = canvas.getContext("2d")
        pixels = context.createImageData(backdrop.width, backdrop.height)
        pixels.data.assign(backdrop.rgba)
        context.putImageData(pixels, 0, 0)


def _stars(count: int) -> list[Element]:
    label = Say("page.stars", count=count)
    stars = make("span", "★" * count + "☆" * (5 - count), id="stars", role="img", aria_label=label)
    return [stars] if count else []


def _is_dialog_open() -> bool:
    return by_id("dialog").open


def _fit_caption(message: Message) -> None:
    """Set a caption closer if it would end below the screen, since the board must not move."""
    panel = by_id("message")
    panel.removeAttribute("data-fit")
    if message.tone == "hint" and message.text:
        caption = by_id("status").querySelector("p:not(.warning)")
        fold = document.documentElement.clientHeight - window.scrollY
        if 0 < caption.getBoundingClientRect().bottom - fold < MOST_GAINED:
            panel.setAttribute("data-fit", "close")
            if caption.getBoundingClientRect().bottom > fold:
                panel.setAttribute("data-fit", "closest")


def _paragraphs(message: Message) -> Iterator[Element]:
    if text := words(message.text):
        parts: list[Element | str] = [text]
        if (spoken := words(message.spoken)) not in ("", text):
            parts = [
                make("span", spoken, class_="spoken"),
                " ",
                make("span", text, aria_hidden="true"),
            ]
        if message.heading:
            parts = [make("strong", message.heading), words(Say("words.between-labels")), *parts]
        yield make("p", *parts)
    if message.chart:
        chart = drawn(message.chart)
        chart.classList.add("chart")
        yield chart
    if message.footer:
        yield make("p", message.footer, class_="quiet")


def _button(button: Button, place: str) -> Element:
    kind = button.kind or None
    element = make("button", button.label, type="button", class_=kind, data_button=place)
    if button.glyph:
        element.setAttribute("aria-label", words(button.label))
        element.innerHTML = (
            f'<svg viewBox="0 0 {CELL} {CELL}" aria-hidden="true">{glyph(button.glyph)}</svg>'
        )
    return element
