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
from tapa_engine.genres.headings import WHITES
from tapa_engine.notation.notation import PUZZ_LINK, ROOM_NUMBERS
from tapa_engine.recipe import Aim
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.counting.room_numbers import RoomNumbers
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.regions.crossings import OneBorderAtMost
from tapa_engine.rules.regions.forbidden import Banned, NotAll
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name

_SPLIT = "The shading in the room at {first} is in separate pieces."
ONE_BLOCK = Technique("heyablock.one-block", EASY, order=57)
JOIN_THE_BLOCK = Technique("heyablock.join-the-block", EASY, order=58)


BLOCKS_APART = Technique("heyablock.blocks-apart", EASY, order=15)


class BlocksApart(NotAll):
    name = "blocks apart"
    shaded = True
    techniques = (BLOCKS_APART,)
    is_reflex = True

    def banned(self) -> list[Banned]:
        return [(pair, 0) for pair in self.puzzle.walls.pairs(self.grid)]


LAST_CELL_OF_THE_ROOM = Technique("heyablock.last-cell-of-the-room", EASY, order=52)


class NoEmptyRooms(NotAll):
    """A room with a number is left to that number, which may be 0."""

    name = "empty room"
    techniques = (LAST_CELL_OF_THE_ROOM,)

    def banned(self) -> list[Banned]:
        numbers = self.grid.mask(self.puzzle.numbers)
        return [(room, 0) for room in self.puzzle.rooms if not room & numbers]


class OneBlockPerRoom(Rule, InDrafts):
    needs_every_room = True
    techniques = (ONE_BLOCK, JOIN_THE_BLOCK)
    name = "one block"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for room in self.puzzle.rooms:
            inside = board.shaded.intersection(self.grid.cells_of(room))
            if len(list(pieces(inside))) > 1:
                message = _SPLIT.format(first=cell_name(min(inside)))
                yield Breach(self.name, message, tuple(sorted(inside)))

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
                    self.contradiction(ONE_BLOCK, basis=basis | lowest(stray), cells=shaded)
                )
                continue
            if lost := room & ~off & ~region:
                deductions.append(self.decides(ONE_BLOCK, clear=lost, basis=basis, cells=shaded))
            for piece in grid.groups(shaded):
                shore = grid.beside(piece) & room & ~piece
                if piece != shaded and (shore & ~off).bit_count() == 1:
                    basis = shore | lowest(piece) | lowest(shaded ^ piece)
                    deductions.append(
                        self.decides(JOIN_THE_BLOCK, shade=shore & ~off, basis=basis, cells=piece)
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


GENRE = Genre(
    id="heyablock",
    rules=rules,
    notation=replace(ROOM_NUMBERS, host=PUZZ_LINK),
    making=Making(RECIPE),
    heading=WHITES,
    example="6/6/h4j4sgf7kl0841g3g",
)
