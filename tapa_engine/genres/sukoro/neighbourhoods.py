"""The ways in which a filled cell can have its neighbours, as cases."""

from collections.abc import Iterator

from tapa_engine.board import naming
from tapa_engine.board.grid import Bit, Bitboard, Grid, bits
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.placements.listing import Lister, exactly, is_a_try
from tapa_engine.rules.placements.symbols import Symbols
from tapa_engine.rules.technique import by_cases
from tapa_engine.words.say import Place

WHICH_NEIGHBOURS = by_cases("sukoro.which-neighbours")


def filled_cell(grid: Grid, cell: Bit, number: int = 0) -> Place:
    """How a sentence names a filled cell: by its number, if it has one yet."""
    if number:
        return naming.placed_clue(grid, grid.cell(cell), (number,))
    return Place("sukoro.filled-cell", cell, at=naming.names(grid, cell))


class Neighbourhoods(Lister, ListsCases):
    """The subjects are the filled cells: each way is a number, with neighbours to match."""

    case_techniques = (WHICH_NEIGHBOURS,)

    def __init__(self, rule: Symbols) -> None:
        super().__init__(rule.puzzle)
        self.rule = rule

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        grid, rule, blank = self.grid, self.rule, self.grid.cells & ~(on | off)
        for cell in bits(on & grid.beside(blank)):
            sides, options = grid.beside(cell), rule.covering(cell)
            written, has = options & on, (sides & on).bit_count()
            ways = [
                (filled | option, empty)
                for option in bits(written or (options & ~off))
                for filled, empty in exactly(rule.layer_of(option) - has, sides & blank, 6)
            ]
            if 1 < len(ways) <= most and not is_a_try(ways, ~(on | off)):
                name = filled_cell(grid, cell, rule.layer_of(written) if written else 0)
                yield Subject(
                    WHICH_NEIGHBOURS, ways, basis=cell | sides | options, clues=cell, detail=name
                )
