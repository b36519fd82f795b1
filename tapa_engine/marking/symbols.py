"""Answers in which a cell holds one of several symbols, chosen from a palette."""

from collections.abc import Mapping

from tapa_engine.board.grid import Bit, Bitboard, Cell, bits, union
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.marking.choices import ChoiceMarking
from tapa_engine.marking.strokes import Tool
from tapa_engine.notation.glyphs import at_cell, glyph, struck_out
from tapa_engine.rules.placements.symbols import Symbols
from tapa_engine.words.say import Say

NOTE = Tool("note", Say("marking.note"), "fn")
EMPTY = Tool("dot", Say("marking.empty"), "xde")


class Palette(ChoiceMarking):
    """The tools and the signs are in the order of the rule's symbols."""

    how = Say("marking.how.palette")
    rule: Symbols
    rule_type: type[Symbols]

    def __init__(self, puzzle: Puzzle, given: Marks) -> None:
        super().__init__(puzzle, given, self.rule_type(puzzle))
        # A ? is known to be filled, and still needs its symbol.
        self.playable = self.grid.cells & ~self.rule.cover(given.on & self.rule.layers)

    def has(self, marks: Marks, bit: Bit, tool: Tool) -> bool:
        if tool is NOTE and marks.on & self.rule.covering(bit):
            return False
        return super().has(marks, self._option(bit, tool) or bit, tool)

    def put(self, marks: Marks, bit: Bit, tool: Tool | None) -> Marks:
        if not bit & self.playable:
            return marks
        option = self._option(bit, tool)
        marks = super().put(marks, bit, tool)
        return self.chosen(marks, option) if option else marks

    def figures(self, marks: Marks, solved: bool) -> str:
        grid, rule = self.grid, self.rule
        entered = marks.on & rule.layers & ~self.given.on
        unknown = marks.on & grid.cells & ~rule.cover(marks.on & rule.layers) & ~self.given.on
        drawings = [at_cell(grid.cell(bit), self._glyph(bit), "entered") for bit in bits(entered)]
        drawings += (at_cell(cell, glyph("note"), "entered") for cell in grid.cells_of(unknown))
        for bit in bits(self.ruled_out(marks)):
            corner = struck_out(self._glyph(bit), *divmod(rule.layer_of(bit) - 1, 2))
            drawings.append(at_cell(grid.cell(bit), corner, "count"))
        return "".join(drawings)

    def to_signs(self, answer: Bitboard) -> dict[Cell, str]:
        rule = self.rule
        return {
            self.grid.cell(b): self.signs[rule.layer_of(b) - 1] for b in bits(answer & rule.layers)
        }

    def from_signs(self, signs: Mapping[Cell, str]) -> Bitboard:
        shifts = dict(zip(self.signs, self.rule.shifts, strict=True))
        return self.grid.mask(signs) | union(
            self.grid.bit(*cell) << shifts[sign] for cell, sign in signs.items()
        )

    def _option(self, bit: Bit, tool: Tool | None) -> int:
        return bit << self.rule.shifts[self.tools.index(tool)] if tool in self.tools[:-2] else 0

    def _glyph(self, option: Bit) -> str:
        return glyph(str(self.rule.symbols[self.rule.layer_of(option) - 1]))
