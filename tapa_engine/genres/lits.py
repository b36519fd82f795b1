"""LITS."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tapa_engine.board.puzzle import Place, Puzzle
from tapa_engine.board.tetrominoes import KINDS, anchors
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import SHAPES, WALL_RULE
from tapa_engine.guide import Guide
from tapa_engine.making.floor_plans import annexed, grown_rooms
from tapa_engine.making.trial_setter import TrialSetter
from tapa_engine.making.walls import is_wall
from tapa_engine.marking.tetrominoes import LetteredPieces
from tapa_engine.rules.base import Rule
from tapa_engine.rules.pool import NoPools, pool_makers
from tapa_engine.rules.tetrominoes import Tetrominoes
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle, count: int = 1) -> list[Rule]:
    return [NoPools(puzzle.grid), Tetrominoes(puzzle, count), Joined(puzzle)]


class Wall(NamedTuple):
    cells: int
    free: dict[str, int]
    """For each kind of piece, the cells that it may still cover."""


class Setter(TrialSetter):
    """Lays a wall of pieces, grows a room round each, and then moves borders."""

    smallest_room = 4
    warmth = 2

    def first_trial(self) -> tuple[Puzzle, int] | None:
        grid, wall, seeds = self.grid, Wall(0, dict.fromkeys(KINDS, self.grid.cells)), []
        while room := self.next_room(wall):
            wall, seed = room
            seeds.append(seed)
        if wall.cells.bit_count() < self.share(56) or not is_wall(grid, wall.cells):
            return None
        return replace(self.blank, rooms=grown_rooms(grid, seeds, self.chance)), wall.cells

    def next_room(self, wall: Wall) -> tuple[Wall, int] | None:
        """The wall with one more room's shading, and the cells that this room starts from."""
        grown = self.with_piece(wall, self.grid.beside(wall.cells or self.grid.padding))
        return (grown, grown.cells ^ wall.cells) if grown else None

    def with_piece(self, wall: Wall, covering: int, avoiding: int = 0) -> Wall | None:
        """Add the snuggest of a few pieces that cover one of some cells."""
        grid, chance, (cells, free) = self.grid, self.chance, wall
        options = chance.shuffled(anchors(grid, lambda kind: free[kind] & ~avoiding, covering))
        few = [(chance.bit(firsts) * shape, kind) for shape, kind, firsts in options[:9]]
        if not (few := [o for o in few if not pool_makers(grid, cells | o[0]) & o[0]]):
            return None
        snug = grid.around(cells | grid.padding)
        piece, kind = max(few, key=lambda option: (option[0] & snug).bit_count())
        taken = piece | pool_makers(grid, cells | piece)
        free = {other: room & ~taken for other, room in free.items()}
        return Wall(cells | piece, free | {kind: free[kind] & ~grid.beside(piece)})

    def changed(self, draft: Draft, spot: int) -> Puzzle | None:
        grid, chance, puzzle = self.grid, self.chance, draft.puzzle
        if spot & draft.answer and chance.percent(70):
            spot = chance.bit(grid.around(spot) & ~draft.answer)
        rooms = annexed(grid, puzzle.rooms, spot, chance)
        if len(rooms) != len(puzzle.rooms) or min(map(int.bit_count, rooms)) < self.smallest_room:
            return None
        return replace(puzzle, rooms=rooms)

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        """A room that is all piece gives itself away."""
        rooms = draft.puzzle.rooms
        return (sum(room.bit_count() == 4 for room in rooms) - len(rooms) // 4,)


GENRE = Genre(
    id="lits",
    summary="One tetromino in each room, and never two alike touching.",
    rules_text=(
        "In each room, shade four cells that make an L, I, T or S, turned or flipped in any way.",
        WALL_RULE,
        "Two pieces of the same shape never share a side, and no piece lies across a border.",
    ),
    rules=rules,
    notation=ClueNotation(place=Place.NOWHERE, rooms=True, fills_cells=True, refused_flags="d"),
    setter=Setter,
    marking=LetteredPieces,
    guide=Guide(
        "lits/6/6/oti4h932jtsg",
        tips=(
            "Start with the smallest rooms: shade what every placement covers.",
            "Dot the inner corners of each L, T and S, since shading there would make a pool.",
        ),
    ),
    family=SHAPES,
    rarely_hard=True,
    on_puzz_link=True,
)
