"""Each room holds one block of shading, and blocks never touch."""

from collections.abc import Iterator

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, Grid, lowest
from tapa_engine.difficulty import EASY
from tapa_engine.rules.connectivity.connected import pieces
from tapa_engine.rules.drafts import InDrafts
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.regions.forbidden import Banned, NotAll
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

BLOCKS_APART = Technique("heyablock.blocks-apart", EASY, order=15)
LAST_CELL_OF_THE_ROOM = Technique("heyablock.last-cell-of-the-room", EASY, order=52)
ONE_BLOCK = Technique("heyablock.one-block", EASY, order=57)
JOIN_THE_BLOCK = Technique("heyablock.join-the-block", EASY, order=58)


class BlocksApart(NotAll):
    """The rule that shaded cells never touch across a border."""

    name = "blocks apart"
    shaded = True
    techniques = (BLOCKS_APART,)
    is_reflex = True

    def banned(self) -> list[Banned]:
        return [(pair, 0) for pair in self.puzzle.walls.pairs(self.grid)]


class NoEmptyRooms(NotAll):
    """The rule that each room has some shading, unless it has a number, which may be 0."""

    name = "empty room"
    techniques = (LAST_CELL_OF_THE_ROOM,)

    def banned(self) -> list[Banned]:
        numbers = self.grid.mask(self.puzzle.numbers)
        return [(room, 0) for room in self.puzzle.rooms if not room & numbers]

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(room=naming.room(self.grid, found.cells))


class OneBlockPerRoom(Rule, InDrafts):
    """The rule that the shading in a room is in one piece."""

    needs_every_room = True
    techniques = (ONE_BLOCK, JOIN_THE_BLOCK)
    name = "one block"

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for room in self.puzzle.rooms:
            inside = board.shaded.intersection(self.grid.cells_of(room))
            if len(list(pieces(inside))) > 1:
                sentence = ONE_BLOCK.entry("broken", first=naming.cell_name(min(inside)))
                yield Breach(self.name, sentence, tuple(sorted(inside)))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        deductions: list[Deduction] = []
        for room in self.puzzle.rooms:
            if not (room & changed and (shaded := room & on)):
                continue
            region = grid.flood(lowest(shaded), room & ~off)
            basis = (grid.beside(region) & room & off) | lowest(shaded)
            if stray := shaded & ~region:
                deductions.append(
                    self.contradiction(ONE_BLOCK, basis=basis | lowest(stray), cells=shaded)
                )
                continue
            if lost := room & ~off & ~region:
                deductions.append(self.decides(ONE_BLOCK, clear=lost, basis=basis, cells=shaded))
            for piece in grid.groups(shaded):
                border = grid.beside(piece) & room & ~piece
                if piece != shaded and (border & ~off).bit_count() == 1:
                    basis = border | lowest(piece) | lowest(shaded ^ piece)
                    deductions.append(
                        self.decides(JOIN_THE_BLOCK, shade=border & ~off, basis=basis, cells=piece)
                    )
        return deductions


def in_one_block(grid: Grid, room: Bitboard, shaded: Bitboard) -> Bitboard:
    """The cells of a room by which its block can grow, or start."""
    return room & grid.beside(shaded) if shaded else room
