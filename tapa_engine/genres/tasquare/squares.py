"""Every shaded group is a solid square."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.directions import OPPOSITE, STEPS, stepped
from tapa_engine.board.grid import Bitboard, bits, highest, lowest, union
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.genres.tasquare.sums import sums_round_clues
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.regions.forbidden import Banned, NotAll
from tapa_engine.rules.regions.pools import first_square
from tapa_engine.rules.technique import Technique

NO_INNER_CORNER = Technique("tasquare.no-inner-corner", EASY, order=40)
SQUARE_UP = Technique("tasquare.square-up", EASY, order=41)
LAST_SIDE = Technique("tasquare.last-side", EASY, order=35)


class Squares(Rule):
    techniques = (NO_INNER_CORNER, SQUARE_UP)
    name = "square"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self._first_square = first_square(self.grid)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for group in pieces(board.shaded):
            height, width = (len({cell[axis] for cell in group}) for axis in (0, 1))
            if not height * width == len(group) == height * height:
                yield Breach(self.name, SQUARE_UP.entry("broken", first=cell_name(group[0])), group)

    def deducers(self) -> Sequence[Deducer]:
        return self, *sums_round_clues(self.puzzle)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        return self._corners(on, off) + self._sides(on, off, changed)

    def _corners(self, on: Bitboard, off: Bitboard) -> list[Deduction]:
        """No 2×2 square has just three shaded cells. Each is known here by its north-west cell."""
        stride, blank = self.grid.stride, self.grid.cells & ~(on | off)
        north_east, south_west, south_east = on >> 1, on >> stride, on >> stride + 1
        one_above, both_above = on | north_east, on & north_east
        one_below, both_below = south_west | south_east, south_west & south_east
        two_or_more = both_above | both_below | (one_above & one_below)
        three = ((both_above & one_below) | (both_below & one_above)) & ~(both_above & both_below)
        has_white = off | (off >> 1) | (off >> stride) | (off >> stride + 1)
        has_blank = blank | (blank >> 1) | (blank >> stride) | (blank >> stride + 1)
        deductions: list[Deduction] = []
        for corner in bits(three | (two_or_more & has_white & has_blank)):
            square = corner * self._first_square
            shade, clear = (square & blank, 0) if corner & three else (0, square & blank)
            deductions.append(
                self.decides(NO_INNER_CORNER, shade=shade, clear=clear, basis=square, cells=square)
            )
        return deductions

    def _sides(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        """A rectangle grows until it is square, and a square that cannot grow is finished."""
        grid = self.grid
        deductions: list[Deduction] = []
        touched = on & (changed | grid.beside(changed & grid.cells))
        for group in grid.groups(grid.flood(touched, on)):
            first, last = grid.cell(lowest(group)), grid.cell(highest(group))
            if group != grid.rectangle(first, last):
                continue
            beyond = {way: stepped(grid, group, way) & ~group for way in STEPS}
            shut = {way for way, side in beyond.items() if side & off or not side}
            basis = group | grid.beside(group)
            taller_by = (last[0] - first[0]) - (last[1] - first[1])
            for one, lacking in (("left", taller_by), ("up", -taller_by)):
                free = [beyond[way] for way in (one, OPPOSITE[one]) if way not in shut]
                if lacking > 0 and len(free) < 2:
                    deductions.append(
                        self.decides(SQUARE_UP, shade=union(free), basis=basis, cells=group)
                    )
                elif lacking == 0 and not free and (rest := union(beyond.values()) & ~off):
                    deductions.append(self.decides(SQUARE_UP, clear=rest, basis=basis, cells=group))
        return deductions


class SomeSquareBeside(NotAll):
    """The sides of an empty box are not all white."""

    name = "square beside"
    about_clues = True
    techniques = (LAST_SIDE,)

    def banned(self) -> list[Banned]:
        return [(self.grid.beside(clue), clue) for clue in bits(self.puzzle.cells_with(None))]
