"""Enter a puzzle: from a picture, or by typing."""

from collections.abc import Callable
from functools import partial

from js import Blob, Element
from pyodide.ffi import JsException
from pyscript import window

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.transcripts import Transcript
from tapa_engine.genre import Genre
from tapa_engine.registry import Registry
from tapa_engine.session.background.worker import Worker
from tapa_engine.session.entering.entering import Entering
from tapa_engine.words.say import Say, Text
from tapa_web.dialogs.frame import Frame, genre_chooser, labelled, row
from tapa_web.pictures.corners import corner_picker
from tapa_web.pictures.decoding import decoded
from tapa_web.pictures.job import READER, Corners, Picture, ReadPicture
from tapa_web.platform.dom import file_address, language, make

USUAL_SIDE = 10


class EnterDialog:
    def __init__(
        self,
        frame: Frame,
        genres: Registry,
        genre: Genre,
        entering: Entering,
        worker: Worker,
        reopen: Callable[[], None],
    ) -> None:
        """`reopen` brings this dialog back after it has closed."""
        self._frame, self._genres, self._genre = frame, genres, genre
        self._entering, self._worker, self._reopen = entering, worker, reopen

    def show(self) -> None:
        frame, chooser = self._frame, make("input", type="file", accept="image/*")
        rule_set = genre_chooser(self._genres, self._genre.id)
        rows, cols = (make("input", type="number", min=1, max=100, value=USUAL_SIDE) for _ in "rc")

        def chosen() -> None:
            if chooser.files.length:
                self.read(chooser.files.item(0))
                chooser.value = ""

        def start() -> None:
            if not (rows.value.isdecimal() and cols.value.isdecimal()):
                raise PuzzleError(Say("editor.sides-are-numbers"))
            self._entering.start(
                self._genres.find(rule_set.value), int(rows.value), int(cols.value)
            )

        kept = (
            frame.button(
                Say("page.go-on-with", kind=draft.problem.kind), partial(self._entering.open, name)
            )
            for name, draft in self._entering.kept().items()
        )
        frame.show(
            Say("page.enter-a-puzzle"),
            make("h3", Say("page.from-a-picture")),
            labelled(Say("page.choose-a-picture"), frame.on("change", chooser, chosen)),
            make("p", Say("page.about-pictures"), class_="quiet"),
            make("h3", Say("page.by-typing")),
            labelled(Say("page.rule-set"), rule_set),
            row(
                labelled(Say("page.rows"), rows),
                labelled(Say("page.columns"), cols),
                frame.button(Say("page.start-typing"), start, class_="primary"),
            ),
            row(*kept),
        )

    def read(self, file: Blob) -> None:
        async def work() -> None:
            try:
                canvas, picture = await decoded(file)
            except PuzzleError as error:
                self._frame.tell(error.said)
            else:
                await self._ask_the_worker(canvas, picture, None, None)

        self._frame.tell(Say("page.reading-the-picture"))
        self._frame.start(work())

    async def _ask_the_worker(
        self, canvas: Element, picture: Picture, corners: Corners | None, named: str | None
    ) -> None:
        frame, filling = self._frame, self._frame.fillings

        def is_awaited() -> bool:
            return frame.is_open and frame.fillings == filling

        def done(result: tuple[Transcript, Corners]) -> None:
            def adjust() -> None:
                self._reopen()
                self._show_corners(canvas, picture, result[1], named)

            if is_awaited():
                self._entering.take(result[0], (Say("page.move-the-corners"), adjust))

        def failed(cause: Text) -> None:
            if is_awaited():
                self._show_corners(canvas, picture, corners, named)
                frame.tell(cause)

        self._worker.cancel("picture")
        frame.tell(Say("page.loading-the-reader"))
        if reader := await _fetched(file_address(READER)):
            job = ReadPicture(reader, picture, corners, named, self._genre.id, language())
            self._worker.start("picture", job, done, failed)
            frame.tell(Say("page.reading-the-picture"))
        else:
            failed(Say("page.reader-not-loaded"))

    def _show_corners(
        self, canvas: Element, picture: Picture, corners: Corners | None, named: str | None
    ) -> None:
        frame, picker, rule_set = self._frame, corner_picker(), genre_chooser(self._genres, "")
        rule_set.prepend(make("option", Say("page.any-rule-set"), value=""))
        rule_set.value = named or ""
        picker.show(canvas, corners)

        def again() -> None:
            frame.start(
                self._ask_the_worker(canvas, picture, picker.corners, rule_set.value or None)
            )

        frame.show(
            Say("page.enter-a-puzzle"),
            make("p", Say("page.about-corners")),
            row(
                frame.button(Say("page.read-again"), again, class_="primary"),
                frame.button(Say("page.type-it-instead"), self.show),
            ),
            picker.element,
            labelled(Say("page.rule-set"), rule_set),
        )


async def _fetched(address: str) -> bytes:
    try:
        response = await window.fetch(address)
        return (await response.arrayBuffer()).to_bytes() if response.ok else b""
    except JsException:
        return b""
