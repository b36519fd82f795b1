"""The drawing that lies over the cells: borders, clues outside cells, and figures."""

from collections.abc import Mapping

from js import Element

from tapa_engine.board.grid import Cell
from tapa_engine.drawing.furniture import OVERHANG, borders, drawn_at, drawn_totals, margins
from tapa_engine.genre import Problem
from tapa_engine.notation.glyphs import CELL, at_cell, clue_glyph, outline, through
from tapa_engine.rules.feedback import Total
from tapa_web.platform.dom import by_id, words

_HALO = '<circle class="halo" cx="20" cy="20" r="15"/>'
_LINK_END = '<circle cx="20" cy="20" r="3.5"/>'


class Overlay:
    def __init__(self) -> None:
        self._drawn: dict[str, str] = {}
        self._order: dict[Cell, int] = {}

    def show(self, problem: Problem) -> None:
        puzzle, notation, stage = problem.puzzle, problem.genre.notation, by_id("stage")
        self.place = notation.place
        for side, cells in margins(problem).items():
            stage.style.setProperty(f"--{side}", str(cells))
        for name in ("overlay", "ornament"):
            by_id(name).setAttribute("viewBox", f"0 0 {puzzle.cols * CELL} {puzzle.rows * CELL}")
        by_id("borders").setAttribute("d", borders(puzzle.grid, puzzle.walls))
        outside = puzzle.clues if self.place in OVERHANG else ()
        self._order = {cell: number for number, (cell, _) in enumerate(outside)}
        by_id("outer-clues").innerHTML = "".join(
            at_cell(
                drawn_at(cell, self.place), _HALO + clue_glyph(clue, self.place, notation.frame)
            )
            for cell, clue in outside
        )
        ornament = notation.ornament(puzzle)
        self.draw("ornament", ornament.drawing if ornament else "")
        by_id("ornament").setAttribute("aria-label", words(ornament.spoken) if ornament else "")

    def clue(self, position: Cell) -> Element:
        return by_id("outer-clues").children.item(self._order[position])

    def draw(self, part: str, drawing: str) -> None:
        """The drawing is the engine's own, with nothing from the user in it."""
        if self._drawn.get(part, "") != drawing:
            self._drawn[part] = by_id(part).innerHTML = drawing

    def show_links(self, links: list[tuple[Cell, Cell]]) -> None:
        ends = (at_cell(cell, _LINK_END) for link in links for cell in link)
        self.draw("links", "".join([*(outline(through(link)) for link in links), *ends]))

    def show_totals(self, totals: Mapping[Cell, Total]) -> None:
        self.draw("totals", drawn_totals(totals))

    def point_at(self, position: Cell | None) -> None:
        """The editor's cursor, while it stands outside the cells."""
        self.draw("spot", at_cell(drawn_at(position, self.place), _HALO) if position else "")
