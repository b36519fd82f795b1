"""Irupu."""

from tapa_engine.board.grid import Bit, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.parts.answers import solve_nearby
from tapa_engine.generator.parts.layouts import with_circles
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.irupu.bars import Bars, TwoContacts
from tapa_engine.genres.irupu.marking import Barring
from tapa_engine.genres.phrases import MORE
from tapa_engine.guide import Guide
from tapa_engine.notation.codecs import BitCodec
from tapa_engine.notation.notation import Notation
from tapa_engine.recipe import Aim, Recipe, Sketch, Studio, Style
from tapa_engine.rules.connectivity.way_out import Joined
from tapa_engine.rules.protocol import Rule
from tapa_engine.rules.voice import Words


def rules(puzzle: Puzzle) -> list[Rule]:
    bars = Bars(puzzle)
    return [bars, TwoContacts(bars), Joined(puzzle)]


def _chain(studio: Studio, sketch: Sketch) -> Sketch | None:
    """A random walk of bars that backs out of dead ends, until it closes at a good length."""
    grid, stream = studio.grid, studio.stream
    lines = (
        cell * (1 | 1 << step | 1 << 2 * step)
        for cell in bits(grid.cells)
        for step in (1, grid.stride)
    )
    every = stream.shuffled(bar for bar in lines if not bar & ~grid.cells)
    stack = [[every[0]]]
    for _ in range(studio.share(400)):
        if not stack:
            break
        chain = stack.pop()
        barred, shore = sum(chain) | grid.beside(sum(chain[1:-1])), grid.beside(chain[-1])
        for bar in stream.shuffled(bar for bar in every if bar & shore and not bar & barred):
            if len(chain) == 1 or not bar & grid.beside(chain[0]):
                stack.append([*chain, bar])
            elif 3 * len(chain) + 3 >= studio.share(46):
                circles = sum(map(stream.bit, (*chain, bar)))
                return with_circles(sketch._replace(answer=sum(chain) | bar), circles)
    return None


def _move_circle(studio: Studio, sketch: Sketch, spot: Bit) -> Sketch:
    """A circle near the spot moves: along its bar, or now and then off it."""
    grid, stream, (puzzle, answer, circles) = studio.grid, studio.stream, sketch
    bars = Bars(puzzle)
    circle = stream.bit(bars.cover(bars.covering(spot)) & circles)
    along = bars.cover(bars.covering(circle) & answer)
    places = along if stream.percent(70) else grid.around(circle)
    return with_circles(sketch, circles ^ circle | stream.bit(places & ~circles))


def _touching(sketch: Sketch) -> Count:
    circles, grid = sketch.layout, sketch.puzzle.grid
    return sum(grid.around(bit) & circles != bit for bit in bits(circles)), circles.bit_count()


RECIPE = Recipe(
    start=(_chain,),
    moves=((1, _move_circle),),
    repairs=(solve_nearby(100, reach=2),),
    clues_are_white=False,
    felt=5,
    styles=(
        Style("circles in clusters", [Aim(_touching, 60, firm=True)]),
        Style("circles apart", [Aim(_touching, 0, 35, firm=True)]),
    ),
)


_LESSONS = """
Only bar: 6/6/48c0800g ....../....../....../....../....../......
Only cover: 6/6/00980850 xx.x.x/xx.?../x...../xx.x../.....x/.?....
Always covered: 6/6/h2282000 ....../....../....../....../....../......
No bar reaches: 6/6/h2282000 ...?../....../....../....../....../......
Two neighbours: 6/6/h2282000 hhhhhh/.?.x.v/x....v/x..x?v/x.xx.x/xxxxxx
Both needed: 6/6/h2282000 hhhhhh/.?.xxv/x...vv/x..xvv/x.xxvx/xxxxxx
Wrong neighbours: 6/6/h2282000 ...hhh/.?.x.v/.....v/x..x?v/x.xx.x/xxxxxx
Way out: 6/6/414gg0i0 vhhhxx/vx..?./vx..?./v...xx/vx.xxx/v...xx
Enclosed: 8/8/21c01000g0k30 x...x.xx/x.xvvxxx/v?xvvxxx/v.xvvxxx/vxxxvxxx/hhhxvxxx/hhhxvxxx/hhhhhhxx
Each in turn: 6/6/l00g0g20 v...../vx...x/v...../x.x.xx/....xx/x.....
Two at once: 6/6/h2282000 ...?../....../....../x...../x.xx.x/xxxxxx
Ways out: 6/6/g900a080 hhhxxx/v.hhhv/vxx.xv/v.hhhv/x.x.xx/....xx
Two together: 6/6/0880kg10 .xxxxx/...hhh/...x.x/....../.....x/x..?..
Sealed: 8/8/21c01000g0k30 xhhhx.xx/xvxvvxxx/vvxvvxxx/vvxvvxxx/vxxxvxxx/hhhxvxxx/hhhxvxxx/hhhhhhxx
Unreachable: 8/8/21c01000g0k30
  x...x.xx/x.xvvxxx/v?xvvxxx/v.xvvxxx/vxxxvxxx/hhhxvxxx/hhhxvxxx/hhhhhhxx
Bridge: 6/6/414gg0i0 vhhhxx/vx..?./vx..?./v...xx/vx.xxx/v...xx
One careful try: 6/6/00980850 xx.xxx/xx?hhh/xx..../xx.x.x/.....x/hhhhhh
Long try: 6/6/h2282000 ....../....../....../....../....../......
Either way: 6/6/g4g0h880 ...x.x/.....x/..xx.x/?..?.x/.xhhhx/?.?.xx
Tries within a try: 6/6/h2282000 ...?../....../....../x...../x.xx.x/xxxxxx
"""

GENRE = Genre(
    id="irupu",
    name="Irupu",
    rules=rules,
    notation=Notation(codec=BitCodec(("circle",)), symbols={"o": "circle"}, spellings={"1": "o"}),
    marking=Barring,
    words=Words("in a bar", "empty", "bar cell", "bars", "cover", "chain"),
    making=Making(RECIPE, (6, 7, 8, 9, 10), oblongs=(), fewest_steps=1),
    guide=Guide(
        summary="Bars of three make one closed chain.",
        rules=(
            "Lay straight bars of three cells that do not overlap. Each covers exactly one circle, "
            "and each circle is covered.",
            "Each bar shares a side with exactly two other bars, and together they form one chain.",
        ),
        heading=MORE,
        example="6/6/h2282000",
        tips=(
            "Start with circles that the edge or other circles leave few bars.",
            "Once a bar has its two neighbours, dot the other cells beside it.",
        ),
        lessons=_LESSONS,
    ),
)
