"""Export and import of all the player's data, as a section of Options."""

from collections.abc import Callable
from typing import NamedTuple

from js import Element

from tapa_engine.errors import PuzzleError
from tapa_engine.registry import Registry
from tapa_engine.storage import backup
from tapa_engine.storage.store import RetryingStore
from tapa_web.dialogs.frame import Frame, chosen_text, labelled, row
from tapa_web.platform.browser import Browser
from tapa_web.platform.dom import make
from tapa_web.platform.pump import in_slices


class Backups(NamedTuple):
    browser: Browser
    store: RetryingStore
    genres: Registry
    save: Callable[[], None]
    imported: Callable[[], None]

    def section(self, frame: Frame, redraw: Callable[[], None]) -> list[Element]:
        chooser = make("input", type="file", accept=".json,application/json", id="backup")
        frame.on("change", chooser, lambda: frame.start(self._merge(frame, chooser, redraw)))
        return [
            make("h3", "Your data"),
            make(
                "p",
                "Games, results and drafts are kept in this browser. Some browsers clear them "
                "after a week without a visit, unless the game is installed, so export now and "
                "then. An import adds to them.",
            ),
            make(
                "p",
                "On an iPhone or iPad, an installed game starts with none of them. Export before "
                "you add it to the Home Screen, and import the file there.",
            ),
            row(frame.button("Export all data", lambda: frame.start(self._export()))),
            labelled("Import a backup", chooser),
            make(
                "p",
                make("a", "Licences of the bundled software", href="licences.txt", target="_blank"),
            ),
        ]

    async def _export(self) -> None:
        self.save()
        text = await in_slices(backup.export(self.store, self.genres))
        self.browser.download(
            f"tapa-backup-{self.browser.now().date()}.json", text, "application/json"
        )

    async def _merge(self, frame: Frame, chooser: Element, redraw: Callable[[], None]) -> None:
        if not chooser.files.length:
            return
        name = chooser.files.item(0).name
        try:
            text = (await chosen_text(chooser, backup.MAX_BACKUP)).lstrip("\ufeff")
            report = await in_slices(backup.merge(self.store, self.genres, text))
        except PuzzleError as error:
            frame.tell(f"{name} was not imported, and nothing has changed. {error}")
            return
        self.imported()
        redraw()
        if self.store.refusal:
            report += " Storage could not take it all, so keep the file."
        frame.tell(report)
