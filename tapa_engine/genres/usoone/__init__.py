"""Uso-one."""

from tapa_engine.board.grid import Cell, bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, flip_nearby, scatter
from tapa_engine.generator.parts.floor_plans import rectangles, retile
from tapa_engine.generator.parts.layouts import move_clue, with_clues
from tapa_engine.generator.parts.styles import SYMMETRIC_ROOMS, rooms_of
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.phrases import SCATTER_RULE, WHITES
from tapa_engine.genres.usoone.liars import OneLiar as OneLiar
from tapa_engine.genres.usoone.marking import LiarNotes
from tapa_engine.genres.usoone.testimony import OneLiarByCases, Testimony
from tapa_engine.guide import Guide
from tapa_engine.notation.file_form import SHADED_AS_ONES
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import SMALL
from tapa_engine.recipe import Aim, Recipe, Sketch, Studio
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    liars = OneLiarByCases(puzzle)
    return [Givens(puzzle), liars, *scatter_rules(puzzle, Testimony(liars))]


def _testimony(studio: Studio, sketch: Sketch) -> Sketch | None:
    """Each room gets at least one clue, and keeps its liar if it can."""
    grid, stream, (puzzle, answer, layout) = studio.grid, studio.stream, sketch
    old, clues = puzzle.numbers, dict[Cell, int]()
    for room in puzzle.rooms:
        if not (inside := room & layout or stream.bit(room & ~answer)):
            return None
        true = {grid.cell(bit): (grid.beside(bit) & answer).bit_count() for bit in bits(inside)}
        lies = {cell: old[cell] for cell in true if old.get(cell, true[cell]) != true[cell]}
        liar = stream.choice(list(lies or true))
        false = [number for number in (0, 0, 1, 1, 2, 2, 3) if number != true[liar]]
        clues |= true | {liar: lies.get(liar, stream.choice(false))}
    return with_clues(sketch, {cell: (number,) for cell, number in clues.items()})


def _most_white_cells(studio: Studio, sketch: Sketch) -> Sketch:
    return sketch._replace(layout=studio.sprinkled(studio.grid.cells ^ sketch.answer, 68))


RECIPE = Recipe(
    start=(rectangles, scatter, _most_white_cells),
    moves=((20, retile), (20, flip_cell), (60, move_clue)),
    repairs=(flip_nearby,),
    finish=(_testimony,),
    answer_rules=scatter_rules,
    aims=(
        Aim(traits.rooms, 15, 20, drift=4),
        Aim(traits.clues, 40, 48, drift=5),
        Aim(traits.shading, 20),
    ),
    styles=(SYMMETRIC_ROOMS, rooms_of("small rooms", 22, 26)),
)


_LESSONS = """
No touching: 6/6/aaaa221j0fo0hcc32acdhcg26cg07d .#.#../....../....../....../....../......
Tells the truth: 6/6/aaaa221j0fo0hcc32acdhcg26cg07d ....../....../....../....../....../......
Must lie: 6/6/aaaa221j0fo0hcc32acdhcg26cg07d x#.#x./xx...x/..x#../..x.../...#../......
Shut in: 6/6/aaaa221j0fo0hcc32acdhcg26cg07d x#.#x./.x..../..x#../....../....../......
Whoever lies: 6/6/aaaa221j0fo0hcc32acdhcg26cg07d x#.#x./xx..../..x#../....../....../......
Diagonal chain: 6/6/aaaa221j0fo0hcc32acdhcg26cg07d .#.#../....../....../....../....../......
True or false clue: 6/6/2223320f0c03i830bccga821ai671c x#x.#./..x#.x/x..xx./x...../.x...x/......
Clues at odds: 6/6/22aaaa0fof006ahdc63321bi61ajd ....xx/...x.#/....../....x#/.....x/....x.
Room with one liar: 6/6/aaaa221j0fo0hcc32acdhcg26cg07d x#.#x./xx...x/..x#../....../....../......
Two at once: 6/6/2223320f0c03i830bccga821ai671c x#x.#./..x#.x/x.#xx./x#..../.xxx.x/.#....
Cases and chains: 6/6/22229900o3u0h0c1072bl61521dchb .x..#x/...#../.x.xxx/x#..../.....x/....x.
Two together: 6/6/aaaaa20f0c1shbg7226b2dj3726573a xx.#xx/.#...#/.x#..x/..x#x./....x./.....x
Long chain: 6/6/aaaa221j0fo0hcc32acdhcg26cg07d .#.#../....../....../....../....../......
One careful try: 6/6/aaaa221j0fo0hcc32acdhcg26cg07d x#.#x./xx...x/..x#../....../....../......
Long try: 6/6/aaaa221j0fo0hcc32acdhcg26cg07d ....../....../....../....../....../......
Either way: 6/6/aaaa221j0fo0hcc32acdhcg26cg07d x#.#x./xx...x/..x#../....../....../......
Tries within a try: 6/6/aaaa221j0fo0hcc32acdhcg26cg07d x#.#x./xx...x/..x#../....../....../......
"""

GENRE = Genre(
    id="usoone",
    name="Uso-one",
    rules=rules,
    notation=Notation(
        codec=SMALL,
        numbers=range(5),
        hidden="?",
        rooms=True,
        host=PUZZ_LINK,
        file=SHADED_AS_ONES._replace(clue_notes="xo"),
    ),
    marking=LiarNotes,
    making=Making(RECIPE, fewest_steps=1),
    guide=Guide(
        summary="One number in each room lies.",
        rules=(
            f"{SCATTER_RULE} Clue cells stay white.",
            "A number is how many of the four cells beside it are shaded, but in each room exactly "
            "one number is wrong. A ? never lies.",
        ),
        heading=WHITES,
        example="6/6/aaaa221j0fo0hcc32acdhcg26cg07d",
        tips=(
            "A number that is larger than its free neighbours is a liar, and so the rest of "
            "its room is true.",
            "A room's only number always lies.",
        ),
        lessons=_LESSONS,
    ),
)
