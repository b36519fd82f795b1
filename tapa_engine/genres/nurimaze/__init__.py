"""Nurimaze."""

from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Clue, Marks, Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import noise
from tapa_engine.generator.parts.layouts import with_clues
from tapa_engine.generator.parts.painting import painted
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import TREES
from tapa_engine.genres.nurimaze.route import MazeRoute
from tapa_engine.marking.whole_rooms import RoomShading
from tapa_engine.notation.codecs import BASE36
from tapa_engine.notation.glyphs import trail
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import DIGIT
from tapa_engine.recipe import Aim, Sketch, Studio, Style
from tapa_engine.rules.connectivity.routes import Routed
from tapa_engine.rules.connectivity.tree import NoLoops, pruned
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.regions.one_colour_rooms import OneColourRooms
from tapa_engine.rules.regions.pools import NoPools

_SYMBOLS = {"s": "start", "g": "goal", "o": "circle", "t": "triangle"}
_TOKENS: dict[str, Clue] = {str(n): (name,) for n, name in enumerate(_SYMBOLS.values(), 1)}


def rules(puzzle: Puzzle) -> list[Rule]:
    maze = [NoPools(puzzle), NoLoops(puzzle), Routed(puzzle, shaded=False)]
    return [Givens(puzzle), OneColourRooms(puzzle), *maze, MazeRoute(puzzle)]


class RouteOnAWin(RoomShading):
    def figures(self, marks: Marks, solved: bool) -> str:
        if not solved:
            return ""
        white = set(self.grid.cells_of(self.grid.cells & ~marks.on))
        return trail(MazeRoute(self.puzzle).route(white), "route")


def _ends(studio: Studio, sketch: Sketch) -> Sketch:
    grid, stream = studio.grid, studio.stream
    start = stream.bit(grid.around(grid.padding))
    goal = stream.bit(grid.cells & ~grid.within(start, (grid.rows + grid.cols) // 2 - 1))
    return with_clues(sketch, {grid.cell(start): ("start",), grid.cell(goal): ("goal",)})


def _symbols(studio: Studio, sketch: Sketch) -> Sketch | None:
    grid = studio.grid
    clues = {cell: clue for cell, clue in sketch.puzzle.clues if clue[0] in ("start", "goal")}
    if sketch.answer & (ends := grid.mask(clues)) or len(clues) < 2:
        return None
    route = pruned(grid, grid.cells ^ sketch.answer, ends)
    for bit in bits(sketch.layout & ~ends):
        clues[grid.cell(bit)] = ("circle" if bit & route else "triangle",)
    return with_clues(sketch, clues)


def _circles(sketch: Sketch) -> Count:
    return sketch.puzzle.cells_with("circle").bit_count(), len(sketch.puzzle.clues) - 2


RECIPE = painted(
    rules,
    start=(_ends, noise(40)),
    clues=_symbols,
    aims=(
        Aim(traits.clues, 5, 8, drift=6),
        Aim(traits.rooms, 70, 78, drift=-18),
        Aim(traits.rooms_up_to(2), 88),
        Aim(traits.shading, 30),
    ),
    styles=(
        Style("mostly circles", [Aim(_circles, 55, 90, firm=True)]),
        Style("mostly triangles", [Aim(_circles, 10, 45, firm=True)]),
    ),
)


GENRE = Genre(
    id="nurimaze",
    rules=rules,
    notation=Notation(
        codec=DIGIT.spelling(_TOKENS, BASE36[5:]), symbols=_SYMBOLS, rooms=True, host=PUZZ_LINK
    ),
    marking=RouteOnAWin,
    making=Making(RECIPE),
    heading=TREES,
    example="6/6/pvrsuvrfnnul392g3c354715",
)
