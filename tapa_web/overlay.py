"""The drawing that lies over the cells: borders, clues outside cells, figures, and the pivot."""

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.drawing.furniture import OVERHANG, borders, drawn_at
from tapa_engine.genre import find_genre
from tapa_engine.glyphs import CELL, at_cell, clue_glyph
from tapa_web.dom import Element, by_id

_HALO = '<circle class="halo" cx="20" cy="20" r="15"/>'


class Overlay:
    def __init__(self) -> None:
        self._drawn: dict[str, str] = {}
        self._order: dict[Cell, int] = {}

    def show(self, puzzle: Puzzle) -> None:
        notation, stage = find_genre(puzzle.genre).notation, by_id("stage")
        self.place = notation.place
        before, after = OVERHANG.get(self.place, (0, 0))
        stage.style.setProperty("--before", str(before))
        stage.style.setProperty("--after", str(after))
        by_id("overlay").setAttribute("viewBox", f"0 0 {puzzle.cols * CELL} {puzzle.rows * CELL}")
        by_id("borders").setAttribute("d", borders(puzzle.grid, puzzle.walls))
        outside = puzzle.clues if self.place in OVERHANG else ()
        self._order = {cell: number for number, (cell, _) in enumerate(outside)}
        by_id("outer-clues").innerHTML = "".join(
            at_cell(
                drawn_at(cell, self.place), _HALO + clue_glyph(clue, self.place, notation.frame)
            )
            for cell, clue in outside
        )
        for layer in ("figures", "preview", "spot"):
            self.draw(layer, "")
        self._show_pivot(puzzle)

    def clue(self, position: Cell) -> Element:
        return by_id("outer-clues").children.item(self._order[position])

    def draw(self, layer: str, drawing: str) -> None:
        """The drawing is the engine's own, with nothing from the user in it."""
        if self._drawn.get(layer, "") != drawing:
            self._drawn[layer] = by_id(layer).innerHTML = drawing

    def point_at(self, position: Cell | None) -> None:
        """The editor's cursor, while it stands outside the cells."""
        self.draw("spot", at_cell(drawn_at(position, self.place), _HALO) if position else "")

    def _show_pivot(self, puzzle: Puzzle) -> None:
        pivot, (column, in_middle) = by_id("pivot"), divmod(puzzle.pivot, 2)
        pivot.hidden = not puzzle.pivot
        pivot.style.setProperty("--pivot", str(puzzle.pivot))
        place = f"under column {column + 1}" if in_middle else f"after column {column}"
        pivot.setAttribute("aria-label", f"Pivot {place}")
