"""Kurochute."""

from tapa_engine.board.directions import STEPS, away
from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.formats.notation import ClueNotation, numbers_from
from tapa_engine.genre import Genre
from tapa_engine.genres.families import SCATTER_RULE, WHITES
from tapa_engine.guide import Guide
from tapa_engine.making.scatters import ScatterSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.count import Counts, clue_quotas
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.scatter import scatter_rules


def targets(grid: Grid, cell: Cell, distance: int) -> int:
    return grid.mask(at for way in STEPS if grid.contains(*(at := away(cell, way, distance))))


def rules(puzzle: Puzzle) -> list[Rule]:
    grid = puzzle.grid
    quotas = clue_quotas(
        puzzle,
        lambda clue, number: (targets(grid, grid.cell(clue), number), 1),
        "at its distance, the {n} at {at}",
    )
    return [Givens(puzzle), Counts(grid, quotas), *scatter_rules(puzzle)]


class Setter(ScatterSetter):
    patience = 12
    clue_percent = 37
    thin_percent = 30
    flip_percent = 15

    def sources(self, spot: int) -> int:
        return self.grid.cross(spot)

    def clue_at(self, answer: int, cell: Cell, old: Clue | None) -> Clue | None:
        grid = self.grid
        if old and (targets(grid, cell, int(old[0] or 0)) & answer).bit_count() == 1:
            return old
        rings = {far: targets(grid, cell, far) for far in range(1, grid.cols * 3 // 4 + 1)}
        true = [far for far, ring in rings.items() if (ring & answer).bit_count() == 1]
        aimed = [far for far in true if rings[far] & self.aim]
        return (self.chance.choice(aimed or true),) if true else None


GENRE = Genre(
    id="kurochute",
    summary="Exactly one shaded cell lies at each number's distance.",
    rules_text=(
        f"{SCATTER_RULE} Clue cells stay white.",
        "Of the cells that lie exactly a number's distance from it, in its row and column, "
        "exactly one is shaded. A ? says nothing.",
    ),
    rules=rules,
    notation=ClueNotation(numbers=numbers_from(1), hidden="?"),
    setter=Setter,
    guide=Guide(
        "kurochute/6/6/1n23g1k2h22i3k22h",
        tips=(
            "Start with a number whose other targets are off the board, or are clues.",
            "Once a number has its shaded cell, dot its other targets.",
        ),
    ),
    family=WHITES,
    rarely_hard=True,
    on_puzz_link=True,
)
