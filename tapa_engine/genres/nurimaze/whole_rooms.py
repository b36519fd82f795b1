"""A room takes one colour all at once, so it can break a rule that none of its cells does alone."""

from collections.abc import Callable, Iterator

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.connectivity.tree import NoLoops
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

ROOM_MAKES_A_POOL = Technique("nurimaze.room-makes-a-pool", MEDIUM, order=5)
ROOM_CLOSES_A_LOOP = Technique("nurimaze.room-closes-a-loop", MEDIUM, order=6)
ROOM_MISLEADS = Technique("nurimaze.room-misleads-the-route", MEDIUM, order=7)
ROOM_CUTS_THE_MAZE = Technique("nurimaze.room-cuts-the-maze", MEDIUM, order=8)
ROOM_CUTS_THE_ROUTE = Technique("nurimaze.room-on-every-route", MEDIUM, order=9)


class WholeRooms(Deducer):
    """A deduction's cells are its room, and its detail is what the other colour would break."""

    techniques = (
        ROOM_MAKES_A_POOL,
        ROOM_CLOSES_A_LOOP,
        ROOM_MISLEADS,
        ROOM_CUTS_THE_MAZE,
        ROOM_CUTS_THE_ROUTE,
    )
    pace = Pace.NEVER

    def __init__(
        self, route: Deducer, only_route: Deducer, mishap: Callable[[Deduction], Say]
    ) -> None:
        """`mishap` puts a contradiction that `route` has found into words."""
        puzzle = route.puzzle
        super().__init__(puzzle)
        self.route, self.only_route, self.mishap = route, only_route, mishap
        self.triangles = puzzle.cells_with("triangle")
        self.pools, self.loops = NoPools(puzzle), NoLoops(puzzle)
        self.joined = Connected(puzzle, shaded=False)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions = []
        for room in self.puzzle.rooms:
            if room & (on | off) or room.bit_count() == 1:
                continue
            for technique, judge, shaded in self._risks(room, on, off, changed):
                shade, clear = (room, 0) if shaded else (0, room)
                if broken := judge.refute(on | shade, off | clear, room):
                    deductions.append(
                        self.decides(technique, shade=clear, clear=shade, cells=room, detail=broken)
                    )
                    break
        return deductions

    def refute(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> None:
        """It finds no contradictions, and cases would pay dearly to learn that."""

    def _risks(
        self, room: Bitboard, on: Bitboard, off: Bitboard, changed: Bitboard
    ) -> Iterator[tuple[Technique, Deducer, bool]]:
        """The rules that the room could break, each with the colour that would do it."""
        grid = self.grid
        ring, sides = grid.around(room) ^ room, grid.beside(room) & ~room
        if ring & on & changed or changed < 0:
            yield ROOM_MAKES_A_POOL, self.pools, True
        contacts = (sides & off).bit_count() + (grid.beside(sides & off) & room).bit_count()
        if changed & off and contacts > 2:  # One cell beside one cell makes 2.
            yield ROOM_CLOSES_A_LOOP, self.loops, False
            yield ROOM_MISLEADS, self.route, False
        for technique, judge, blocked in (
            (ROOM_CUTS_THE_MAZE, self.joined, on),
            (ROOM_CUTS_THE_ROUTE, self.only_route, on | self.triangles),
        ):
            doors = sides & ~blocked
            if doors & ~grid.flood(lowest(doors), ring & ~blocked):
                yield technique, judge, True

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        broken: Deduction = found.detail
        return broken.source.reason(broken, *self._supposed(found, on, off), 0) & (on | off)

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        room = naming.room(self.grid, found.cells)
        if found.technique is ROOM_MISLEADS:
            return found.said(room=room, mishap=self.mishap(found.detail))
        return found.said(room=room)

    def _supposed(self, found: Deduction, on: Bitboard, off: Bitboard) -> Marks:
        """The marks, with the room in the colour that it cannot have."""
        return Marks(on, off | found.cells) if found.shade else Marks(on | found.cells, off)
