"""Opening a puzzle from pasted text or a file."""

from collections.abc import Callable

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import MAX_TEXT, UnnamedGridError
from tapa_engine.genre import Genre
from tapa_engine.registry import Registry
from tapa_web.dialogs.frame import Frame, chosen_text, labelled, row
from tapa_web.platform.dom import make, option_list


def show_open(
    frame: Frame,
    genres: Registry,
    genre: Genre,
    open_text: Callable[[str, str], None],
    identify: Callable[[str, Callable[..., object]], None],
) -> None:
    box = make("textarea", rows=7, spellcheck="false", autocapitalize="off", wrap="off")
    names = {key: genres.name_of(key) for key in sorted(genres.names, key=genres.name_of)}
    assumed, chooser = make("select", *option_list(names, genre.id)), make("input", type="file")

    def attempt(text: str, preface: str = "") -> None:
        try:
            open_text(text, assumed.value)
        except PuzzleError as error:
            complaint = f"{preface}{error}"
            frame.tell(complaint)
            if isinstance(error, UnnamedGridError):
                identify(text, lambda more, *offers: frame.tell(f"{complaint} {more}", *offers))

    async def open_file() -> None:
        if chooser.files.length:
            preface = f"{chooser.files.item(0).name} did not open. "
            try:
                attempt(await chosen_text(chooser, MAX_TEXT), preface)
            except PuzzleError as error:
                frame.tell(f"{preface}{error}")

    frame.show(
        "Open a puzzle",
        labelled("Paste a link, a pzprv3 file, or a grid of clues with - for an empty cell", box),
        row(
            labelled("Rule set, if the grid names none", assumed),
            frame.button("Open puzzle", lambda: attempt(box.value), class_="primary"),
        ),
        labelled("Or choose a file", frame.on("change", chooser, lambda: frame.start(open_file()))),
    )
    box.focus()
