"""Export and import of all the player's data, as a section of Options."""

from collections.abc import Callable
from typing import NamedTuple

from js import Element

from tapa_engine.errors import PuzzleError
from tapa_engine.registry import Registry
from tapa_engine.storage import backup
from tapa_engine.storage.store import RetryingStore
from tapa_engine.words.say import Say, sentences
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
            make("h3", Say("page.your-data")),
            make(
                "p",
                Say("page.where-data-is-kept"),
            ),
            make(
                "p",
                Say("page.data-on-an-iphone"),
            ),
            row(frame.button(Say("page.export"), lambda: frame.start(self._export()))),
            labelled(Say("page.import"), chooser),
            make(
                "p",
                make("a", Say("page.licences"), href="licences.txt", target="_blank"),
            ),
        ]

    async def _export(self) -> None:
        self.save()
        text = await in_slices(backup.export(self.store, self.genres))
        self.browser.download(f"tapa-backup-{self.browser.today()}.json", text, "application/json")

    async def _merge(self, frame: Frame, chooser: Element, redraw: Callable[[], None]) -> None:
        if not chooser.files.length:
            return
        name = chooser.files.item(0).name
        try:
            text = await chosen_text(chooser, backup.MAX_BACKUP)
            report = await in_slices(backup.merge(self.store, self.genres, text))
        except PuzzleError as error:
            frame.tell(sentences(Say("page.not-imported", name=name), error.said))
            return
        self.imported()
        redraw()
        frame.tell(sentences(report, Say("page.keep-the-file") if self.store.refusal else ""))
