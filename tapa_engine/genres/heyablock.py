"""Heyablock."""

from collections.abc import Iterator
from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Grid, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import noise
from tapa_engine.generator.parts.floor_plans import blobs, move_border, paint_room
from tapa_engine.generator.parts.kinds import numbered_rooms
from tapa_engine.generator.parts.styles import NO_ZEROS, low_numbers
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.phrases import WHITES
from tapa_engine.guide import Guide
from tapa_engine.notation.notation import PUZZ_LINK, ROOM_NUMBERS
from tapa_engine.recipe import Aim
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.room_numbers import RoomNumbers
from tapa_engine.rules.protocol import Deduction, FullBoard, Rule, Violation
from tapa_engine.rules.regions.crossings import OneBorderAtMost
from tapa_engine.rules.regions.forbidden import Banned, NotAll
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name

_SPLIT = "The shading in the room at {first} is in separate pieces."
ONE_BLOCK = Technique(
    "One block",
    EASY,
    57,
    "Cells that a room's block cannot reach inside the room are white.",
    "The room's one block is at {first} and cannot reach {it}, so {result}.",
    _SPLIT,
)
JOIN_THE_BLOCK = Technique(
    "Join the block",
    EASY,
    58,
    "Separate shading in one room must join up inside it.",
    "The shading at {first} has one way to join the rest of its room's, so {result}.",
)


BLOCKS_APART = Technique(
    "Blocks apart",
    EASY,
    15,
    "The cell across a border from a shaded one is white.",
    "Shading may not touch across the border between {first} and {last}, so {result}.",
    "The shaded cells {cells} touch across a border.",
)


class BlocksApart(NotAll):
    name = "blocks apart"
    shaded = True
    techniques = (BLOCKS_APART,)
    is_reflex = True

    def banned(self) -> list[Banned]:
        return [(pair, 0) for pair in self.puzzle.walls.pairs(self.grid)]


LAST_CELL_OF_THE_ROOM = Technique(
    "Last cell of the room",
    EASY,
    52,
    "A room without a number still needs a shaded cell.",
    "The room at {first} needs some shading and has one cell left, so {result}.",
    "The room at {first} has no shading.",
)


class NoEmptyRooms(NotAll):
    """A room with a number is left to that number, which may be 0."""

    name = "empty room"
    techniques = (LAST_CELL_OF_THE_ROOM,)

    def banned(self) -> list[Banned]:
        numbers = self.grid.mask(self.puzzle.numbers)
        return [(room, 0) for room in self.puzzle.rooms if not room & numbers]


class OneBlockPerRoom(Rule):
    needs_every_room = True
    techniques = (ONE_BLOCK, JOIN_THE_BLOCK)
    name = "one block"

    def check(self, board: FullBoard) -> Iterator[Violation]:
        for room in self.puzzle.rooms:
            inside = board.shaded.intersection(self.grid.cells_of(room))
            if len(list(pieces(inside))) > 1:
                message = _SPLIT.format(first=cell_name(min(inside)))
                yield Violation(self.name, message, tuple(sorted(inside)))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        deductions: list[Deduction] = []
        for room in self.puzzle.rooms:
            if not (room & changed and (shaded := room & on)):
                continue
            region = grid.flood(lowest(shaded), room & ~off)
            basis = grid.beside(region) & room & off | lowest(shaded)
            if stray := shaded & ~region:
                deductions.append(
                    Deduction(0, 0, self, ONE_BLOCK, basis | lowest(stray), 0, shaded)
                )
                continue
            if lost := room & ~off & ~region:
                deductions.append(Deduction(0, lost, self, ONE_BLOCK, basis, 0, shaded))
            for piece in grid.groups(shaded):
                shore = grid.beside(piece) & room & ~piece
                if piece != shaded and (shore & ~off).bit_count() == 1:
                    basis = shore | lowest(piece) | lowest(shaded ^ piece)
                    deductions.append(
                        Deduction(shore & ~off, 0, self, JOIN_THE_BLOCK, basis, 0, piece)
                    )
        return deductions


def in_one_block(grid: Grid, room: Bitboard, shaded: Bitboard) -> Bitboard:
    return room & grid.beside(shaded) if shaded else room


def rules(puzzle: Puzzle) -> list[Rule]:
    spans = OneBorderAtMost(puzzle)
    return [
        RoomNumbers(puzzle, in_one_block, lines=[spans]),
        NoEmptyRooms(puzzle),
        BlocksApart(puzzle),
        OneBlockPerRoom(puzzle),
        spans,
        Routed(puzzle, shaded=False),
    ]


RECIPE = numbered_rooms(
    (blobs, noise(40)),
    move_border,
    paint_room,
    aims=(
        Aim(traits.rooms, 10, 17, drift=4),
        Aim(traits.clues, 0, 12, drift=6),
        Aim(traits.shading, 30),
        Aim(traits.zeros, 0, 20),
        Aim(traits.rooms_up_to(1), 0, 14),
    ),
    styles=(NO_ZEROS, low_numbers(3)),
)


_LESSONS = """
Blocks apart: 6/6/h4j4sgf7kl0841g3g #xx.../##x.../#x#.../....../....../......
Two borders: 6/6/h4j4sgf7kl0841g3g .xx.../##x.../.x..../....../....../......
Count reached: 6/6/h4j4sgf7kl0841g3g #xx.../##xx../#x##x./xx#x../x...../x.....
All needed: 6/6/h4j4sgf7kl0841g3g .xx.../##x.../.x#.../....../....../......
Last cell of the room: 6/6/h4j4sgf7kl0841g3g #xxx#x/##xxxx/#x##x./xx#xxx/x#xxxx/xxxxxx
Room pattern: 6/6/h4j4sgf7kl0841g3g ....../....../....../....../....../......
One block: 6/6/h4j4sgf7kl0841g3g #xx.../##xx../#x##x./xx#x../x#x.../xx....
Join the block: 6/6/qmkiu4c1oigki3432 x#x..#/xx...#/...x.x/x.#.../#xx#../......
Way out: 6/6/h4j4sgf7kl0841g3g #xx.../##x.../#x#.../x.#x../x...../x.....
Enclosed: 6/6/h4j4sgf7kl0841g3g #xxx#x/.#xxxx/#x##x#/xx#xx./x.x.../.xxxx.
Spoken for: 6/6/hag1fi97rokt13g213g ..#.../...x../.x.#.x/..xxxx/xx#x#x/x#xx##
Ways to count: 6/6/6m7e66g69bg05g513g2 ###x##/x##x##/xxxx#x/#x#xxx/x.x.../.#...#
Clue patterns: 6/6/0psmeg8jmfgkh3g131 ....../....../x...../#x..x./x#x.../xxx...
Break the run: 6/6/4u7nb29kb2ph251g1g3 xxx##./x#x#x./#xx#x./#x..../x...../......
One or both: 6/6/43rr6t2r1hki3g3j ....../....../....../....x./xx..../x#x...
Ways out: 6/6/h4j4sgf7kl0841g3g .xx.../##x.../.x..../....../....../......
Two routes: 6/6/h4j4sgf7kl0841g3g #xx.../##xx../#x##x./xx#xxx/x#xxxx/xxxxxx
Paths out: 6/6/h4j4sgf7kl0841g3g .xx.../##..../.x..../....../....../......
Two together: 6/6/h4j4sgf7kl0841g3g #xx.../##x.../#x#.../xx#x../x...../x.....
Sealed: 6/6/kof9e246hklk4g3g4g2 #x#x#./#xxxx#/#x#x#x/#xx##x/xxx#xx/##xxx#
Unreachable: 6/6/h4j4sgf7kl0841g3g #xxx#x/.#xxxx/#x##x#/xx#xx./x.x.../.xxxx.
Bridge: 6/6/h4j4sgf7kl0841g3g .x..../##..../.x..../....../....../......
One careful try: 6/6/h4j4sgf7kl0841g3g .xx.../##..../.x..../....../....../......
Long try: 6/6/h4j4sgf7kl0841g3g ....../....../....../....../....../......
Either way: 6/6/h4j4sgf7kl0841g3g .x..../##..../.x..../....../....../......
Tries within a try: 6/6/h4j4sgf7kl0841g3g .x..../##..../.x..../....../....../......
"""

GENRE = Genre(
    id="heyablock",
    name="Heyablock",
    rules=rules,
    notation=replace(ROOM_NUMBERS, host=PUZZ_LINK),
    making=Making(RECIPE),
    guide=Guide(
        summary="One block in each room, and no white run through three.",
        rules=(
            "In each room, shade one block of cells that are joined side to side. A number is its "
            "size; a 0 leaves the room empty.",
            "Blocks never touch across a border, and the white cells stay in one piece.",
            "A straight run of white cells crosses one border at most.",
        ),
        heading=WHITES,
        example="6/6/h4j4sgf7kl0841g3g",
        tips=(
            "Start with rooms that their block nearly fills.",
            "Dot every cell across the border from a shaded one.",
        ),
        lessons=_LESSONS,
    ),
)
