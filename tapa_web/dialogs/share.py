"""Links to the puzzle on the board, and files of it."""

from typing import TYPE_CHECKING

from tapa_engine.drawing.svg import board_svg
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.grid_text import write_grid_text
from tapa_engine.formats.links import write_link
from tapa_engine.formats.pzprv3 import write_pzprv3
from tapa_web.dialogs.dialog import labelled, open_dialog, row, tell
from tapa_web.dom import button, make
from tapa_web.sharing import address, copy, download

if TYPE_CHECKING:
    from tapa_web.app import App


def show(app: "App") -> None:
    puzzle, marks, genre = app.screen.puzzle, app.screen.marks, app.genre
    try:
        links = {"This site": address(puzzle)}
    except PuzzleError as error:
        app.status.say(str(error), tone="wrong")
        return
    if genre.on_puzz_link:
        links["puzz.link"] = write_link(puzzle)
    name = f"{genre.id}-{puzzle.rows}x{puzzle.cols}"
    app.actions |= {
        "copy": lambda text: copy(text, tell),
        "save-svg": lambda: download(f"{name}.svg", board_svg(puzzle, marks), "image/svg+xml"),
        "save-file": lambda: download(f"{name}.txt", write_pzprv3(puzzle, marks), "text/plain"),
    }
    fields = (
        row(
            labelled(site, make("input", value=link, readonly=True)),
            button("Copy", "copy", link, aria_label=f"Copy the link for {site}"),
        )
        for site, link in links.items()
    )
    files = [button("Save as pzprv3", "save-file")] if genre.has_pzprv3 else []
    open_dialog(
        "Share",
        *fields,
        row(
            button("Copy as text", "copy", write_grid_text(puzzle)),
            button("Save as SVG", "save-svg"),
            *files,
        ),
        make("p", "Links and text hold the clues only. Files hold your marks too.", class_="quiet"),
    )
