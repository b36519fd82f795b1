"""Nurimaze."""

from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Clue, Marks, Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import noise
from tapa_engine.generator.parts.layouts import with_clues
from tapa_engine.generator.parts.painting import painted
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.nurimaze.route import MazeRoute
from tapa_engine.genres.phrases import TREES
from tapa_engine.guide import Guide
from tapa_engine.marking.whole_rooms import WHOLE_ROOMS, RoomShading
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


_LESSONS = """
Way through: 6/6/pvrsuvrfnnul392g3c354715 ....../....../....../....../x....x/......
Avoid 2×2: 6/6/pvrsuvrfnnul392g3c354715 .x..../.#..../....#./...###/x....x/.....#
No loop: 6/6/pvrsuvrfnnul392g3c354715 .x..../....../....../....../x....x/......
Wrong route: 6/6/pvrsuvrfnnul392g3c354715 .xxxxx/.#x##x/..xx#x/...###/x.xx.x/..x#.#
Way out: 6/6/pvrsuvrfnnul392g3c354715 .x...x/.#...x/..xx#x/...###/x.x..x/..x#.#
Enclosed: 6/6/vlruj3avftjv82a4393d4717 x#x#.#/xxxxx./.###x#/.xx#xx/x###.#/xx.x#.
Room makes a pool: 6/6/ifjuveeu7rmv52k4464d1354 ..xx##/....#x/....#x/.....x/....../....x.
Room closes a loop: 6/6/pvrsuvrfnnul392g3c354715 .x..../.#..../....../....../x....x/.....#
Room misleads the route: 6/6/ifjuveeu7rmv52k4464d1354 #.xx##/###x#x/#xxx#x/..#..x/....../....x.
Room cuts the maze: 6/6/pvrsuvrfnnul392g3c354715 .x...x/.#...x/..xx#x/...###/x....x/.....#
Room on every route: 6/6/vuvvru7pj1mtm14c3a2 x#..../x#x.../x#x.../....../x#...#/xxx#x.
Somewhere in the square: 6/6/rvvvru6rp7kue3b1h462 .#..x./.#..../x#..../.#...x/....#x/....x.
Ways out: 6/6/6fqevtoqvvrn72d3741a4849 ###.##/xx#x#x/#.xxx./.x#.##/#...#x/.x.xxx
Two routes: 6/6/pvrsuvrfnnul392g3c354715 .x..../.#..../....#./...###/x....x/.....#
Paths out: 6/6/jtjqv9v5frqm81b3h2a46 ....../x...../....../....../...#../..x.x.
Two together: 6/6/pvrsuvrfnnul392g3c354715 .x..../.#..../....../....../x....x/.....#
Sealed: 6/6/vlruj3avftjv82a4393d4717 x#x#.#/xxxxx./.###x#/.xx#xx/x###.#/xx.x#.
Unreachable: 6/6/vlruj3avftjv82a4393d4717 ...#.#/...xx./..##x#/..x#xx/x###.#/xx.x#.
Only route: 6/6/pvrsuvrfnnul392g3c354715 .xxxxx/.#x##x/#xxx#x/..####/x.xx.x/..x#.#
Follow the route: 6/6/pvrsuvrfnnul392g3c354715 .x...x/.#...x/..xx#x/...###/x.x..x/..x..#
Second link: 6/6/vlruj3avftjv82a4393d4717 ....../...xx./....x./....xx/x...../xx.x..
Bridge: 6/6/pvrsuvrfnnul392g3c354715 .x...x/.#...x/..xx#x/...###/x.x..x/..x#.#
One careful try: 6/6/pvrsuvrfnnul392g3c354715 .x...x/.#...x/..xx#x/...###/x....x/.....#
Long try: 6/6/jtjqv9v5frqm81b3h2a46 ....../x...../....../....../...#../..x.x.
Either way: 6/6/vtfvjv2kmvuf91g4g4623 ....../....../....../....../#xxx#x/#.#...
Tries within a try: 6/6/mutlutfuvvkua46294e3719 x..xxx/....##/....xx/...##x/x..#xx/..x##x
"""

GENRE = Genre(
    id="nurimaze",
    name="Nurimaze",
    rules=rules,
    notation=Notation(
        codec=DIGIT.spelling(_TOKENS, BASE36[5:]), symbols=_SYMBOLS, rooms=True, host=PUZZ_LINK
    ),
    marking=RouteOnAWin,
    words=WHOLE_ROOMS,
    making=Making(RECIPE),
    guide=Guide(
        summary="Shade whole rooms to leave a maze from S to G.",
        rules=(
            "Shade whole rooms. Rooms with a symbol stay white, and no 2×2 square is all one "
            "colour.",
            "The white cells form a maze: they stay in one piece and have no loop.",
            "The route from S to G passes every circle and no triangle.",
        ),
        heading=TREES,
        example="6/6/pvrsuvrfnnul392g3c354715",
        tips=(
            "Rooms with a symbol are white: look beside them for 2×2 squares and loops.",
            "The route enters and leaves each circle, and never through a triangle.",
        ),
        lessons=_LESSONS,
    ),
)
