"""Options."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from js import Element

from tapa_engine.storage.options import Options
from tapa_web.dialogs.backups import Backups
from tapa_web.dialogs.frame import Frame, labelled
from tapa_web.platform.dom import make, option_list

_SWITCHES = {
    "timer": "Show the timer",
    "colour_pieces": "Colour each separate piece of wall",
    "flag_pools": "Flag pools as they form",
    "clue_colours": "Colour clues as they are met or broken",
    "cycle": "A tap cycles through shade, dot and blank",
    "automatic_dots": "Place the dots that a rule makes obvious",
    "notes": "Offer notes: colours, and links for “one of these”",
    "equal_numbers": "Light up equal numbers in Hitori",
    "nudge": "Hints nudge first: where to look, then why, then the marks",
}
_THEMES = {"system": "As the device", "light": "Light", "dark": "Dark"}


def show_options(
    frame: Frame,
    options: Callable[[], Options],
    choose: Callable[[Options], None],
    backups: Backups,
) -> None:
    def switch(name: str) -> Element:
        box = make("input", type="checkbox", id=f"option-{name}", checked=getattr(options(), name))
        frame.on("change", box, lambda: change(**{name: box.checked}))
        return make("label", box, _SWITCHES[name], class_="switch")

    def change(**values: Any) -> None:
        choose(replace(options(), **values))

    theme = make("select", *option_list(_THEMES, options().theme), id="option-theme")
    frame.on("change", theme, lambda: change(theme=theme.value))
    section = backups.section(frame, lambda: show_options(frame, options, choose, backups))
    frame.show("Options", make("div", *map(switch, _SWITCHES)), labelled("Theme", theme), *section)
