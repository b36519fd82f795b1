"""Export and import of all the player's data, as a section of Options."""

from typing import TYPE_CHECKING

from pyodide.ffi import JsException

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import decode
from tapa_engine.play import backup
from tapa_engine.play.options import Options
from tapa_web import sharing
from tapa_web.clock import now, today
from tapa_web.dialogs.dialog import labelled, row, tell
from tapa_web.dom import Element, button, make
from tapa_web.slices import Latest, in_slices

if TYPE_CHECKING:
    from tapa_web.app import App

_working = Latest()


def section(app: "App") -> list[Element]:
    chooser = make("input", type="file", accept=".json,application/json", data_change="import")

    async def export() -> None:
        app.shelf.save(app.game, now())
        text = await in_slices(backup.export(app.store))
        sharing.download(f"tapa-backup-{today()}.json", text, "application/json")

    async def merge() -> None:
        if not chooser.files.length:
            return
        file = chooser.files.item(0)
        try:
            contents = await file.slice(0, backup.MAX_BACKUP + 1).arrayBuffer()
            text = decode(contents.to_bytes(), backup.MAX_BACKUP).lstrip("\ufeff")
            report = await in_slices(backup.merge(app.store, text))
        except (PuzzleError, JsException) as error:
            tell(f"{file.name} was not imported, and nothing has changed. {error}")
        else:
            vars(app.options).update(vars(Options.load(app.store)))
            app.apply_options()
            app.catch_up()
            unsaved = " Storage could not take them all, so keep the file."
            tell(report + unsaved * (not app.store.all_saved))
        chooser.value = ""

    app.actions |= {
        "export": lambda: _working.start(export()),
        "import": lambda: _working.start(merge()),
    }
    return [
        make("h3", "Your data"),
        make("p", "Games, results and drafts are kept in this browser. An import adds to them."),
        row(button("Export all data", "export")),
        labelled("Import a backup", chooser),
        make(
            "p", make("a", "Licences of the bundled software", href="licences.txt", target="_blank")
        ),
    ]
