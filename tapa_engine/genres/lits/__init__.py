"""LITS."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.board.puzzle import Place, Puzzle
from tapa_engine.generator.floor_plans import annexed, grown_rooms
from tapa_engine.generator.setters.solving import SolvingSetter
from tapa_engine.generator.setters.walls import is_wall
from tapa_engine.genre import Draft, Genre, Making
from tapa_engine.genres.lits.marking import LetteredPieces
from tapa_engine.genres.lits.rooms import Tetrominoes
from tapa_engine.genres.lits.shapes import KINDS, anchors
from tapa_engine.genres.phrases import SHAPES, WALL_RULE
from tapa_engine.guide import Guide
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.pools import NoPools, pool_makers


def rules(puzzle: Puzzle, count: int = 1) -> list[Rule]:
    return [NoPools(puzzle), Tetrominoes(puzzle, count), Joined(puzzle)]


class Wall(NamedTuple):
    cells: Bitboard
    free: dict[str, int]
    """For each kind of piece, the cells that it may still cover."""


class Setter(SolvingSetter):
    """Lays a wall of pieces, grows a room round each, and then moves borders."""

    smallest_room = 4
    temperature = 2

    def first_puzzle(self) -> tuple[Puzzle, int] | None:
        grid, wall, seeds = self.grid, Wall(0, dict.fromkeys(KINDS, self.grid.cells)), []
        while room := self.next_room(wall):
            wall, seed = room
            seeds.append(seed)
        if wall.cells.bit_count() < self.share(56) or not is_wall(grid, wall.cells):
            return None
        return replace(self.blank, rooms=grown_rooms(grid, seeds, self.stream)), wall.cells

    def next_room(self, wall: Wall) -> tuple[Wall, int] | None:
        """The wall with one more room's shading, and the cells that this room starts from."""
        grown = self.with_piece(wall, self.grid.beside(wall.cells or self.grid.padding))
        return (grown, grown.cells ^ wall.cells) if grown else None

    def with_piece(self, wall: Wall, covering: int, avoiding: int = 0) -> Wall | None:
        """Add the snuggest of a few pieces that cover one of some cells."""
        grid, stream, (cells, free) = self.grid, self.stream, wall
        options = stream.shuffled(anchors(grid, lambda kind: free[kind] & ~avoiding, covering))
        few = [(stream.bit(firsts) * shape, kind) for shape, kind, firsts in options[:9]]
        if not (few := [o for o in few if not pool_makers(grid, cells | o[0]) & o[0]]):
            return None
        snug = grid.around(cells | grid.padding)
        piece, kind = max(few, key=lambda option: (option[0] & snug).bit_count())
        taken = piece | pool_makers(grid, cells | piece)
        free = {other: room & ~taken for other, room in free.items()}
        return Wall(cells | piece, free | {kind: free[kind] & ~grid.beside(piece)})

    def changed(self, draft: Draft, spot: Bit) -> Puzzle | None:
        grid, stream, puzzle = self.grid, self.stream, draft.puzzle
        if spot & draft.answer and stream.percent(70):
            spot = stream.bit(grid.around(spot) & ~draft.answer)
        rooms = annexed(grid, puzzle.rooms, spot, stream)
        if len(rooms) != len(puzzle.rooms) or min(map(int.bit_count, rooms)) < self.smallest_room:
            return None
        return replace(puzzle, rooms=rooms)

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        """A room that is all piece gives itself away."""
        rooms = draft.puzzle.rooms
        return (sum(room.bit_count() == 4 for room in rooms) - len(rooms) // 4,)


_LESSONS = """
Every placement: 6/6/oti4h932jtsg ....../....../....../....../....../......
Avoid 2×2: 6/6/oti4h932jtsg ....../....../..#.../#...##/.....#/......
Placements without a pool: 6/6/oti4h932jtsg ....../....../..#.../#...##/....x#/......
Same shape: 6/6/oti4h932jtsg ...###/..x.x./###.xx/#xx###/.##.x#/.x..xx
Way out: 6/6/oti4h932jtsg x#.###/x#xxx./###xxx/#xx###/###.x#/#x#.xx
Enclosed: 6/6/cfgs50159t3u ##x###/#xx#xx/#####x/xxxx##/xxx##x/..##x.
Shape known: 6/6/oti4h932jtsg ....#./....../..#.x./#...##/....x#/......
Somewhere in the square: 6/6/ik3dh627ehsq x###.#/x...#./####.#/#xxxx#/#x####/##x#x#
Each piece in turn: 6/6/oti4h932jtsg ..####/..x.xx/###.xx/#xx.##/.##.x#/.x..x.
Two at once: 6/6/oti4h932jtsg ...###/..x.x./.##.xx/#xx.##/....x#/......
Ways out: 6/6/49j2dg7b3kqm .#####/.#xxx#/.xxx#x/....#./....#x/..##..
Two together: 6/6/oti4h932jtsg ...###/..x.x./###.xx/#xx.##/.##.x#/.x..x.
Sealed: 6/6/oujl213i8hlu .x###x/xx#xxx/####x#/#x#xx#/##xx##/x####x
Unreachable: 6/6/cfgs50159t3u ##x###/#xx#xx/#####x/xxxx##/xxx##x/..##x.
Bridge: 6/6/8turb4cggq0d #x.###/#x#.x#/#x#x##/#x#.x#/#..x#x/.#####
One careful try: 6/6/oti4h932jtsg ...###/..x.x./.##.xx/#xx.##/....x#/......
Long try: 6/6/oti4h932jtsg ....../....../....../....../....../......
Either way: 6/6/cfgs50159t3u ..x###/....x./..#..x/....##/....../...#..
Tries within a try: 6/6/oti4h932jtsg ...###/..x.x./.##.xx/#xx.##/....x#/......
"""

GENRE = Genre(
    id="lits",
    name="LITS",
    rules=rules,
    notation=Notation(
        place=Place.NOWHERE, rooms=True, fills_cells=True, refused_flags="d", host=PUZZ_LINK
    ),
    marking=LetteredPieces,
    making=Making(Setter, rarely_hard=True),
    guide=Guide(
        summary="One tetromino in each room, and never two alike touching.",
        rules=(
            "In each room, shade four cells that make an L, I, T or S, turned or flipped in any "
            "way.",
            WALL_RULE,
            "Two pieces of the same shape never share a side, and no piece lies across a border.",
        ),
        heading=SHAPES,
        example="6/6/oti4h932jtsg",
        tips=(
            "Start with the smallest rooms: shade what every placement covers.",
            "Dot the inner corners of each L, T and S, since shading there would make a pool.",
        ),
        lessons=_LESSONS,
    ),
)
