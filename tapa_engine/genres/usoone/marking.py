"""Shading, with a note on each clue for whether it lies."""

from tapa_engine.board.grid import Bit, Cell, bits
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.marking.shading import DOT, SHADE, Shading
from tapa_engine.marking.strokes import Point, Stroke, Tool, cell_at
from tapa_engine.notation.glyphs import at_cell, glyph
from tapa_engine.words.say import Say, Text


class LiarNotes(Shading):
    """Shading whose notes lie in the second layer, where on is a liar and off is a true clue."""

    how = Say("usoone.how")

    def __init__(self, puzzle: Puzzle, given: Marks) -> None:
        super().__init__(puzzle, given)
        self.clues = self.grid.mask(puzzle.numbers)
        self.notes = self.clues << self.grid.layer_size

    def stroke(self, marks: Marks, tool: Tool) -> Stroke:
        return _NoteOrPaint(self, marks, tool)

    def put(self, marks: Marks, bit: Bit, tool: Tool | None) -> Marks:
        if not bit & self.clues:
            return super().put(marks, bit, tool)
        note = bit << self.grid.layer_size
        on, off = marks.on & ~note, marks.off & ~note
        if tool is SHADE:
            on |= note
        elif tool is DOT:
            off |= note
        return Marks(on, off)

    def figures(self, marks: Marks, solved: bool) -> str:
        grid = self.grid
        return "".join(
            at_cell(grid.cell(bit), glyph(shape), "note")
            for mask, shape in zip(marks, ("liar", "ring"), strict=True)
            for bit in bits(mask & self.notes)
        )

    def spoken(self, marks: Marks, bit: Bit) -> Text:
        note = bit << self.grid.layer_size
        if marks.on & note:
            return Say("usoone.spoken.liar")
        if marks.off & note:
            return Say("usoone.spoken.true")
        return super().spoken(marks, bit)


class _NoteOrPaint:
    """A tap on a clue toggles its note. A drag passes over clues, as in any other genre."""

    def __init__(self, marking: LiarNotes, marks: Marks, tool: Tool) -> None:
        self._marking, self._before, self._tool = marking, marks, tool
        self._brush = Shading.stroke(marking, marks, tool)
        self._cells: set[Cell] = set()
        self.marks = marks

    def reach(self, point: Point) -> None:
        marking, tool, cell = self._marking, self._tool, cell_at(point)
        self._brush.reach(point)
        self._cells.add(cell)
        self.marks = self._brush.marks
        if len(self._cells) == 1 and (bit := marking.grid.bit(*cell) & marking.clues):
            noted = marking.has(self._before, bit << marking.grid.layer_size, tool)
            self.marks = marking.put(self._before, bit, None if noted else tool)
