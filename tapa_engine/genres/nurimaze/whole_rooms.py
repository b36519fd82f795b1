"""A room takes one colour all at once, so it can break a rule that none of its cells does alone."""

from collections.abc import Iterator, Mapping

from tapa_engine.board.grid import Bitboard, lowest
from tapa_engine.board.puzzle import Marks
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.connectivity.connected import Connected
from tapa_engine.rules.connectivity.tree import NoLoops
from tapa_engine.rules.protocol import Deducer, Deduction
from tapa_engine.rules.regions.pools import NoPools
from tapa_engine.rules.technique import Technique

ROOM_MAKES_A_POOL = Technique(
    "Room makes a pool",
    MEDIUM,
    5,
    "Picture a whole room shaded. If that fills a 2×2 square, the room is white.",
    "Shading the whole room at {first} would make a 2×2 pool, so {result}.",
)
ROOM_CLOSES_A_LOOP = Technique(
    "Room closes a loop",
    MEDIUM,
    6,
    "A room that touches one white passage in two places would close a loop, so it is shaded.",
    "If the whole room at {first} were white, it would close a loop. So {result}.",
)
ROOM_MISLEADS = Technique(
    "Room misleads the route",
    MEDIUM,
    7,
    "Picture a whole room white. If that takes the route past a triangle, or round a circle, the "
    "room is shaded.",
    "If the whole room at {first} were white, {mishap}. So {result}.",
)
ROOM_CUTS_THE_MAZE = Technique(
    "Room cuts the maze",
    MEDIUM,
    8,
    "A room that is the only link between two white parts is white, even if it is a wide link.",
    "Shading the whole room at {first} would cut the white cells apart, so {result}.",
)
ROOM_CUTS_THE_ROUTE = Technique(
    "Room on every route",
    MEDIUM,
    9,
    "A room that every possible route passes is white. Triangles block a route as shading does.",
    "Every route that takes in the circles and misses the triangles passes the room at {first}, so "
    "{result}.",
)


class WholeRooms(Deducer):
    """A deduction's cells are its room, and its detail is what the other colour would break."""

    techniques = (
        ROOM_MAKES_A_POOL,
        ROOM_CLOSES_A_LOOP,
        ROOM_MISLEADS,
        ROOM_CUTS_THE_MAZE,
        ROOM_CUTS_THE_ROUTE,
    )
    in_search = False

    def __init__(self, route: Deducer, only_route: Deducer) -> None:
        super().__init__(puzzle := route.puzzle)
        self.route, self.only_route, self.triangles = (
            route,
            only_route,
            puzzle.cells_with("triangle"),
        )
        self.pools, self.loops = NoPools(puzzle), NoLoops(puzzle)
        self.joined = Connected(puzzle, shaded=False)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions = []
        for room in self.puzzle.rooms:
            if room & (on | off) or not room & room - 1:
                continue
            for technique, judge, shaded in self._risks(room, on, off, changed):
                shade, clear = (room, 0) if shaded else (0, room)
                if broken := judge.refute(on | shade, off | clear, room):
                    deductions.append(
                        Deduction(clear, shade, self, technique, 0, 0, room, 0, broken)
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

    def fields(self, found: Deduction, on: Bitboard, off: Bitboard) -> Mapping[str, object]:
        if found.technique is not ROOM_MISLEADS:
            return {}
        return self.route.fields(found.detail, *self._supposed(found, on, off))

    def _supposed(self, found: Deduction, on: Bitboard, off: Bitboard) -> Marks:
        return Marks(on, off | found.cells) if found.shade else Marks(on | found.cells, off)
