"""Nurimaze."""

from collections.abc import Iterable
from functools import cached_property

from tapa_engine.board.grid import Cell, bits
from tapa_engine.board.puzzle import Clue, Marks, Puzzle
from tapa_engine.formats.layers import BASE36
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.formats.number_layers import DIGIT
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import TREES
from tapa_engine.glyphs import trail
from tapa_engine.guide import Guide
from tapa_engine.making.clue_setter import Clues
from tapa_engine.making.painting_setter import PaintingSetter
from tapa_engine.marking.whole_rooms import RoomShading
from tapa_engine.rules.base import Rule
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.maze_route import MazeRoute
from tapa_engine.rules.one_colour_rooms import OneColourRooms
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.tree import NoLoops, pruned
from tapa_engine.rules.way_out import Joined

_SYMBOLS = {"s": "start", "g": "goal", "o": "circle", "t": "triangle"}
_TOKENS: dict[str, Clue] = {str(n): (name,) for n, name in enumerate(_SYMBOLS.values(), 1)}


def rules(puzzle: Puzzle) -> list[Rule]:
    maze = [NoPools(puzzle.grid), NoLoops(puzzle), Joined(puzzle, shaded=False)]
    return [Givens(puzzle), OneColourRooms(puzzle), *maze, MazeRoute(puzzle)]


class RouteOnAWin(RoomShading):
    def figures(self, marks: Marks, solved: bool) -> str:
        if not solved:
            return ""
        white = set(self.grid.cells_of(self.grid.cells & ~marks.on))
        return trail(MazeRoute(self.puzzle).route(white), "route")


class Setter(PaintingSetter):
    open_clues = True
    clue_percent = 16
    shade_percent = 40
    room_percent = 56
    thin_percent = 40

    @cached_property
    def ends(self) -> tuple[int, int]:
        grid, chance = self.grid, self.chance
        start = chance.bit(grid.cells & grid.around(grid.padding))
        far = (bit for bit in bits(grid.cells) if grid.distance(start, bit) >= grid.rows)
        return start, chance.bit(sum(far))

    def first_layout(self) -> int:
        return sum(self.ends)

    def clues(self, board: Puzzle, answer: int, layout: int, old: Clues) -> Clues | None:
        grid, ends = self.grid, sum(self.ends)
        if answer & ends:
            return None
        route = pruned(grid, grid.cells ^ answer, ends)
        clues: dict[Cell, Clue] = {
            grid.cell(bit): ("circle" if bit & route else "triangle",) for bit in bits(layout)
        }
        return clues | {grid.cell(self.ends[0]): ("start",), grid.cell(self.ends[1]): ("goal",)}

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        yield from super().shortfalls(draft)
        yield from (not draft.puzzle.cells_with(symbol) for symbol in ("circle", "triangle"))


GENRE = Genre(
    id="nurimaze",
    summary="Shade whole rooms to leave a maze from S to G.",
    rules_text=(
        "Shade whole rooms. Rooms with a symbol stay white, and no 2×2 square is all one colour.",
        "The white cells form a maze: they stay in one piece and have no loop.",
        "The route from S to G passes every circle and no triangle.",
    ),
    rules=rules,
    notation=ClueNotation(layer=DIGIT.spelling(_TOKENS, BASE36[5:]), symbols=_SYMBOLS, rooms=True),
    setter=Setter,
    marking=RouteOnAWin,
    guide=Guide(
        "nurimaze/6/6/pvrsuvrfnnul392g3c354715",
        tips=(
            "Rooms with a symbol are white: look beside them for 2×2 squares and loops.",
            "The route enters and leaves each circle, and never through a triangle.",
        ),
    ),
    family=TREES,
    on_puzz_link=True,
)
