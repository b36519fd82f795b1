"""A number counts the shaded cells that it sees in the four directions, up to the first white."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, takewhile

from tapa_engine.board.directions import STEPS, away, ray
from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Finding, Progress, Rule, Violation
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.wording import cell_name

SEEN_ENOUGH = Argument(
    "Seen enough",
    20,
    "{clue} already sees all that it should, so {result}.",
    "{clue} sees too much shading.",
)
MUST_SEE = Argument(
    "Must see",
    30,
    "{clue} can see at most {n} in the other directions, so {result}.",
    "{clue} can no longer see enough shading.",
)
TOO_FAR = Argument("Too far", 35, "Shading {it} would let {clue} see {n} cells, so it is white.")

Viewpoint = tuple[int, int, int, list[tuple[int, ...]]]
"""All the cells that matter, the clue's cell, its number, and its four rays."""


@lru_cache(maxsize=4096)
def _viewpoint(grid: Grid, cell: Cell, number: int) -> Viewpoint:
    rays = [ray(grid, cell, direction, number + 1) for direction in STEPS]
    return sum(map(sum, rays)), grid.bit(*cell), number, rays


def seen_from(grid: Grid, cell: Cell, shaded: int) -> int:
    return _seen([ray(grid, cell, way) for way in STEPS], shaded)


def _seen(rays: list[tuple[int, ...]], shaded: int) -> int:
    return sum(len(list(takewhile(shaded.__and__, cells))) for cells in rays)


class Sight(Arguing, Rule):
    name = "clue"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.viewpoints = Batches([_viewpoint(self.grid, *n) for n in puzzle.numbers.items()])

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for cell, number in self.puzzle.numbers.items():
            seen: list[Cell] = []
            for way in STEPS:
                seen += takewhile(shaded.__contains__, (away(cell, way, n) for n in count(1)))
            if len(seen) != number:
                message = f"The {number} at {cell_name(cell)} sees {len(seen)}."
                yield Violation(self.name, message, (cell, *seen))

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        for viewpoint in self.viewpoints.touching(changed):
            findings += self._from(viewpoint, on, off)
        return findings

    def _from(self, viewpoint: Viewpoint, on: int, off: int) -> list[Finding]:
        _, clue, number, rays = viewpoint
        seen = ends = stops = most = 0
        open_rays = []
        for cells in rays:
            sure = reach = stop = 0
            for bit in cells:
                if bit & off:
                    stop = bit
                    break
                if bit & on and sure == reach:
                    seen |= bit
                    sure += 1
                reach += 1
            stops |= stop
            most += reach
            if sure < reach:
                ends |= cells[sure]
                open_rays.append((cells, sure, reach, stop))
        least = seen.bit_count()
        if least > number or (least == number and ends):
            return [(0, ends if least == number else 0, self, Note(SEEN_ENOUGH, seen, clue))]
        if most < number:
            return [(0, 0, self, Note(MUST_SEE, stops, clue))]
        findings: list[Finding] = []
        for cells, sure, reach, stop in open_rays:
            if (needed := number - most + reach) > sure:
                note = Note(MUST_SEE, stops ^ stop, clue, 0, most - reach)
                findings.append((sum(cells[sure:needed]) & ~on, 0, self, note))
            elif sure + 1 < reach and cells[sure + 1] & on:
                beyond = sum(takewhile(on.__and__, cells[sure + 1 :]))
                if (total := least + 1 + beyond.bit_count()) > number:
                    note = Note(TOO_FAR, seen | beyond, clue, 0, total)
                    findings.append((0, cells[sure], self, note))
        return findings

    def progress(self, on: int, off: int) -> Progress:
        met = 0
        for _, clue, number, rays in self.viewpoints.items:
            is_closed = number or not self.grid.beside(clue) & ~off
            met |= clue if is_closed and _seen(rays, on) == number else 0
        return Progress(met)
