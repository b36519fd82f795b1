"""Uso-one."""

from tapa_engine.board.grid import Bitboard, Cell, bits
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.setters.clues import Clues
from tapa_engine.generator.setters.rooms import RoomSetter
from tapa_engine.generator.setters.scatters import ScatterSetter
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.phrases import SCATTER_RULE, WHITES
from tapa_engine.genres.usoone.liars import OneLiar as OneLiar
from tapa_engine.genres.usoone.marking import LiarNotes
from tapa_engine.genres.usoone.testimony import OneLiarByCases, Testimony
from tapa_engine.guide import Guide
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import SMALL
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    liars = OneLiarByCases(puzzle)
    return [Givens(puzzle), liars, *scatter_rules(puzzle, Testimony(liars))]


class Setter(RoomSetter, ScatterSetter):
    rectangular = True
    room_size = 6
    clue_percent = 42
    reshape_percent = flip_percent = 20

    def answer_rules(self, board: Puzzle) -> list[Rule]:
        return scatter_rules(board)

    def clues(self, board: Puzzle, answer: Bitboard, layout: Bitboard, old: Clues) -> Clues | None:
        """Each room gets at least one clue, and keeps its liar if it can."""
        grid, stream = self.grid, self.stream
        clues: dict[Cell, Clue] = {}
        for room in board.rooms:
            if not (inside := room & layout or stream.bit(room & ~answer)):
                return None
            true = {grid.cell(b): ((grid.beside(b) & answer).bit_count(),) for b in bits(inside)}
            lies = {cell: old[cell] for cell in true if old.get(cell, true[cell]) != true[cell]}
            liar = stream.choice(list(lies or true))
            lie = lies.get(liar) or ((true[liar][0] + 1 + stream.below(3)) % 4,)
            clues |= true | {liar: lie}
        return clues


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
    notation=Notation(codec=SMALL, numbers=range(5), hidden="?", rooms=True, host=PUZZ_LINK),
    marking=LiarNotes,
    making=Making(Setter, rarely_hard=True),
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
