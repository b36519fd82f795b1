"""The circles are the white cells with one white neighbour; a number is how far one sees."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tapa_engine.board import naming
from tapa_engine.board.directions import STEPS, away, neighbours, ray
from tapa_engine.board.grid import Bitboard, Cell, Grid, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.genres.nurimisaki.turns import Turns
from tapa_engine.rules.connectivity.dead_ends import NoDeadEnds
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.placements.patterns import Patterns, Site
from tapa_engine.rules.protocol import Breach, Deducer, FullBoard, Rule
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.words.say import Say

CAPE = Technique("nurimisaki.cape", EASY, order=30, counts_ways=True)
CAPE_DIRECTIONS = by_cases("nurimisaki.cape-directions")


class Capes(Patterns, Rule, GivesFeedback):
    name = "cape"
    is_reflex = True
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        grid, numbers = puzzle.grid, puzzle.numbers
        sites = (_openings(grid, cell, numbers.get(cell)) for cell, _ in puzzle.clues)
        super().__init__(puzzle, sites, CAPE, cases=CAPE_DIRECTIONS)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        white = set(self.grid.all_cells()) - board.shaded
        for cell, clue in self.puzzle.clues:
            ways = [way for way in STEPS if away(cell, way) in white]
            length = 1
            while ways and away(cell, ways[0], length) in white:
                length += 1
            if len(ways) != 1:
                said = Say(
                    "nurimisaki.wrong-neighbours", at=naming.cell_name(cell), count=len(ways)
                )
                yield Breach(self.name, said, (cell,))
            elif clue[0] not in (None, length):
                named = naming.placed_clue(self.grid, cell, clue)
                said = Say("nurimisaki.wrong-length", clue=named, count=length)
                yield Breach(self.name, said, (cell,))

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        met = 0
        for site in self.sites:
            shade, _, patterns = site.fit(on, off)
            if len(patterns) == 1 and not shade:
                met |= site.clue
        return Progress(met)


class OnlyCirclesAreCapes(NoDeadEnds, Rule, InDrafts):
    needs_every_clue = True
    name = "no other cape"
    is_reflex = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle, puzzle.clue_cells, shaded=False)

    def deducers(self) -> Sequence[Deducer]:
        return self, Turns(self.puzzle)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        white = set(self.grid.all_cells()) - board.shaded
        for cell in sorted(white.difference(dict(self.puzzle.clues))):
            if len(white.intersection(neighbours(cell))) < 2:
                said = Say("nurimisaki.cape-without-a-circle", at=naming.cell_name(cell))
                yield Breach(self.name, said, (cell,))


@lru_cache(maxsize=2048)
def _openings(grid: Grid, cell: Cell, number: int | None) -> Site:
    """A pattern for each direction in which a cape has room for its white line."""
    beside, length, patterns = grid.beside(grid.bit(*cell)), (number or 2) - 1, []
    for cells in (ray(grid, cell, way, length + 1) for way in STEPS):
        if len(cells) >= length:
            end = union(cells[length : length + 1]) if number else 0
            patterns.append(((beside ^ cells[0]) | end, union(cells[:length])))
    return Site.of(patterns, grid.bit(*cell), CAPE)
