"""Each room holds its tetrominoes, and two of one kind never touch across a border."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Bitboard, Cell, Grid, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.rooms import Walls
from tapa_engine.difficulty import EASY, MEDIUM
from tapa_engine.genres.lits.depths import RoomDepths
from tapa_engine.genres.lits.fillings import (
    Ban,
    Filling,
    clash,
    fillings,
    finished_bans,
    foreseen_bans,
    without_clashes,
)
from tapa_engine.genres.lits.shapes import kind_of_cells
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.drafts import InDrafts, LimitsGivens
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.placements.growth import are_cases
from tapa_engine.rules.placements.two_at_once import TwoAtOnce
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Pace, Rule
from tapa_engine.rules.regions.pools import pool_makers
from tapa_engine.rules.search_aids import AidsSearch
from tapa_engine.rules.technique import Technique, by_cases
from tapa_engine.wording import cell_name, listed, names
from tapa_engine.words.say import Say

_NO_WAY = "The shading in the room at {first} can no longer be made into {pieces}."
_SO = "the room at {first} can be filled in {ways} {result}."
EVERY_PLACEMENT = Technique("lits.every-placement", EASY, order=20, counts_ways=True)
NO_POOL = Technique("lits.placements-without-a-pool", EASY, order=42, counts_ways=True)
SAME_SHAPE = Technique("lits.same-shape", EASY, order=43, counts_ways=True)
SHAPE_KNOWN = Technique("lits.shape-known", MEDIUM, order=43, counts_ways=True)


EACH_PIECE = by_cases("lits.each-piece-in-turn")

SHORT_INTEGER = 2000
"""In bits. Below this, moving a room's fillings costs more than it saves."""


class Agreement(NamedTuple):
    """What the fillings that a technique leaves have in common."""

    shade: Bitboard
    clear: Bitboard
    technique: Technique
    ways: int


@lru_cache(maxsize=8192)
def _narrowed(
    grid: Grid, room: Bitboard, free: Bitboard, on: Bitboard, count: int, loose: Walls
) -> tuple[list[Filling], Agreement | None]:
    """The fillings that make no pool with the shading in and round a room, and what they decide."""
    left = fillings(grid, free, room & on, count, loose)
    if left is None:
        return [], None
    if found := _agreed(left, room, free, on, EVERY_PLACEMENT):
        return left, found
    left = [way for way in left if not pool_makers(grid, on | way[0]) & way[0]]
    return left, _agreed(left, room, free, on, NO_POOL)


def _agreed(
    left: list[Filling], room: Bitboard, free: Bitboard, on: Bitboard, technique: Technique
) -> Agreement | None:
    always, ever = (room, 0) if left else (0, room)
    for cells, _ in left:
        always &= cells
        ever |= cells
    shade, clear = always & ~on, free & ~ever
    if left and not shade | clear:
        return None
    return Agreement(shade, clear, technique, len(left))


class Tetrominoes(Rule, Highlights, InDrafts, LimitsGivens, AidsSearch):
    """It takes for granted that pools are banned. A deduction's detail is the bans that it used."""

    needs_every_room = True
    techniques: tuple[Technique, ...] = (EVERY_PLACEMENT, NO_POOL, SAME_SHAPE)
    name = "tetromino"
    about_clues = True

    def __init__(self, puzzle: Puzzle, count: int = 1) -> None:
        super().__init__(puzzle)
        self.count, self.loose = count, puzzle.loose_walls
        grid = self.grid
        self.rooms = Batches([(grid.around(r), r, grid.beside(r) & ~r) for r in puzzle.rooms])
        self._neighbours: dict[Bitboard, list[Bitboard]] = {}

    def check(self, board: FullBoard) -> Iterator[Breach]:
        owner: dict[Cell, tuple[tuple[Cell, ...], str]] = {}
        for cells in map(self.grid.cells_of, self.puzzle.rooms):
            found = [
                (piece, kind_of_cells(piece)) for piece in pieces(board.shaded.intersection(cells))
            ]
            owner |= {cell: piece for piece in found if piece[1] for cell in piece[0]}
            if len(found) != self.count or not all(kind for _, kind in found):
                wanted = "one tetromino" if self.count == 1 else "two tetrominoes that do not touch"
                message = (
                    f"The room at {cell_name(cells[0])} needs {wanted}, of shape L, I, T or S."
                )
                yield Breach(self.name, message, cells)
        for cells in map(self.grid.cells_of, self.loose.pairs(self.grid)):
            if board.shaded.issuperset(cells):
                message = f"The piece at {cell_name(cells[0])} lies across a wall."
                yield Breach(self.name, message, cells)
        touching = {(owner[a], owner[b]) for a in owner for b in neighbours(a) if b in owner}
        for (first, kind), (second, other_kind) in sorted(touching):
            if first < second and kind == other_kind:
                message = f"The {kind} at {cell_name(first[0])} touches another {kind}."
                yield Breach("same shape", message, first + second)

    def impossible_givens(self) -> Iterator[Breach]:
        for room in self.puzzle.rooms:
            if fillings(self.grid, room, 0, self.count, self.loose) == []:
                wanted = "an L, I, T or S" if self.count == 1 else "two pieces that do not touch"
                yield Breach(self.name, f"the room cannot hold {wanted}", self.grid.cells_of(room))

    def deducers(self) -> Sequence[Deducer]:
        known = KnownShapes(self.puzzle, self.count)
        return self, known, TwoAtOnce(known)

    def search_aids(self) -> Sequence[Deducer]:
        depths = RoomDepths(self.puzzle)
        return (depths,) if depths.rooms and self.count * len(self.puzzle.rooms) > 1 else ()

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        # A clash with a room that was finished already is seen from the other side.
        beside, live = self.grid.beside, changed | ~(on | off)
        for view, room, border in self.rooms.touching(self.concerned(on, changed)):
            if not room & live:
                continue
            left, found = self._ways(view, room, on, off)
            if found:
                deductions.append(self._in_room(found, room, ()))
            elif left and (contact := border & on & beside(room & ~off)):
                near = [
                    ban
                    for other in self._next_door(room, border)
                    if other & contact
                    for ban in self.bans_from(other, on, off)
                    if ban[0] & room & ~off
                ]
                fitting = without_clashes(left, near) if near else left
                if len(fitting) < len(left) and (
                    found := _agreed(fitting, room, room & ~off, on, self.techniques[-1])
                ):
                    deductions.append(self._in_room(found, room, near))
        return deductions

    def _ways(
        self, view: Bitboard, room: Bitboard, on: Bitboard, off: Bitboard
    ) -> tuple[list[Filling], Agreement | None]:
        """A room far down a large board is worked out at the top, where its integers are short."""
        grid = self.grid
        if room.bit_length() < SHORT_INTEGER:
            return _narrowed(grid, room, room & ~off, view & on, self.count, self.loose)
        shift = grid.cell(lowest(view))[0] * grid.stride
        moved = (cells >> shift for cells in (room, room & ~off, view & on))
        loose = Walls(*((walls & room) >> shift for walls in self.loose))
        left, found = _narrowed(grid, *moved, self.count, loose)
        if found:
            found = found._replace(shade=found.shade << shift, clear=found.clear << shift)
        return [
            (cells << shift, tuple((piece << shift, kind) for piece, kind in parts))
            for cells, parts in left
        ], found

    def _next_door(self, room: Bitboard, border: Bitboard) -> list[Bitboard]:
        if room not in self._neighbours:
            self._neighbours[room] = self.rooms_holding(border)
        return self._neighbours[room]

    def rooms_holding(self, cells: Bitboard) -> list[Bitboard]:
        return [room for _, room, _ in self.rooms.touching(cells) if room & cells]

    def _in_room(self, agreed: Agreement, room: Bitboard, bans: Sequence[Ban]) -> Deduction:
        shade, clear, technique, ways = agreed
        return self.decides(
            technique, shade=shade, clear=clear, cells=room, number=ways, detail=bans
        )

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        wanted = "an L, I, T or S" if self.count == 1 else "two pieces that do not touch"
        return found.said(pieces=wanted, rivals=self._rivals(found, on, off))

    def _rivals(self, found: Deduction, on: Bitboard, off: Bitboard) -> str:
        """The pieces next door that rule out a filling of the room, by their letters."""
        grid, room, letters = self.grid, found.cells, {}
        ways, _ = self._ways(grid.around(room), room, on, off)
        for ban in found.detail:
            if any(clash(way, [ban]) for way in ways):
                kind = ban[1]
                letters[kind] = f"{'a' if kind == 'T' else 'an'} {kind}"
        return listed(list(letters.values()))

    def concerned(self, on: Bitboard, changed: Bitboard) -> Bitboard:
        """The changed cells, and the rest of any piece that they may have finished."""
        front = changed & on
        for _ in range(3):
            front |= self.grid.beside(front) & on
        return changed | front

    def bans_from(self, room: Bitboard, on: Bitboard, off: Bitboard) -> list[Ban]:
        return finished_bans(self.grid, room & on)

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        """The room's shading, and something against each filling that lacks what is wanted."""
        grid = self.grid
        room, shade, clear = found.cells, found.shade & wanted, found.clear & wanted
        basis: Bitboard = room & on
        if (ways := fillings(grid, room, room & on, self.count, self.loose)) is None:
            basis |= room & off
            ways = fillings(grid, room & ~off, room & on, self.count, self.loose) or []
        against = (way for way in ways if not wanted or shade & ~way[0] or clear & way[0])
        for way in sorted(against, key=lambda way: (way[0] & off).bit_count()):
            if white := way[0] & off:
                basis |= 0 if white & basis else lowest(white)
            elif pooled := pool_makers(grid, on | way[0]) & way[0]:
                basis |= grid.around(lowest(pooled)) & on
            else:
                basis |= clash(way, found.detail)
        return basis

    def culprits(self, found: Deduction, on: Bitboard, off: Bitboard) -> Bitboard:
        return found.cells


class KnownShapes(Tetrominoes, ListsCases):
    """Also uses a neighbouring piece that is not finished, but whose shape is certain."""

    techniques = (SHAPE_KNOWN,)
    case_techniques = (EACH_PIECE,)
    pace = Pace.SLOW

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        grid, blank = self.grid, self.grid.cells & ~(on | off)
        for view, room, border in self.rooms.items:
            if not room & blank:
                continue
            left, _ = self._ways(view, room, on, off)
            bans = [
                ban
                for other in self.rooms_holding(border & on)
                for ban in finished_bans(grid, other & on)
                if ban[0] & room
            ]
            ways = [(cells, room ^ cells) for cells, _ in without_clashes(left, bans)]
            if len(ways) <= most and are_cases(ways, blank):
                basis = room | view & on | sum({piece for _, _, piece in bans})
                name = f"the room at {names(grid, lowest(room))}"
                yield Subject(EACH_PIECE, ways, basis=basis, cells=room, detail=name)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        return [found for found in super().deduce(on, off, changed) if found.detail]

    def concerned(self, on: Bitboard, changed: Bitboard) -> Bitboard:
        return changed | sum(self.rooms_holding(changed)) & on

    def bans_from(self, room: Bitboard, on: Bitboard, off: Bitboard) -> list[Ban]:
        return foreseen_bans(self.grid, room & on, room & off, room, self.count, self.loose)
