"""Options."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from js import Element

from tapa_engine.storage.options import Options
from tapa_engine.words.catalogues import LANGUAGES
from tapa_engine.words.say import Say, Text
from tapa_web.dialogs.backups import Backups
from tapa_web.dialogs.frame import Frame, labelled
from tapa_web.platform.dom import make, option_list

_SWITCHES = (
    *("timer", "colour_pieces", "flag_pools", "clue_colours", "cycle"),
    *("automatic_dots", "notes", "equal_numbers", "nudge"),
)
_THEMES = {name: Say(f"page.theme.{name}") for name in ("system", "light", "dark")}


def show_options(
    frame: Frame,
    options: Callable[[], Options],
    choose: Callable[[Options], None],
    backups: Backups,
) -> None:
    def switch(name: str) -> Element:
        box = make("input", type="checkbox", id=f"option-{name}", checked=getattr(options(), name))
        frame.on("change", box, lambda: change(**{name: box.checked}))
        return make("label", box, Say(f"page.option.{name.replace('_', '-')}"), class_="switch")

    def change(**values: Any) -> None:
        choose(replace(options(), **values))

    theme = make("select", *option_list(_THEMES, options().theme), id="option-theme")
    frame.on("change", theme, lambda: change(theme=theme.value))
    languages: dict[str, Text] = {"": Say("page.the-browsers"), **LANGUAGES}
    language = make("select", *option_list(languages, options().language), id="option-language")
    frame.on("change", language, lambda: change(language=language.value))
    section = backups.section(frame, lambda: show_options(frame, options, choose, backups))
    frame.show(
        Say("page.options"),
        labelled(Say("page.language"), language),
        make("div", *map(switch, _SWITCHES)),
        labelled(Say("page.option.theme"), theme),
        *section,
    )
