"""The HTML of a puzzle's cells, and what a screen reader says of each."""

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Marks, Place, clue_text
from tapa_engine.genre import Problem
from tapa_engine.notation.glyphs import CELL, clue_glyph
from tapa_engine.render.furniture import OVERHANG

_CORNERS = {"top left": (1, 1), "top right": (1, 0), "bottom left": (0, 1), "bottom right": (0, 0)}


class CellMarkup:
    def __init__(self, problem: Problem) -> None:
        puzzle, self._marking, self._notation = (
            problem.puzzle,
            problem.marking,
            problem.genre.notation,
        )
        self._clues = dict(puzzle.clues)
        self._rooms = {
            cell: number
            for number, room in enumerate(puzzle.rooms, 1)
            for cell in puzzle.grid.cells_of(room)
        }
        self.clues_outside = self._notation.place in OVERHANG
        wide = self._notation.arrows or self._notation.frame
        self.kind = "wide" if wide else self._notation.place.name.lower()
        self.clued = 0 if self.clues_outside else puzzle.clue_cells
        """The cells that hold a clue."""

    def takes_marks(self, bit: int) -> bool:
        return bool(bit & self._marking.playable or not bit & self.clued)

    def of(self, cell: Cell) -> str:
        marking, notation = self._marking, self._notation
        bit = marking.grid.bit(*cell)
        attributes = f'data-row="{cell[0]}" data-col="{cell[1]}"'
        attributes += ' data-mark="blank"' * self.takes_marks(bit)
        drawing = ""
        if bit & self.clued:
            attributes += ' data-status="plain"' + ' class="given"' * bool(bit & marking.given.on)
            glyph = clue_glyph(self._clues[cell], notation.place, notation.frame)
            drawing = f'<svg viewBox="0 0 {CELL} {CELL}" aria-hidden="true">{glyph}</svg>'
        label = self.label(cell, marking.spoken(Marks(), bit))
        return (
            f'<div role="gridcell" tabindex="-1" {attributes} aria-label="{label}">{drawing}</div>'
        )

    def label(self, cell: Cell, *states: str) -> str:
        row, col = cell
        room = f"room {self._rooms[cell]}" if self._rooms else ""
        clues = (
            wording.format(clue_text(self._clues[at]))
            for wording, at in self._clue_places(row, col).items()
            if at in self._clues
        )
        return ", ".join(filter(None, (f"Row {row + 1}, column {col + 1}", room, *clues, *states)))

    def _clue_places(self, row: int, col: int) -> dict[str, Cell]:
        match self._notation.place:
            case Place.POINT:
                corners = _CORNERS.items()
                return {f"{{}} at {name}": (row - up, col - left) for name, (up, left) in corners}
            case Place.MARGIN:
                return {"row total {}": (row, -1), "column total {}": (-1, col)}
            case Place.ROOM:
                return {"room total {}": (row, col)}
        return {"clue {}": (row, col)}
