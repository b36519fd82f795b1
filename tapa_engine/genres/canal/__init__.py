"""Canal View."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, takewhile

from tapa_engine.board.directions import STEPS, away, ray, seen_from
from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import wall
from tapa_engine.generator.parts.kinds import clued
from tapa_engine.generator.parts.styles import SCATTERED_CLUES, SYMMETRIC_CLUES
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WALLS
from tapa_engine.notation.notation import PUZZ_LINK, Notation, numbers_from
from tapa_engine.recipe import Aim, Studio
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.placements.growth import are_cases
from tapa_engine.rules.placements.listing import at_most
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Pattern, Rule
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.wording import cell_name

SEEN_ENOUGH = Technique("canal.seen-enough", EASY, order=20)
MUST_SEE = Technique("canal.must-see", EASY, order=30)
TOO_FAR = Technique("canal.too-far", EASY, order=35)

ARM_LENGTHS = by_cases("canal.arm-lengths")

Viewpoint = tuple[int, int, int, list[tuple[int, ...]]]
"""All the cells that matter, the clue's cell, its number, and its four rays."""


@lru_cache(maxsize=4096)
def _viewpoint(grid: Grid, cell: Cell, number: int) -> Viewpoint:
    rays = [ray(grid, cell, direction, number + 1) for direction in STEPS]
    return sum(map(sum, rays)), grid.bit(*cell), number, rays


def _seen(rays: list[tuple[int, ...]], shaded: Bitboard) -> int:
    return sum(len(list(takewhile(shaded.__and__, cells))) for cells in rays)


def _up_to_a_stop(cells: tuple[int, ...], off: Bitboard) -> Bitboard:
    """A ray as far as its first white cell, which is included."""
    length = next((index for index, bit in enumerate(cells) if bit & off), len(cells))
    return sum(cells[: length + 1])


def _arms(cells: tuple[int, ...], on: Bitboard, off: Bitboard) -> Iterator[Pattern]:
    """Each arm that a ray can hold, with the white cell that ends it, shortest first."""
    arm = 0
    for end in (*cells, 0):
        if not end & on:
            yield arm, end
        if end & off:
            return
        arm |= end


def _shares(arms: list[list[Pattern]], total: int) -> Iterator[Pattern]:
    """One arm from each ray, so that their lengths add up to the total."""
    if not arms:
        yield from [(0, 0)] * (total == 0)
    elif all(arms) and sum(each[-1][0].bit_count() for each in arms) >= total >= 0:
        for arm, end in arms[0]:
            for others, ends in _shares(arms[1:], total - arm.bit_count()):
                yield arm | others, end | ends


class Sight(Rule, ListsCases, GivesFeedback):
    techniques = (SEEN_ENOUGH, MUST_SEE, TOO_FAR)
    case_techniques = (ARM_LENGTHS,)
    name = "clue"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.viewpoints = Batches([_viewpoint(self.grid, *n) for n in puzzle.numbers.items()])

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for cell, number in self.puzzle.numbers.items():
            seen: list[Cell] = []
            for way in STEPS:
                seen += takewhile(board.shaded.__contains__, (away(cell, way, n) for n in count(1)))
            if len(seen) != number:
                message = f"The {number} at {cell_name(cell)} sees {len(seen)}."
                yield Breach(self.name, message, (cell, *seen))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for viewpoint in self.viewpoints.touching(changed):
            deductions += self._from(viewpoint, on, off)
        return deductions

    def _from(self, viewpoint: Viewpoint, on: Bitboard, off: Bitboard) -> list[Deduction]:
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
            return [
                self.decides(
                    SEEN_ENOUGH, clear=ends if least == number else 0, basis=seen, clues=clue
                )
            ]
        if most < number:
            return [self.contradiction(MUST_SEE, basis=stops, clues=clue)]
        deductions: list[Deduction] = []
        for cells, sure, reach, stop in open_rays:
            if (needed := number - most + reach) > sure:
                shade, others = sum(cells[sure:needed]) & ~on, most - reach
                deductions.append(
                    self.decides(
                        MUST_SEE, shade=shade, basis=stops ^ stop, clues=clue, number=others
                    )
                )
            elif sure + 1 < reach and cells[sure + 1] & on:
                beyond = sum(takewhile(on.__and__, cells[sure + 1 :]))
                if (total := least + 1 + beyond.bit_count()) > number:
                    deductions.append(
                        self.decides(
                            TOO_FAR,
                            clear=cells[sure],
                            basis=seen | beyond,
                            clues=clue,
                            number=total,
                        )
                    )
        return deductions

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for scope, clue, number, rays in self.viewpoints.items:
            arms = [list(_arms(cells, on, off)) for cells in rays]
            ways = at_most(most, _shares(arms, number))
            if are_cases(ways, scope & ~(on | off)):
                seen = sum(_up_to_a_stop(cells, off) for cells in rays)
                yield Subject(ARM_LENGTHS, ways, basis=seen, clues=clue)

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        met = 0
        for _, clue, number, rays in self.viewpoints.items:
            is_closed = number or not self.grid.beside(clue) & ~off
            met |= clue if is_closed and _seen(rays, on) == number else 0
        return Progress(met)


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), Sight(puzzle), NoPools(puzzle), Joined(puzzle)]


def _view(studio: Studio, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
    return (seen_from(studio.grid, cell, answer),)


RECIPE = clued(
    wall(58),
    _view,
    aims=(
        Aim(traits.clues, 0, 16, drift=13),
        Aim(traits.zeros, 0, 0, firm=True),
        Aim(traits.mean_number, 340),
        Aim(traits.numbers(8), 1),
    ),
    styles=(SYMMETRIC_CLUES, SCATTERED_CLUES),
)


GENRE = Genre(
    id="canal",
    rules=rules,
    notation=Notation(numbers=numbers_from(0), hidden="?", host=PUZZ_LINK),
    making=Making(RECIPE),
    heading=WALLS,
    example="6/6/g5s5g23g3s7g",
)
