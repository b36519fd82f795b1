"""The wall and the white area have the same shape."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Cell, Grid, bits
from tapa_engine.board.tetrominoes import turns_and_flips
from tapa_engine.rules.base import Deducer, Finding, Rule, Technique, Violation
from tapa_engine.rules.count import Counts, Quota
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.two_colours import WhiteConnectedToo
from tapa_engine.rules.wording import colour_name, names, outcome, uncapitalised

SAME_SHAPE = Technique("Same shape", 90)
OPPOSITE_CELLS = Technique("Opposite cells", 5)

HALF_TURN_SIDES = (6, 8, 10)
"""The square boards on which a half turn is known to be the only way for the shapes to match."""

_DIFFERENT = "The wall and the white area do not have the same shape."


def half_turn(grid: Grid, mask: int) -> int:
    """Reversing a layer's bits turns the board, since its padding is symmetric."""
    return int(f"{mask:0{grid.layer_size}b}"[::-1], 2)


class Congruent(Rule):
    """Judges only a full board. The work is done by what it implies, given the wall rule."""

    name = "same shape"

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        white = set(self.grid.all_cells()) - shaded
        if turns_and_flips(tuple(shaded))[0] not in turns_and_flips(tuple(white)):
            yield Violation(self.name, _DIFFERENT, tuple(sorted(shaded or white)))

    def deducers(self) -> Sequence[Deducer]:
        grid = self.grid
        implied = [self, NoPools(grid, shaded=False), *WhiteConnectedToo(grid).deducers()]
        if grid.rows == grid.cols in HALF_TURN_SIDES:
            return [OppositeCells(grid), *implied]
        half = Quota(grid.cells, grid.rows * grid.cols / 2, "the board")
        return [Counts(grid, [half]), *implied]

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        if on | off != grid.cells or half_turn(grid, on) == off:
            return []
        matching = on.bit_count() == off.bit_count() and not any(self.check(set(grid.cells_of(on))))
        return [] if matching else [(0, 0, self, None)]

    def complaint(self, breach: Finding, on: int, off: int) -> str:
        """What this rule implies is no rule of its own, so it is given as the cause."""
        if breach[2] is self:
            return _DIFFERENT
        cause = uncapitalised(super().complaint(breach, on, off))
        return f"The wall and the white area can no longer have the same shape: {cause}"

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        return on | off

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return SAME_SHAPE

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        return _DIFFERENT


class OppositeCells(Deducer):
    """Cells that a half turn swaps have opposite colours. A finding's note is the marked ones."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        shade, clear = half_turn(grid, off), half_turn(grid, on)
        if alike := shade & off | clear & on:
            pairs = {bit | half_turn(grid, bit) for bit in bits(alike)}
            return [(0, 0, self, pair) for pair in sorted(pairs)]
        findings: list[Finding] = []
        if shade := shade & ~on:
            findings.append((shade, 0, self, None))
        if clear := clear & ~off:
            findings.append((0, clear, self, None))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        return half_turn(self.grid, wanted) if wanted else int(finding[3])

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return OPPOSITE_CELLS

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, pair = finding
        grid = self.grid
        if pair:
            colour = colour_name(bool(pair & on))
            return (
                f"{names(grid, pair)} are both {colour}, and a half turn must swap their colours."
            )
        sources = half_turn(grid, shade | clear)
        known = outcome(grid, sources & on, sources & off)
        return f"A half turn swaps the colours: {known}, so {outcome(grid, shade, clear)}."
