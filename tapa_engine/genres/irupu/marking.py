"""Answers that are bars of three cells."""

from collections.abc import Mapping

from tapa_engine.board.directions import away
from tapa_engine.board.grid import Bitboard, Cell, bits
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.genres.irupu.bars import Bars
from tapa_engine.marking.choices import Gestures
from tapa_engine.marking.shading import DOT
from tapa_engine.marking.strokes import Point, Tool, cell_at, centre, heading
from tapa_engine.notation.glyphs import CELL, at_cell, glyph, on_wall, outline, small_cross, through
from tapa_engine.words.say import Say

SHORT_DRAG = 1.5
"""It is measured in cells."""


class Barring(Gestures):
    tools = (Tool("bar", Say("irupu.bar"), "s1"), DOT)
    how = Say("irupu.how")
    missed = Say("irupu.missed")
    signs = "hv"

    def __init__(self, puzzle: Puzzle, given: Marks) -> None:
        super().__init__(puzzle, given, Bars(puzzle))

    def swipe(self, cell: Cell, direction: str) -> list[Point]:
        return [centre(cell), centre(away(cell, direction, 2))]

    def gesture(self, marks: Marks, start: Point, end: Point) -> Marks:
        """A bar runs on from where the drag starts. If it cannot, a short drag centres it there."""
        grid, rule = self.grid, self.rule
        cell, way = grid.nearest(cell_at(start)), heading(start, end)
        if not way:
            bit = grid.bit(*cell)
            if bit & self.given.on:
                return self.put(marks, bit, None)
            return self.note_toggled(marks, bit)
        shift = grid.layer_size * (1 if way in ("left", "right") else 2)
        middles = [away(cell, way)]
        if max(abs(end[0] - start[0]), abs(end[1] - start[1])) < SHORT_DRAG:
            middles.append(cell)
        for middle in middles:
            if grid.contains(*middle) and (bar := (grid.bit(*middle) << shift) & rule.layers):
                return self.chosen(marks, bar, rule.rivals(bar))
        return marks

    def noted(self, marks: Marks) -> Bitboard:
        return marks.on & self.playable & ~self.rule.cover(marks.on & self.rule.layers)

    def figures(self, marks: Marks, solved: bool) -> str:
        grid, rule, drawings = self.grid, self.rule, []
        for bar in bits(marks.on & rule.layers):
            (top, left), _, (bottom, right) = grid.cells_of(cells := rule.cover(bar))
            drawings.append(
                f'<rect class="bar" x="{left * CELL + 5}" y="{top * CELL + 5}" rx="7" '
                f'width="{(right - left) * CELL + 30}" height="{(bottom - top) * CELL + 30}"/>'
                + at_cell(grid.cell(cells & self.given.on), on_wall(glyph("circle")))
            )
        for bar in bits(self.ruled_out(marks)):
            line = grid.cells_of(rule.cover(bar))
            # The three bars along one line through a circle each get a lane of their own.
            lane = 0.2 * (line.index(grid.cell(rule.cover(bar) & self.given.on)) - 1)
            shift = (lane, 0.0) if line[0][0] == line[1][0] else (0.0, lane)
            struck = outline(through(line), 1) + small_cross(line[1])
            drawings.append(at_cell(shift, struck, "count"))
        return "".join(drawings)

    def to_signs(self, answer: Bitboard) -> dict[Cell, str]:
        grid, across = self.grid, self.grid.cells << self.grid.layer_size
        return {
            cell: sign
            for sign, bars in zip("hv", (across, ~across), strict=True)
            for cell in grid.cells_of(self.rule.cover(answer & self.rule.layers & bars))
        }

    def from_signs(self, signs: Mapping[Cell, str]) -> Bitboard:
        """A run of one letter is cut into threes from its start."""
        grid, left = self.grid, dict(signs)
        answer = grid.mask(signs)
        for cell, sign in sorted(signs.items()):
            way, layer = ("right", 1) if sign == "h" else ("down", 2)
            bar = [away(cell, way, step) for step in range(3)]
            if all(left.get(at) == sign for at in bar):
                answer |= grid.bit(*bar[1]) << layer * grid.layer_size
                left.update(dict.fromkeys(bar, ""))
        return answer
