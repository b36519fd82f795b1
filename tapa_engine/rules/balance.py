"""As many shaded cells left of a pivot as right of it."""

from collections.abc import Iterator

from tapa_engine.board.grid import Cell, Grid
from tapa_engine.rules.base import Finding, Rule, Technique, Violation
from tapa_engine.rules.wording import outcome

BALANCE = Technique("Balance", 50)


def sides(grid: Grid, pivot: int) -> tuple[int, int]:
    """The cells left and right of a pivot, which is given in half cells from the left edge."""
    edge = grid.column(0)
    return edge * ((1 << pivot // 2) - 1), edge * ((1 << grid.cols) - (1 << (pivot + 1) // 2))


class Balanced(Rule):
    """A finding's note is the heavier side's name and cells, then the lighter side's."""

    name = "balance"

    def __init__(self, grid: Grid, pivot: int) -> None:
        self.grid = grid
        self.pivot = pivot
        self.left, self.right = sides(grid, pivot)

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        left = sorted(cell for cell in shaded if 2 * cell[1] + 1 < self.pivot)
        right = sorted(cell for cell in shaded if 2 * cell[1] + 1 > self.pivot)
        if len(left) != len(right):
            message = (
                f"The shading is {len(left)} left of the pivot against {len(right)} right of it."
            )
            yield Violation(self.name, message, tuple(left if len(left) > len(right) else right))

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        left, right = ("left", self.left), ("right", self.right)
        blank = ~(on | off)
        for heavy, light in ((left, right), (right, left)):
            lead = (heavy[1] & on).bit_count() - (light[1] & ~off).bit_count()
            if lead > 0:
                return [(0, 0, self, heavy + light)]
            if lead == 0 and (heavy[1] | light[1]) & blank:
                return [(light[1] & blank, heavy[1] & blank, self, heavy + light)]
        return []

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        _, heavy, _, light = finding[3]
        return int(heavy & on | light & off)

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return BALANCE

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, (heavy_name, heavy, light_name, light) = finding
        standing = (
            f"The {heavy_name} of the pivot has {(heavy & on).bit_count()} shaded, "
            f"and the {light_name} can reach only {(light & ~off).bit_count()}"
        )
        return standing + (f", so {outcome(self.grid, shade, clear)}." if shade | clear else ".")

    def tally(self, on: int) -> str:
        return f"Left {(self.left & on).bit_count()} · right {(self.right & on).bit_count()}"
