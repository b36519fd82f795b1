"""A number counts the shaded cells that it sees in the four directions."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, takewhile

from tapa_engine.board import naming
from tapa_engine.board.directions import STEPS, away, ray
from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.placements.growth import are_cases
from tapa_engine.rules.placements.listing import at_most
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Pattern, Rule
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.words.say import Say

SEEN_ENOUGH = Technique("canal.seen-enough", EASY, order=20)
MUST_SEE = Technique("canal.must-see", EASY, order=30)
TOO_FAR = Technique("canal.too-far", EASY, order=35)
ARM_LENGTHS = by_cases("canal.arm-lengths")

Ray = tuple[Bit, ...]
"""The cells in one direction from a clue, nearest first."""
Viewpoint = tuple[Bitboard, Bit, int, list[Ray]]
"""All the cells that matter, the clue's cell, its number, and its four rays."""


@lru_cache(maxsize=4096)
def _viewpoint(grid: Grid, cell: Cell, number: int) -> Viewpoint:
    rays = [ray(grid, cell, direction, number + 1) for direction in STEPS]
    return union(map(union, rays)), grid.bit(*cell), number, rays


def _run(cells: Ray, shaded: Bitboard) -> Bitboard:
    """The shaded cells with which a ray begins."""
    run = 0
    for bit in cells:
        if not bit & shaded:
            break
        run |= bit
    return run


def _up_to_a_stop(cells: Ray, off: Bitboard) -> Bitboard:
    """A ray as far as its first white cell, which is included."""
    length = next((index for index, bit in enumerate(cells) if bit & off), len(cells))
    return union(cells[: length + 1])


def _arms(cells: Ray, on: Bitboard, off: Bitboard) -> Iterator[Pattern]:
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
        if total == 0:
            yield 0, 0
    elif all(arms) and 0 <= total <= sum(each[-1][0].bit_count() for each in arms):
        for arm, end in arms[0]:
            for others, ends in _shares(arms[1:], total - arm.bit_count()):
                yield arm | others, end | ends


class Sight(Rule, ListsCases, GivesFeedback):
    """The rule that a number is the total length of the four shaded arms that start beside it."""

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
                seen += takewhile(
                    lambda at: at in board.shaded, (away(cell, way, n) for n in count(1))
                )
            if len(seen) != number:
                clue = naming.placed_clue(self.grid, cell, (number,))
                sentence = Say("canal.wrong-count", clue=clue, count=len(seen))
                yield Breach(self.name, sentence, (cell, *seen))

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
            # The arm is at least `sure` cells long, and at most `reach`.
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
        if least > number:
            return [self.contradiction(SEEN_ENOUGH, basis=seen, clues=clue)]
        if least == number and ends:
            return [self.decides(SEEN_ENOUGH, clear=ends, basis=seen, clues=clue)]
        if most < number:
            return [self.contradiction(MUST_SEE, basis=stops, clues=clue)]
        deductions: list[Deduction] = []
        for cells, sure, reach, stop in open_rays:
            if (needed := number - most + reach) > sure:
                shade, others = union(cells[sure:needed]) & ~on, most - reach
                deductions.append(
                    self.decides(
                        MUST_SEE, shade=shade, basis=stops ^ stop, clues=clue, number=others
                    )
                )
            elif sure + 1 < reach and cells[sure + 1] & on:
                beyond = _run(cells[sure + 1 :], on)
                if (total := least + 1 + beyond.bit_count()) > number:
                    gap, basis = cells[sure], seen | beyond
                    deductions.append(
                        self.decides(TOO_FAR, clear=gap, basis=basis, clues=clue, number=total)
                    )
        return deductions

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for scope, clue, number, rays in self.viewpoints.items:
            arms = [list(_arms(cells, on, off)) for cells in rays]
            ways = at_most(most, _shares(arms, number))
            if are_cases(ways, scope & ~(on | off)):
                seen = union(_up_to_a_stop(cells, off) for cells in rays)
                yield Subject(ARM_LENGTHS, ways, basis=seen, clues=clue)

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        met = 0
        for _, clue, number, rays in self.viewpoints.items:
            is_closed = number or not self.grid.beside(clue) & ~off
            if is_closed and sum(_run(cells, on).bit_count() for cells in rays) == number:
                met |= clue
        return Progress(met)
