"""The smallest loops, as cases."""

from collections.abc import Iterator

from tapa_engine.board.grid import Bitboard
from tapa_engine.rules.placements.listing import Lister, one_of
from tapa_engine.rules.protocol import Subject
from tapa_engine.rules.regions.pools import squares_in
from tapa_engine.rules.technique import by_cases

BREAK_THE_SQUARE = by_cases(
    "Break the square",
    "A white 2×2 square is a loop, so each square needs a shaded cell. Picture each place for it, "
    "and see what those that work agree on.",
    "The square from {first} to {last} would be a white loop, and can be broken in {count}",
)


class SmallLoops(Lister):
    case_techniques = (BREAK_THE_SQUARE,)

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        for square in squares_in(self.grid, self.grid.cells & ~on):
            if square & off and (left := square & ~off) & left - 1:
                yield Subject(BREAK_THE_SQUARE, one_of(left, shaded=True), square, 0, square)
