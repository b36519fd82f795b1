"""Answers that are a move for each piece."""

from collections.abc import Mapping

from tapa_engine.board.directions import LETTERS, STEPS
from tapa_engine.board.grid import Bit, Bitboard, Cell, bits, lowest
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.genres.hamle.moves import WAYS, Moves
from tapa_engine.marking.choices import Gestures
from tapa_engine.marking.shading import DOT
from tapa_engine.marking.strokes import Point, Tool, cell_at, heading
from tapa_engine.notation.glyphs import arrow, small_cross
from tapa_engine.words.say import Say, Text, phrases

_SIGNS = {way: sign for sign, way in LETTERS.items()}


class Moving(Gestures):
    tools = (Tool("move", Say("hamle.move"), "s1"), DOT)
    look = "wall"
    how = Say("hamle.how")
    missed = Say("hamle.missed")
    signs = "#neswNESW"
    rule: Moves

    def __init__(self, puzzle: Puzzle, given: Marks) -> None:
        super().__init__(puzzle, given, Moves(puzzle))
        self._moves = {clue: options for options, clue, _ in self.rule.groups.items}

    def gesture(self, marks: Marks, start: Point, end: Point) -> Marks:
        """A drag makes the move in its direction, and a tap makes the piece's next move."""
        bit, way = self.grid.bit(*self.grid.nearest(cell_at(start))), heading(start, end)
        if not (moves := self._moves.get(bit, 0)):
            return marks if way else self.note_toggled(marks, bit)
        made = lowest(moves & marks.on)
        if way:
            move = moves & self._move(bit, way)
        else:
            move = next((each for each in bits(moves) if each > made), 0)
        if not move:
            return marks if way else self.unchosen(marks, moves)
        return self.unchosen(marks, moves) if move == made else self.chosen(marks, move, moves)

    def _move(self, piece: Bit, way: str) -> Bit:
        """The variable for a piece's move in one direction."""
        return piece << (1 + WAYS.index(way)) * self.grid.layer_size

    def put(self, marks: Marks, bit: Bit, tool: Tool | None) -> Marks:
        """Clearing a piece takes its own move back, before anything that has landed on it."""
        moves = self._moves.get(bit, 0)
        if tool is None and moves & (marks.on | marks.off) and not marks.off & bit:
            return self.unchosen(Marks(marks.on, marks.off & ~moves), moves)
        return super().put(marks, bit, tool)

    def noted(self, marks: Marks) -> Bitboard:
        return 0

    def figures(self, marks: Marks, solved: bool) -> str:
        grid, rule = self.grid, self.rule
        drawings = [
            arrow(grid.cell(move), grid.cell(rule.cover(move)), STEPS[rule.way_of(move)])
            for move in bits(marks.on & rule.layers)
        ]
        for move in bits(self.ruled_out(marks)):
            (row, col), (down, right) = grid.cell(move), STEPS[rule.way_of(move)]
            drawings.append(small_cross((row + 0.42 * down, col + 0.42 * right)))
        return f'<g class="track" color="#3d86e8">{"".join(drawings)}</g>'

    def spoken(self, marks: Marks, bit: Bit) -> Text:
        made = bits(self._moves.get(bit, 0) & marks.on)
        moves = (Say("hamle.spoken-move", direction=self.rule.direction_of(move)) for move in made)
        return phrases(*moves, super().spoken(marks, bit))

    def to_signs(self, answer: Bitboard) -> dict[Cell, str]:
        signs = super().to_signs(answer & self.grid.cells)
        for move in bits(answer & self.rule.layers):
            cell, sign = self.grid.cell(move), _SIGNS[self.rule.way_of(move)]
            signs[cell] = sign.upper() if cell in signs else sign
        return signs

    def from_signs(self, signs: Mapping[Cell, str]) -> Bitboard:
        grid = self.grid
        answer = grid.mask(cell for cell, sign in signs.items() if not sign.islower())
        for cell, sign in signs.items():
            if sign != "#":
                answer |= self._move(grid.bit(*cell), LETTERS[sign.lower()])
        return answer
