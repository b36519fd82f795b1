"""A number is how many other circles can be walked to, over white cells without circles."""

from collections.abc import Iterator, Sequence

from tapa_engine.board import naming
from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Bit, Bitboard, Cell, Grid, bits, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY, MEDIUM
from tapa_engine.genres.oasis.ways_on import WaysOn
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.highlights import MOST_BLAMED
from tapa_engine.rules.protocol import (
    Breach,
    Deducer,
    Deduction,
    FullBoard,
    Pace,
    Rule,
    contradictions,
)
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

TOO_MANY_CIRCLES = Technique("oasis.too-many-circles", EASY, order=25)
ONE_WAY_ON = Technique("oasis.one-way-on", EASY, order=30)
EVERY_CIRCLE = Technique("oasis.every-circle-needed", MEDIUM, order=8)


def reached(
    grid: Grid, clue: Bit, ground: Bitboard, circles: Bitboard
) -> tuple[Bitboard, Bitboard]:
    """The ground that can be walked from a circle, with that circle, and the other circles met."""
    walked = grid.flood(clue, ground)
    return walked, grid.beside(walked) & circles & ~clue


class Oases(Rule, GivesFeedback, InDrafts):
    needs_every_clue = True
    techniques = (TOO_MANY_CIRCLES, ONE_WAY_ON)
    name = "clue"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.circles = puzzle.clue_cells
        self.numbers = [(self.grid.bit(*cell), n) for cell, n in puzzle.numbers.items()]

    def check(self, board: FullBoard) -> Iterator[Breach]:
        circles = set(dict(self.puzzle.clues))
        ground = set(self.grid.all_cells()) - board.shaded - circles
        shores: dict[Cell, list[frozenset[Cell]]] = {cell: [] for cell in circles}
        for area in pieces(ground):
            shore = frozenset(at for cell in area for at in neighbours(cell) if at in circles)
            for cell in shore:
                shores[cell].append(shore)
        for cell, number in self.puzzle.numbers.items():
            widest = max(shores[cell], key=len, default=frozenset({cell}))
            others = (shore for shore in shores[cell] if shore is not widest)
            more = circles.intersection(neighbours(cell)).union(*others) - widest
            if (count := len(widest) - 1 + len(more)) != number:
                named = naming.placed_clue(self.grid, cell, (number,))
                said = Say("oasis.wrong-count", clue=named, count=count)
                met = sorted((more | widest) - {cell}) if count <= MOST_BLAMED else []
                yield Breach(self.name, said, (cell, *met))

    def deducers(self) -> Sequence[Deducer]:
        return self, EveryCircle(self), WaysOn(self.puzzle, self.circles, self.numbers)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid, circles = self.grid, self.circles
        ground, blank = off & ~circles, grid.cells & ~(on | off)
        near = changed | grid.beside(changed & grid.cells)
        near |= grid.beside(grid.flood(near & ground, ground))
        # A clue also cares about the ground that is one blank cell away from its own.
        near |= grid.beside(near & blank)
        near |= grid.beside(grid.flood(near & ground, ground))
        deductions: list[Deduction] = []
        for clue, number in self.numbers:
            if not clue & near:
                continue
            walked, met = reached(grid, clue, ground, circles)
            shore, count = grid.beside(walked), met.bit_count()
            exits = shore & blank
            if count > number:
                deductions.append(self.contradiction(TOO_MANY_CIRCLES, basis=walked, clues=clue))
            elif count < number and exits.bit_count() <= 1:
                deductions.append(
                    self.decides(ONE_WAY_ON, clear=exits, basis=shore & on, clues=clue)
                )
            else:
                for bit in bits(exits & grid.beside(off & ~walked & ~met)):
                    further, more = reached(grid, bit, ground, circles ^ clue)
                    if (total := (met | more).bit_count()) > number:
                        deductions.append(
                            self.decides(
                                TOO_MANY_CIRCLES,
                                shade=bit,
                                basis=walked | further,
                                clues=clue,
                                number=total,
                            )
                        )
        return deductions

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(count=found.number)

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        walks = self.walks(~on)
        return Progress(union(clue for clue, number, _, met in walks if met.bit_count() == number))

    def faults(self, plain: Sequence[Deducer], on: Bitboard, off: Bitboard) -> Iterator[Deduction]:
        """Shading may also wall a number off from its circles, with no dot to show it."""
        yield from (
            found for found in super().faults(plain, on, off) if found.technique is not ONE_WAY_ON
        )
        yield from contradictions(EveryCircle(self), on, off)

    def walks(self, white: Bitboard) -> Iterator[tuple[Bit, int, Bitboard, Bitboard]]:
        """For each number: its cell and value, the ground walked from it, and the circles met."""
        grid = self.grid
        ground = white & grid.cells & ~self.circles
        # Most walks enter the largest area, which is then not flooded again.
        largest = max(grid.groups(ground), key=int.bit_count, default=0)
        for clue, number in self.numbers:
            start = clue | (largest if grid.beside(clue) & largest else 0)
            walked = grid.flood(start, ground)
            yield clue, number, walked, grid.beside(walked) & self.circles & ~clue


class EveryCircle(Deducer):
    """A number that needs all the circles in its reach keeps a way open to each."""

    techniques = (EVERY_CIRCLE,)
    pace = Pace.SLOW

    def __init__(self, rule: Oases) -> None:
        super().__init__(rule.puzzle)
        self.rule = rule

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        deductions: list[Deduction] = []
        for clue, number, walked, met in self.rule.walks(~on):
            fence = grid.beside(walked) & on
            if met.bit_count() < number:
                deductions.append(self.contradiction(EVERY_CIRCLE, basis=fence, clues=clue))
            elif met.bit_count() == number:
                for circle in bits(met):
                    doors = grid.beside(circle) & walked
                    if doors & ~off and doors.bit_count() == 1:
                        found = self.decides(
                            EVERY_CIRCLE, clear=doors, basis=fence, clues=clue, cells=circle
                        )
                        deductions.append(found)
        return deductions
