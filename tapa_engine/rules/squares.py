"""Every shaded group is a solid square."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tapa_engine.board.directions import OPPOSITE, STEPS, away, stepped
from tapa_engine.board.grid import Cell, Grid, bits, lowest
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Deducer, Finding, Rule, Violation
from tapa_engine.rules.connected import pieces
from tapa_engine.rules.forbidden import Banned, NotAll
from tapa_engine.rules.layouts import Choice, Layout, Layouts, ListedLayouts, choice
from tapa_engine.rules.wording import cell_name

_NOT_SQUARE = "The shading at {first} cannot be a solid square."
NO_INNER_CORNER = Argument(
    "No inner corner",
    40,
    "A square has no inner corner, so {cells} cannot have just three shaded: {result}.",
    "A square has no inner corner, and {cells} have just three shaded.",
)
SQUARE_UP = Argument(
    "Square up", 41, "The shading at {first} must be square, so {result}.", _NOT_SQUARE
)
SQUARES_ROUND_A_CLUE = Argument(
    "Squares round a clue",
    10,
    "Squares can add up to {clue} in {ways} {result}.",
    "No squares can add up to {clue} any more.",
)

LARGEST_EASY = 5
LARGEST_LISTED = 64
LARGEST_SHARED = 20
"""Above this, a clue's squares are many enough to be worth listing round the other clues."""


class Squares(Arguing, Rule):
    name = "square"
    about_clues = True

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for group in pieces(shaded):
            height, width = (len({cell[axis] for cell in group}) for axis in (0, 1))
            if not height * width == len(group) == height * height:
                yield Violation(self.name, _NOT_SQUARE.format(first=cell_name(group[0])), group)

    def deducers(self) -> Sequence[Deducer]:
        grid, clues = self.grid, self.puzzle.clue_cells
        choices: dict[Difficulty, list[Choice]] = {Difficulty.EASY: [], Difficulty.MEDIUM: []}
        for cell, n in self.puzzle.numbers.items():
            if n <= LARGEST_LISTED:
                sums = _sums(grid, cell, n, clues * (n > LARGEST_SHARED))
                grade = Difficulty.EASY if n <= LARGEST_EASY else Difficulty.MEDIUM
                choices[grade].append(choice(sums, grid.bit(*cell)))
        listed = (
            ListedLayouts(self.puzzle, c, SQUARES_ROUND_A_CLUE, g) for g, c in choices.items()
        )
        return self, *listed

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        return self._corners(on, off) + self._sides(on, off, changed)

    def _corners(self, on: int, off: int) -> list[Finding]:
        stride, blank = self.grid.stride, self.grid.cells & ~(on | off)
        a, b, c, d = on, on >> 1, on >> stride, on >> stride + 1
        two = a & b | c & d | (a | b) & (c | d)
        three = (a & b & (c | d) | c & d & (a | b)) & ~(a & b & c & d)
        white = off | off >> 1 | off >> stride | off >> stride + 1
        unknown = blank | blank >> 1 | blank >> stride | blank >> stride + 1
        findings: list[Finding] = []
        for corner in bits(three | two & white & unknown):
            square = corner * (3 | 3 << stride)
            last, note = square & blank, Note(NO_INNER_CORNER, square, 0, square)
            findings.append((last, 0, self, note) if corner & three else (0, last, self, note))
        return findings

    def _sides(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        findings: list[Finding] = []
        for group in grid.groups(
            grid.flood(on & (changed | grid.beside(changed & grid.cells)), on)
        ):
            first, last = grid.cell(lowest(group)), grid.cell(1 << group.bit_length() - 1)
            if group != grid.rectangle(first, last):
                continue
            beyond = {way: stepped(grid, group, way) & ~group for way in STEPS}
            shut = {way for way, side in beyond.items() if side & off or side.bit_count() == 0}
            note = Note(SQUARE_UP, group | grid.beside(group), 0, group)
            excess = last[0] - first[0] - last[1] + first[1]
            for one, longer_by in (("left", excess), ("up", -excess)):
                free = [beyond[way] for way in (one, OPPOSITE[one]) if way not in shut]
                if longer_by > 0 and len(free) < 2:
                    findings.append((sum(free), 0, self, note))
                elif longer_by == 0 and not free and (rest := sum(beyond.values()) & ~off):
                    findings.append((0, rest, self, note))
        return findings


class SomeSquareBeside(NotAll):
    name = "square beside"
    about_clues = True
    argument = Argument(
        "Last side",
        35,
        "{clue} needs a square beside it and has one side left, so {result}.",
        "{clue} has no square beside it.",
    )

    def banned(self) -> list[Banned]:
        return [(self.grid.beside(clue), clue) for clue in bits(self.puzzle.cells_with(None))]


def squares_over(grid: Grid, cell: Cell, largest: int, avoid: int) -> Iterator[int]:
    """The squares of at most an area that cover a cell."""
    for side in range(1, int(largest**0.5) + 1):
        for top in range(max(0, cell[0] - side + 1), min(cell[0], grid.rows - side) + 1):
            for left in range(max(0, cell[1] - side + 1), min(cell[1], grid.cols - side) + 1):
                if (
                    not (square := grid.rectangle((top, left), (top + side - 1, left + side - 1)))
                    & avoid
                ):
                    yield square


@lru_cache(maxsize=2048)
def _sums(grid: Grid, cell: Cell, total: int, avoid: int) -> Layouts:
    layouts: list[Layout] = [(0, 0)]
    sides = [side for way in STEPS if grid.contains(*(side := away(cell, way)))]
    for side in sides:
        squares = squares_over(grid, side, total, avoid | grid.bit(*cell))
        options = [(0, grid.bit(*side)), *((s, grid.beside(s) & ~s) for s in squares)]
        least = total if side == sides[-1] else 0
        layouts = [
            (on | square, off | halo)
            for on, off in layouts
            for square, halo in options
            if not (square & (on | off) or halo & on)
            and least <= (on | square).bit_count() <= total
        ]
    return Layouts(layouts)
