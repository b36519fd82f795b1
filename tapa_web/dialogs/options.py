"""Options."""

from typing import TYPE_CHECKING

from tapa_web.dialogs import backups
from tapa_web.dialogs.dialog import labelled, open_dialog
from tapa_web.dom import by_id, make

if TYPE_CHECKING:
    from tapa_web.app import App

_SWITCHES = {
    "timer": "Show the timer",
    "colour_pieces": "Colour each separate piece of wall",
    "flag_pools": "Flag pools as they form",
}
_THEMES = {"system": "As the device", "light": "Light", "dark": "Dark"}


def show(app: "App") -> None:
    options = app.options

    def changed() -> None:
        options.theme = by_id("option-theme").value
        for name in _SWITCHES:
            setattr(options, name, by_id(f"option-{name}").checked)
        options.save(app.store)
        app.apply_options()

    app.actions["option"] = changed
    switches = (
        make(
            "label",
            make(
                "input",
                type="checkbox",
                id=f"option-{name}",
                checked=getattr(options, name),
                data_change="option",
            ),
            label,
            class_="switch",
        )
        for name, label in _SWITCHES.items()
    )
    themes = (
        make("option", label, value=name, selected=name == options.theme)
        for name, label in _THEMES.items()
    )
    theme = make("select", *themes, id="option-theme", data_change="option")
    open_dialog("Options", make("div", *switches), labelled("Theme", theme), *backups.section(app))
