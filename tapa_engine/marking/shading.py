"""An answer that is shading. Every other kind of answer starts from this one."""

from collections.abc import Mapping, Sequence

from tapa_engine.board.directions import away
from tapa_engine.board.grid import Bit, Bitboard, Cell
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.marking.strokes import Brush, Point, Stroke, Tool, cell_at, centre
from tapa_engine.words.say import Say, Text

SHADE = Tool("shade", Say("marking.shade"), "s1")
DOT = Tool("dot", Say("marking.dot"), "xde2")


class Shading:
    tools: tuple[Tool, ...] = (SHADE, DOT)
    """The last is what a right click places."""
    look = "wall"
    """How a shaded cell is drawn: as "wall", "circle" or "note"."""
    how: Text = Say("marking.how")
    """How to use its tools, for How to play."""
    missed: Text = ""
    """Why a drag with the first tool has changed nothing."""
    spoken_shading = Say("marking.spoken.shaded")
    signs = "#"
    """What the text of an answer may hold, besides a `.` for an empty cell."""
    notes = 0
    """Bits that the player may set and that the rules never see."""

    def __init__(self, puzzle: Puzzle, given: Marks) -> None:
        self.puzzle = puzzle
        self.grid = puzzle.grid
        self.given = given
        self.playable = self.grid.cells & ~(given.on | given.off)

    def stroke(self, marks: Marks, tool: Tool) -> Stroke:
        return Brush(self, marks, tool)

    def is_gesture(self, tool: Tool) -> bool:
        """Whether a drag with it is judged by its two ends alone."""
        return False

    @property
    def can_cycle(self) -> bool:
        """Whether taps can go round its marks: there are two, and neither is a gesture."""
        return len(self.tools) == 2 and not self.is_gesture(self.tools[0])

    def why_unchanged(self, path: Sequence[Point], tool: Tool) -> Text:
        """Why a stroke along a path has done nothing, if the player may wonder."""
        if self.missed and tool is self.tools[0]:
            return self.missed
        bit = self.grid.bit(*self.grid.nearest(cell_at(path[0])))
        return "" if self.takes(bit, tool) else self.refusal(bit)

    def takes(self, bit: Bit, tool: Tool) -> bool:
        return bool(bit & self.playable)

    def refusal(self, bit: Bit) -> Text:
        """Why a cell takes no mark."""
        if bit & self.given.on:
            return Say("marking.is-given")
        return Say("marking.holds-a-clue")

    def has(self, marks: Marks, bit: Bit, tool: Tool) -> bool:
        return bool(bit & (marks.off if tool is self.tools[-1] else marks.on))

    def put(self, marks: Marks, bit: Bit, tool: Tool | None) -> Marks:
        """The marks with a tool's mark on one cell, or with that cell cleared."""
        cells = self.tied_to(bit) & self.playable
        on, off = marks.on & ~cells, marks.off & ~cells
        if tool is None:
            return Marks(on, off)
        return Marks(on, off | cells) if tool is self.tools[-1] else Marks(on | cells, off)

    def tied_to(self, bit: Bit) -> Bitboard:
        """The cells that take a mark together."""
        return bit

    def figures(self, marks: Marks, solved: bool) -> str:
        """SVG for whatever is drawn over the cells. The marks include the givens."""
        return ""

    def noted(self, marks: Marks) -> Bitboard:
        """The cells to tint as holding something that is not known yet."""
        return 0

    def swipe(self, cell: Cell, direction: str) -> list[Point]:
        """The drag that Shift and an arrow key stand for."""
        return [centre(cell), centre(away(cell, direction))]

    def tints(self, marks: Marks) -> Mapping[int, int]:
        """Shaded cells that are drawn in another ink, by its number."""
        return {}

    def spoken(self, marks: Marks, bit: Bit) -> Text:
        """What a screen reader says of a cell's mark."""
        if not bit & self.playable:
            return ""
        if marks.on & bit:
            return self.spoken_shading
        return Say("marking.spoken.dot" if marks.off & bit else "marking.spoken.blank")

    def to_signs(self, answer: Bitboard) -> dict[Cell, str]:
        return dict.fromkeys(self.grid.cells_of(answer), "#")

    def from_signs(self, signs: Mapping[Cell, str]) -> Bitboard:
        return self.grid.mask(signs)
