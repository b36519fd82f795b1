"""Each room holds its tetrominoes, and two of one kind never touch across a border."""

from collections.abc import Iterator, Sequence

from tapa_engine.board import naming
from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Bitboard, Cell, lowest, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.rooms import Walls
from tapa_engine.difficulty import EASY, MEDIUM
from tapa_engine.genres.lits.agreement import EVERY_PLACEMENT, NO_POOL, Agreement, agreed, narrowed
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
from tapa_engine.words.say import Say, Text, all_of

SAME_SHAPE = Technique("lits.same-shape", EASY, order=43, counts_ways=True)
SHAPE_KNOWN = Technique("lits.shape-known", MEDIUM, order=43, counts_ways=True)
EACH_PIECE = by_cases("lits.each-piece-in-turn")

SHORT_INTEGER = 2000
"""In bits. Below this, moving a room's fillings costs more than it saves."""
_PIECE_NAMES = {"L": "lits.an-l", "I": "lits.an-i", "T": "lits.a-t", "S": "lits.an-s"}


class Tetrominoes(Rule, Highlights, InDrafts, LimitsGivens, AidsSearch):
    """Each room holds `count` pieces. The rule takes for granted that pools are banned.

    A deduction's detail is the bans that it used.
    """

    needs_every_room = True
    techniques: tuple[Technique, ...] = (EVERY_PLACEMENT, NO_POOL, SAME_SHAPE)
    name = "tetromino"
    about_clues = True

    def __init__(self, puzzle: Puzzle, count: int = 1) -> None:
        super().__init__(puzzle)
        self.count, self.loose = count, puzzle.loose_walls
        grid = self.grid
        self.rooms = Batches([(grid.around(r), r, grid.beside(r) & ~r) for r in puzzle.rooms])
        """For each room: the cells in and round it, the room, and the cells that border it."""
        self._neighbours: dict[Bitboard, list[Bitboard]] = {}

    def check(self, board: FullBoard) -> Iterator[Breach]:
        grid = self.grid
        piece_at: dict[Cell, tuple[tuple[Cell, ...], str]] = {}
        for room in self.puzzle.rooms:
            cells = grid.cells_of(room)
            found = [
                (piece, kind_of_cells(piece)) for piece in pieces(board.shaded.intersection(cells))
            ]
            piece_at |= {cell: (piece, kind) for piece, kind in found if kind for cell in piece}
            if len(found) != self.count or not all(kind for _, kind in found):
                said = Say("lits.wrong-pieces", room=naming.room(grid, room))
                yield Breach(self.name, said, cells)
        for cells in map(grid.cells_of, self.loose.pairs(grid)):
            if board.shaded.issuperset(cells):
                said = Say("lits.across-a-wall", at=naming.cell_name(cells[0]))
                yield Breach(self.name, said, cells)
        touching = {
            (piece, piece_at[other])
            for cell, piece in piece_at.items()
            for other in neighbours(cell)
            if other in piece_at
        }
        for (first, kind), (second, other_kind) in sorted(touching):
            if first < second and kind == other_kind:
                said = Say("lits.touches-its-like", letter=kind, at=naming.cell_name(first[0]))
                yield Breach("same shape", said, first + second)

    def impossible_givens(self) -> Iterator[Breach]:
        for room in self.puzzle.rooms:
            if fillings(self.grid, room, 0, self.count, self.loose) == []:
                yield Breach(self.name, Say("lits.room-too-small"), self.grid.cells_of(room))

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
                    if ban.cells & room & ~off
                ]
                fitting = without_clashes(left, near) if near else left
                if len(fitting) < len(left) and (
                    found := agreed(fitting, room, room & ~off, on, self.techniques[-1])
                ):
                    deductions.append(self._in_room(found, room, near))
        return deductions

    def _ways(
        self, view: Bitboard, room: Bitboard, on: Bitboard, off: Bitboard
    ) -> tuple[list[Filling], Agreement | None]:
        """A room's fillings, and what they agree on.

        A room far down a large board is worked out at the top, where its integers are short.
        """
        grid = self.grid
        if room.bit_length() < SHORT_INTEGER:
            return narrowed(grid, room, room & ~off, view & on, self.count, self.loose)
        shift = grid.cell(lowest(view))[0] * grid.stride
        moved = (cells >> shift for cells in (room, room & ~off, view & on))
        loose = Walls(*((walls & room) >> shift for walls in self.loose))
        left, found = narrowed(grid, *moved, self.count, loose)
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

    def _in_room(self, found: Agreement, room: Bitboard, bans: Sequence[Ban]) -> Deduction:
        shade, clear, technique, ways = found
        return self.decides(
            technique, shade=shade, clear=clear, cells=room, number=ways, detail=bans
        )

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        room = naming.room(self.grid, found.cells)
        return found.said(room=room, rivals=self._rivals(found, on, off))

    def _rivals(self, found: Deduction, on: Bitboard, off: Bitboard) -> Text:
        """The pieces next door that rule out a filling of the room, by their letters and places."""
        ways, _ = self._ways(self.grid.around(found.cells), found.cells, on, off)
        grid, named = self.grid, dict[tuple[Bitboard, str], Text]()
        for ban in found.detail:
            if any(clash(way, [ban]) for way in ways):
                at = naming.names(grid, ban.source(grid, on, found.cells))
                piece = Say("lits.piece-at", piece=Say(_PIECE_NAMES[ban.kind]), at=at)
                named.setdefault((ban.basis, ban.kind), piece)
        return all_of(named.values())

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
                if not white & basis:
                    basis |= lowest(white)
            elif pooled := pool_makers(grid, on | way[0]) & way[0]:
                basis |= grid.around(lowest(pooled)) & on
            else:
                basis |= clash(way, found.detail)
        return basis

    def culprits(self, found: Deduction, on: Bitboard, off: Bitboard) -> Bitboard:
        return found.cells


class KnownShapes(Tetrominoes, ListsCases):
    """The same rule, also using any unfinished piece next door whose shape is certain."""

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
                if ban.cells & room
            ]
            ways = [(cells, room ^ cells) for cells, _ in without_clashes(left, bans)]
            if len(ways) <= most and are_cases(ways, blank):
                basis = room | (view & on) | union(ban.basis for ban in bans)
                name = naming.room(grid, room)
                yield Subject(EACH_PIECE, ways, basis=basis, cells=room, detail=name)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        return [found for found in super().deduce(on, off, changed) if found.detail]

    def concerned(self, on: Bitboard, changed: Bitboard) -> Bitboard:
        return changed | (union(self.rooms_holding(changed)) & on)

    def bans_from(self, room: Bitboard, on: Bitboard, off: Bitboard) -> list[Ban]:
        return foreseen_bans(self.grid, room & on, room & off, room, self.count, self.loose)
