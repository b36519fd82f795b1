"""For the search alone: a variable for each cell that an island might own.

What is learnt about whose a cell is carries much further than what is learnt about its colour,
which is what large islands need. Islands that cannot meet share a layer of these variables.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tapa_engine.board.cuts import cut_cells
from tapa_engine.board.grid import Bit, Bitboard, bits, lowest, union
from tapa_engine.rules.protocol import Deducer, Deduction
from tapa_engine.rules.regions.islands import Islands
from tapa_engine.rules.regions.reaching_islands import ReachingIslands
from tapa_engine.rules.search_aids import AidsSearch
from tapa_engine.rules.technique import Technique, untaught

SHADED = untaught("nurikabe.no-island-owns-a-shaded-cell")
OWNED = untaught("nurikabe.an-owned-cell-is-white-and-no-other-islands")
SPREAD = untaught("nurikabe.an-island-owns-the-white-cells-beside-it")
SHORE = untaught("nurikabe.what-an-island-touches-and-does-not-own-is-shaded")
FOREIGN = untaught("nurikabe.an-island-does-not-touch-anothers-cell")
UNOWNED = untaught("nurikabe.a-cell-with-no-owner-is-shaded")
LAST_OWNER = untaught("nurikabe.a-white-cell-goes-to-its-last-owner")
TOO_FAR = untaught("nurikabe.an-island-does-not-own-what-it-cannot-reach")
COUNTED = untaught("nurikabe.an-island-has-its-size-in-one-piece")
MOST_CELLS_IN_RANGE = 20_000
"""The limit for all islands together. With more, the layers are too wide to pay."""
_Step = tuple[Bitboard, Bitboard, Technique, Bitboard]
"""The cells that an island owns and does not, why, and on what basis."""


class OwnedIslands(ReachingIslands, AidsSearch):
    """Islands that each hold one clue, so that a clue can stand for the owner of a cell."""

    def stronger_form(self) -> Sequence[Deducer]:
        claims = _claims(self)
        return (Owners(self, claims), OwnedCells(self, claims)) if claims else ()


class Claim(NamedTuple):
    """The cells that one island might own, and where its variables for them are."""

    clue: Bit
    sizes: Sequence[int]
    cells: Bitboard
    """The cells in range of the clue."""
    shift: int
    """The distance from a cell to the variable which says that this island owns it."""


def _claims(islands: Islands) -> list[Claim]:
    grid, claims, taken = islands.grid, [], 0
    for clue in bits(islands.clues):
        rivals, sizes = islands.clues ^ clue, islands.allowed(clue)
        free, cells = ~(rivals | grid.beside(rivals)), clue
        for _ in range(sizes[-1] - 1):
            if not (further := grid.beside(cells) & free & ~cells):
                break
            cells |= further
        shift, margin = grid.layer_size, grid.around(grid.around(cells))
        while (taken >> shift) & margin:
            shift += grid.layer_size
        taken |= cells << shift
        if taken.bit_count() > MOST_CELLS_IN_RANGE:
            return []
        claims.append(Claim(clue, sizes, cells, shift))
    return claims


class Owners(AidsSearch):
    """Ties the owners of cells to their colours, in all layers at once."""

    techniques = (OWNED,)

    def __init__(self, islands: Islands, claims: list[Claim]) -> None:
        super().__init__(islands.puzzle)
        self.helpers = union(claim.cells << claim.shift for claim in claims)
        self._in_every_layer = union(1 << claim.shift for claim in claims)
        """Multiplying some cells by this gives their variables in every layer."""

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        cells, layers = self.grid.cells, self._in_every_layer
        shaded, white = on & cells, off & cells
        # These are sets of variables: who owns each cell, and who still may.
        own, may = on & self.helpers, self.helpers & ~off
        touched, of_white_cells = self._beside(own), white * layers
        # These are sets of cells.
        owned, _ = self._owners(own)
        wanted, contested = self._owners(may)
        shore, _ = self._owners(touched & ~may)
        steps = (
            (0, (shaded * layers) & may, SHADED),
            (0, (owned & ~white) | ((owned * layers) & may & ~own), OWNED),
            (touched & of_white_cells & self.helpers & ~own, 0, SPREAD),
            (shore & ~shaded, 0, SHORE),
            (0, self._beside(of_white_cells & ~may) & may, FOREIGN),
            (cells & ~wanted & ~shaded, 0, UNOWNED),
            (((white & ~contested & ~owned) * layers) & may, 0, LAST_OWNER),
        )
        return [
            self.decides(why, shade=shade, clear=clear)
            for shade, clear, why in steps
            if shade or clear
        ]

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        helpers, why, basis = self.helpers, found.technique, 0
        own, denied = on & helpers, off | ~helpers
        for bit in bits(wanted):
            cell = self._cell_of(bit)
            stack = cell * self._in_every_layer
            if why is SHADED:
                basis |= cell
            elif why is OWNED:
                basis |= lowest(stack & own)
            elif why is SPREAD:
                basis |= cell | lowest(self._beside(bit) & own)
            elif why is SHORE:
                neighbour = lowest(self._beside(stack & denied) & own)
                basis |= neighbour | (self._beside(neighbour) & stack & helpers)
            elif why is FOREIGN:
                white = (off & self.grid.cells) * self._in_every_layer
                neighbour = lowest(self._beside(bit) & white & denied)
                basis |= (neighbour & helpers) | self._cell_of(neighbour)
            else:
                basis |= ((stack & helpers) | cell) ^ bit
        return basis

    def _cell_of(self, variable: Bit) -> Bit:
        return 1 << (variable.bit_length() - 1) % self.grid.layer_size

    def _beside(self, variables: Bitboard) -> Bitboard:
        stride = self.grid.stride
        return (variables << 1) | (variables >> 1) | (variables << stride) | (variables >> stride)

    def _owners(self, variables: Bitboard) -> tuple[Bitboard, Bitboard]:
        """The cells that have one of the variables, and those that have several."""
        one = more = 0
        cells, size = self.grid.cells, self.grid.layer_size
        while variables := variables >> size:
            more |= one & variables
            one |= variables & cells
        return one, more


class OwnedCells(Deducer):
    """What one island owns is connected and of its size. A detail is the island's claim."""

    techniques = (COUNTED,)

    def __init__(self, islands: Islands, claims: list[Claim]) -> None:
        super().__init__(islands.puzzle)
        self._claims = claims

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions = []
        for claim in self._claims:
            if (changed >> (shift := claim.shift)) & claim.cells:
                for shade, clear, why, basis in self._steps(claim, on >> shift, off >> shift):
                    deductions.append(
                        self.decides(
                            why,
                            shade=shade << shift,
                            clear=clear << shift,
                            basis=basis << shift,
                            detail=claim,
                        )
                    )
        return deductions

    def _steps(self, claim: Claim, on: Bitboard, off: Bitboard) -> Iterator[_Step]:
        grid, (clue, sizes, cells, _) = self.grid, claim
        own, may = on & cells, cells & ~off
        free, spare = may & ~own, sizes[-1] - own.bit_count()
        if not own & clue:
            yield clue, 0, COUNTED, 0
        elif spare < 0:
            yield 0, 0, COUNTED, own
        elif free and not spare:
            yield 0, free, COUNTED, own
        elif lost := may & ~self._reach(claim, own, may):
            yield 0, lost, TOO_FAR, 0
        elif (room := may.bit_count()) < sizes[0] or (free and room == sizes[0]):
            needed = free if room == sizes[0] else 0
            yield needed, 0, COUNTED, grid.beside(may) & cells & ~may
        else:
            for cut, _ in cut_cells(grid, may, free):
                home = grid.flood(clue, may ^ cut)
                fence = grid.beside(home) & cells & ~may
                if home.bit_count() < sizes[0]:
                    yield cut, 0, COUNTED, fence
                elif stray := lowest(own & ~home):
                    other = grid.beside(grid.flood(stray, may ^ cut)) & cells & ~may
                    yield cut, 0, COUNTED, min(fence, other, key=int.bit_count) | stray

    def _reach(self, claim: Claim, own: Bitboard, may: Bitboard) -> Bitboard:
        """The cells that an island can get to. A way through those that it owns costs nothing."""
        grid, stride = self.grid, self.grid.stride
        seen = front = grid.flood(claim.clue, own)
        strays, free = own & ~seen, may & ~own
        for _ in range(claim.sizes[-1] - own.bit_count()):
            front = ((front << 1) | (front >> 1) | (front << stride) | (front >> stride)) & free
            if not front:
                break
            free ^= front
            if strays and (met := grid.beside(front) & strays):
                front |= grid.flood(met, strays)
                strays &= ~front
            seen |= front
        return seen

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        if found.technique is COUNTED:
            return found.basis
        grid, claim = self.grid, found.detail
        clue, _, cells, shift = claim
        own, may, targets = (on >> shift) & cells, cells & ~(off >> shift), wanted >> shift
        for body in (clue, grid.flood(clue, own)):
            if not self._reach(claim, body, may) & targets:
                basis = (body ^ clue) | self._obstacles(claim, body, may, targets)
                break
        else:
            basis = own | (grid.beside(self._reach(claim, own, may)) & cells & ~may)
        if not (pocket := grid.flood(targets, may)) & clue:
            basis = min(grid.beside(pocket) & cells & ~may, basis, key=int.bit_count)
        return int(basis << shift)

    def _obstacles(
        self, claim: Claim, body: Bitboard, may: Bitboard, targets: Bitboard
    ) -> Bitboard:
        """The denied cells through which the body could have reached a target in time."""
        grid, steps, near = self.grid, claim.sizes[-1] - body.bit_count(), [targets]
        while len(near) < steps and (wider := grid.beside(near[-1]) & claim.cells & ~near[-1]):
            near.append(near[-1] | wider)
        seen = front = body
        while steps and front:
            steps -= 1
            front = grid.beside(front) & near[min(steps, len(near) - 1)] & ~seen
            seen |= front
            front &= may
        return seen & ~may
