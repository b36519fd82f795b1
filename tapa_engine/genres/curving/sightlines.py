"""The roads of a board with too many circles to list them, found all at once by looking."""

from tapa_engine.board.directions import OPPOSITE, STEPS, stepped
from tapa_engine.board.grid import Bit, Bitboard, Grid, lowest
from tapa_engine.genres.curving.roads import BLOCK_THE_ROAD, TwoTurns
from tapa_engine.rules.feedback import Progress
from tapa_engine.rules.protocol import Deduction
from tapa_engine.rules.regions.forbidden import Banned

_ACROSS = {way: [other for other in STEPS if other not in (way, OPPOSITE[way])] for way in STEPS}


class Sightlines:
    """Which cells see a circle along white cells, straight or round one corner."""

    def __init__(self, grid: Grid, circles: Bitboard, white: Bitboard) -> None:
        self._grid, self._circles, self._white = grid, circles, white & grid.cells & ~circles
        self.straight = {way: self._beam(circles, OPPOSITE[way]) for way in STEPS}
        """For each direction, the cells that see a circle there."""
        self._bends = {
            way: (self.straight[left] | self.straight[right]) & self._white
            for way, (left, right) in _ACROSS.items()
        }
        self.bent = {way: self._beam(self._bends[way], OPPOSITE[way]) for way in STEPS}
        """For each direction, the cells that see a circle round a corner there."""

    def joining(self) -> Bitboard:
        """The cells that lie on a road whose other cells are all white."""
        joining = once = 0
        for way, seeing in self.straight.items():
            joining |= seeing & (once | self.bent[OPPOSITE[way]])
            once |= seeing
        return joining & ~self._circles

    def road_through(self, cell: Bit) -> Banned:
        """One of the roads that make a cell `joining`, with its two circles."""
        legs = [self._leg(cell, way, self._circles) for way in STEPS if cell & self.straight[way]]
        if len(legs) < 2:
            way = next(OPPOSITE[way] for way in STEPS if cell & self.straight[way])
            legs.append(self._leg(cell, way, self._bends[way]))
            bend = legs[1] & self._bends[way]
            turn = next(other for other in _ACROSS[way] if bend & self.straight[other])
            legs[1] |= self._leg(bend, turn, self._circles)
        road = cell | legs[0] | legs[1]
        return road & ~self._circles, road & self._circles

    def _beam(self, sources: Bitboard, way: str) -> Bitboard:
        """The cells that light from the sources reaches, up to the first that is not white."""
        lit = 0
        while sources := stepped(self._grid, sources, way) & ~lit:
            lit |= sources
            sources &= self._white
        return lit

    def _leg(self, cell: Bit, way: str, goal: Bitboard) -> Bitboard:
        """The straight line from beside a cell to the first cell of the goal."""
        leg = 0
        while not leg & goal:
            cell = stepped(self._grid, cell, way)
            leg |= cell
        return leg


class SeenRoads(TwoTurns):
    """The same rule, found by sightlines. With no list of roads, it has no cases."""

    def banned(self) -> list[Banned]:
        return []

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        if not changed & off:
            return []
        lines = Sightlines(self.grid, self.puzzle.clue_cells, off)
        joining, deductions = lines.joining() & ~on, []
        while cell := lowest(joining):
            road, ends = lines.road_through(cell)
            joining &= ~(road if cell & off else cell)
            deductions.append(
                self.decides(BLOCK_THE_ROAD, shade=cell & ~off, basis=road, clues=ends, cells=road)
            )
        return deductions

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        circles, pending = self.puzzle.clue_cells, 0
        lines = Sightlines(self.grid, circles, ~on)
        for way in STEPS:
            pending |= lines.straight[way] | lines.bent[way]
        return Progress(circles, pending & circles)
