"""Links to the puzzle on the board, and files of it."""

from collections.abc import Callable

from js import Element

from tapa_engine.board.puzzle import Marks
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.grid_text import write_grid_text
from tapa_engine.formats.links import link_query
from tapa_engine.formats.pzprv3 import write_pzprv3
from tapa_engine.genre import Problem
from tapa_engine.render.svg import board_svg
from tapa_web.dialogs.frame import Frame, labelled, row
from tapa_web.platform.browser import Browser
from tapa_web.platform.dom import make


def show_share(
    frame: Frame, browser: Browser, problem: Problem, marks: Marks, complain: Callable[[str], None]
) -> None:
    try:
        query = link_query(problem)
    except PuzzleError as error:
        complain(str(error))
        return
    notation, grid = problem.genre.notation, problem.grid
    links = {"This site": browser.address(query)}
    if notation.host:
        links[notation.host.split("/")[2]] = f"{notation.host}?{query}"
    name = f"{problem.genre.id}-{grid.rows}x{grid.cols}"

    def copying(label: str, text: str, **attributes: object) -> Element:
        return frame.button(label, lambda: browser.copy(text, frame.tell), **attributes)

    def saving(
        label: str, ending: str, write: Callable[[Problem, Marks], str], kind: str
    ) -> Element:
        return frame.button(
            label, lambda: browser.download(name + ending, write(problem, marks), kind)
        )

    fields = (
        row(
            labelled(site, make("input", value=link, readonly=True)),
            copying("Copy", link, aria_label=f"Copy the link for {site}"),
        )
        for site, link in links.items()
    )
    files = [saving("Save as SVG", ".svg", board_svg, "image/svg+xml")]
    if notation.host:
        files.append(saving("Save as pzprv3", ".txt", write_pzprv3, "text/plain"))
    frame.show(
        "Share",
        *fields,
        row(copying("Copy as text", write_grid_text(problem)), *files),
        make("p", "Links and text hold the clues only. Files hold your marks too.", class_="quiet"),
    )
