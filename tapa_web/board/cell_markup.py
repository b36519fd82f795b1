"""The HTML of a puzzle's cells, and what a screen reader says of each."""

from html import escape

from tapa_engine.board.grid import Cell
from tapa_engine.board.naming import clue_words
from tapa_engine.board.puzzle import Marks, Place
from tapa_engine.drawing.furniture import OVERHANG
from tapa_engine.genre import Problem
from tapa_engine.notation.glyphs import CELL, clue_glyph
from tapa_engine.words.say import Say, Text, Within, phrases
from tapa_web.platform.dom import words

_CORNERS = {"top-left": (1, 1), "top-right": (1, 0), "bottom-left": (0, 1), "bottom-right": (0, 0)}


class CellMarkup:
    def __init__(self, problem: Problem) -> None:
        puzzle = problem.puzzle
        self._marking, self._notation = problem.marking, problem.genre.notation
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
        if self.takes_marks(bit):
            attributes += ' data-mark="blank"'
        drawing = ""
        if bit & self.clued:
            attributes += ' data-status="plain"'
            if bit & marking.given.on:
                attributes += ' class="given"'
            glyph = clue_glyph(self._clues[cell], notation.place, notation.frame)
            drawing = f'<svg viewBox="0 0 {CELL} {CELL}" aria-hidden="true">{glyph}</svg>'
        label = escape(self.label(cell, marking.spoken(Marks(), bit)))
        return (
            f'<div role="gridcell" tabindex="-1" {attributes} aria-label="{label}">{drawing}</div>'
        )

    def label(self, cell: Cell, *states: Text) -> str:
        row, col = cell
        room = Say("page.cell.room", number=self._rooms[cell]) if self._rooms else ""
        clues = (
            Say(f"page.cell.{kind}", clue=clue_words(self._clues[at]))
            for kind, at in self._clue_places(row, col).items()
            if at in self._clues
        )
        place = Say("page.cell.place", row=row + 1, column=col + 1)
        return words(Within(phrases(place, room, *clues, *states), self._marking.puzzle.genre))

    def _clue_places(self, row: int, col: int) -> dict[str, Cell]:
        """Where the clues that are about a cell may stand, by the entry that tells of each."""
        match self._notation.place:
            case Place.POINT:
                return {name: (row - up, col - left) for name, (up, left) in _CORNERS.items()}
            case Place.MARGIN:
                return {"row-total": (row, -1), "column-total": (-1, col)}
            case Place.ROOM:
                return {"room-total": (row, col)}
        return {"clue": (row, col)}
