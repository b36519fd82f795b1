"""Answers that are stitches across borders."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from tapa_engine.board.directions import LETTERS, OPPOSITE, away
from tapa_engine.board.grid import Bit, Bitboard, Cell, bits
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.genres.stitches.borders import Stitches
from tapa_engine.marking.choices import ChoiceMarking
from tapa_engine.marking.strokes import Point, Stroke, Tool, cell_at, line
from tapa_engine.notation.glyphs import at_cell, glyph, outline, small_cross, through
from tapa_engine.words.say import Say, Text

NEAR_A_BORDER = 0.3
"""In cells. A tap further from every border than this is for the cell itself."""

_SIGNS = {way: sign for sign, way in LETTERS.items()}
_LAYERS = {"right": 1, "down": 2}


class Stitching(ChoiceMarking):
    tools = (
        Tool("stitch", Say("stitches.stitch"), "s1"),
        Tool("cross", Say("stitches.cross"), "xde2"),
    )
    how = Say("stitches.how")
    missed = Say("stitches.missed")
    signs = "".join(LETTERS)

    def __init__(self, puzzle: Puzzle, given: Marks) -> None:
        super().__init__(puzzle, given, Stitches(puzzle))

    def stroke(self, marks: Marks, tool: Tool) -> Stroke:
        return _Needle(self, marks, tool)

    def why_unchanged(self, path: Sequence[Point], tool: Tool) -> Text:
        """A tap can only fail in a cell that no stitch could reach."""
        if len(set(map(cell_at, path))) == 1:
            return Say("stitches.beside-no-room")
        return self.missed if tool is self.tools[0] else ""

    def between(self, first: Cell, second: Cell) -> Bit:
        """The stitch that would join two cells, or 0."""
        grid, covering = self.grid, self.rule.covering
        if first == second or not (grid.contains(*first) and grid.contains(*second)):
            return 0
        return covering(grid.bit(*first)) & covering(grid.bit(*second))

    def nearest(self, point: Point) -> Bit:
        """The stitch across the border that a tap is close to, or 0."""
        cell = cell_at(point)
        down, across = point[0] - cell[0], point[1] - cell[1]
        gaps = sorted(zip((down, 1 - across, 1 - down, across), LETTERS.values(), strict=True))
        close = (self.between(cell, away(cell, way)) for gap, way in gaps if gap < NEAR_A_BORDER)
        return next(filter(None, close), 0)

    def sewn(self, marks: Marks, stitch: Bit, tool: Tool | None) -> Marks:
        """The marks with a stitch made or crossed out, or with its place cleared."""
        if tool is self.tools[0]:
            return self.chosen(marks, stitch)
        on, off = self.unchosen(marks, stitch)
        return Marks(on, off | stitch if tool else off & ~stitch)

    def noted(self, marks: Marks) -> Bitboard:
        return 0

    def figures(self, marks: Marks, solved: bool) -> str:
        grid, rule = self.grid, self.rule
        stitches = marks.on & rule.layers
        drawings = [outline(through(grid.cells_of(rule.cover(bit))), 6) for bit in bits(stitches)]
        drawings += (at_cell(cell, glyph("hole")) for cell in grid.cells_of(marks.on & grid.cells))
        crossed_out = 0 if solved else marks.off & rule.layers
        for bit in bits(crossed_out):
            first, second = grid.cells_of(rule.cover(bit))
            drawings.append(small_cross(((first[0] + second[0]) / 2, (first[1] + second[1]) / 2)))
        return f'<g class="entered">{"".join(drawings)}</g>'

    def to_signs(self, answer: Bitboard) -> dict[Cell, str]:
        signs: dict[Cell, str] = {}
        for stitch in bits(answer & self.rule.layers):
            first, second = self.grid.cells_of(self.rule.cover(stitch))
            way = "right" if first[0] == second[0] else "down"
            signs |= {first: _SIGNS[way], second: _SIGNS[OPPOSITE[way]]}
        return signs

    def from_signs(self, signs: Mapping[Cell, str]) -> Bitboard:
        grid = self.grid
        answer = grid.mask(signs)
        for cell, sign in signs.items():
            way = LETTERS[sign]
            if way in _LAYERS and signs.get(away(cell, way)) == _SIGNS[OPPOSITE[way]]:
                answer |= grid.bit(*cell) << _LAYERS[way] * grid.layer_size
        return answer


class _Needle:
    """A drag marks each border that it crosses, and the first decides whether it clears them."""

    def __init__(self, marking: Stitching, marks: Marks, tool: Tool) -> None:
        self.marks = self._before = marks
        self._marking, self._tool = marking, tool
        self._path: list[Cell] = []

    def reach(self, point: Point) -> None:
        marking, tool, marks, cell = self._marking, self._tool, self._before, cell_at(point)
        if not self._path:
            self._path, stitches = [cell], [marking.nearest(point)]
        else:
            self._path += line(self._path[-1], cell)
            stitches = [marking.between(*step) for step in pairwise(self._path)]
        if stitches := list(filter(None, stitches)):
            clearing = marking.has(marks, stitches[0], tool)
            for stitch in stitches:
                if marking.has(marks, stitch, tool) == clearing:
                    marks = marking.sewn(marks, stitch, None if clearing else tool)
        elif len(self._path) == 1 or tool is marking.tools[-1]:
            cells = [marking.grid.bit(*at) for at in self._path if marking.grid.contains(*at)]
            clearing = bool(cells) and marking.has(marks, cells[0], tool)
            for bit in cells:
                marks = marking.put(marks, bit, None if clearing else tool)
        self.marks = marks
