"""Notes that no rule reads: a colour on a cell, and a link that says "one of these two"."""

import re
from typing import NamedTuple

from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.naming import cell_name
from tapa_engine.marking.strokes import Point, Tool, cell_at, line
from tapa_engine.words.say import Say, Text

COLOUR, LINK = Tool("colour", Say("play.colour"), "k"), Tool("link", Say("play.link"), "l")
COLOUR_NAMES = (Say("play.yellow"), Say("play.blue"), Say("play.pink"))


class Note(NamedTuple):
    kind: str
    """`c` for a colour, and `l` for a link."""
    cell: int
    """Counted in reading order."""
    other: int
    """The number of the colour, or the later cell of the link."""


Notes = frozenset[Note]


def write_notes(notes: Notes) -> str:
    return "".join(f"{kind}{cell}.{other}" for kind, cell, other in sorted(notes))


def read_notes(text: str) -> Notes:
    found = re.findall(r"([cl])([0-9]{1,6})\.([0-9]{1,6})", text)
    return frozenset(Note(kind, int(cell), int(other)) for kind, cell, other in found)


def all_fit(notes: Notes, grid: Grid) -> bool:
    area = grid.rows * grid.cols
    limits = {"c": len(COLOUR_NAMES), "l": area}
    return all(cell < area and other < limits[kind] for kind, cell, other in notes)


def coloured(notes: Notes, grid: Grid) -> list[Bitboard]:
    """The cells of each colour."""
    return [
        grid.mask(divmod(n.cell, grid.cols) for n in notes if (n.kind, n.other) == ("c", colour))
        for colour in range(len(COLOUR_NAMES))
    ]


def links(notes: Notes, grid: Grid) -> list[tuple[Cell, Cell]]:
    pairs = (note[1:] for note in sorted(notes) if note.kind == "l")
    return [(divmod(first, grid.cols), divmod(second, grid.cols)) for first, second in pairs]


def noted_cells(notes: Notes, grid: Grid) -> set[Cell]:
    ends = {cell for link in links(notes, grid) for cell in link}
    return ends | {divmod(note.cell, grid.cols) for note in notes}


def spoken_notes(notes: Notes, grid: Grid, cell: Cell) -> list[Text]:
    """What a screen reader says of a cell's notes."""
    here = "c", cell[0] * grid.cols + cell[1]
    partners = (end for link in links(notes, grid) if cell in link for end in link if end != cell)
    colours = (COLOUR_NAMES[note.other] for note in notes if note[:2] == here)
    return [*colours, *(Say("play.linked-to", cell=cell_name(partner)) for partner in partners)]


class NoteStroke:
    """A tap gives a cell its next colour, and a drag spreads that. A link joins a drag's ends."""

    def __init__(self, grid: Grid, notes: Notes, tool: Tool, start: Cell | None = None) -> None:
        """A link may `start` at a cell that was tapped before."""
        self.notes = self._before = notes
        self.start, self.end = start, start
        self._grid, self._tool = grid, tool

    def reach(self, point: Point) -> None:
        end = self._grid.nearest(cell_at(point))
        self.start = self.start or end
        first, last = self._number(self.start), self._number(end)
        if self._tool is LINK:
            link = {Note("l", min(first, last), max(first, last))} if first != last else set()
            self.notes = self._before ^ link
        else:
            colour = 1 + max((n.other for n in self._before if n[:2] == ("c", first)), default=-1)
            cells = set(map(self._number, line(self.end or end, end)))
            self.notes -= {note for note in self.notes if note.kind == "c" and note.cell in cells}
            self.notes |= {Note("c", cell, colour) for cell in cells if colour < len(COLOUR_NAMES)}
        self.end = end

    def _number(self, cell: Cell) -> int:
        return cell[0] * self._grid.cols + cell[1]
