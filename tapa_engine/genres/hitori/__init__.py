"""Hitori."""

from collections.abc import Iterable

from tapa_engine.board.grid import Bitboard, Cell, bits
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.setters.base import BaseSetter
from tapa_engine.generator.setters.scatters import grow_scatter
from tapa_engine.genre import Draft, Genre, Making
from tapa_engine.genres.hitori.repeats import NoRepeats
from tapa_engine.genres.phrases import SCATTER_RULE, WHITES
from tapa_engine.guide import Guide
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import EVERY_CELL
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    repeats = NoRepeats(puzzle)
    return [repeats, *scatter_rules(puzzle, repeats)]


class Setter(BaseSetter):
    """White cells take their numbers from a Latin square, and shaded ones repeat a white one."""

    def start(self) -> Draft:
        grid, stream, side = self.grid, self.stream, max(self.grid.rows, self.grid.cols)
        rows, cols, numbers = (stream.shuffled(range(side)) for _ in range(3))
        self.square: dict[Cell, Clue] = {
            (row, col): (numbers[(rows[row] + cols[col]) % side] + 1,)
            for row, col in grid.all_cells()
        }
        return self._numbered(self.square, grow_scatter(grid, 0, grid.cells, stream), grid.cells)

    def vary(self, draft: Draft, near: Bitboard) -> Draft:
        grid, stream, answer = self.grid, self.stream, draft.answer
        spot = stream.bit(near)
        if stream.percent(70):
            stale = spot & answer or stream.bit(grid.cross(spot) & answer)
        else:
            answer = grow_scatter(grid, answer & ~grid.beside(spot), spot, stream)
            answer = grow_scatter(grid, answer, grid.cells, stream)
            stale = answer ^ draft.answer
        return self._numbered(dict(draft.puzzle.clues), answer, stale, spot)

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        return (self.share(24) - draft.answer.bit_count(),)

    def _numbered(self, old: dict[Cell, Clue], answer: Bitboard, stale: int, aim: int = 0) -> Draft:
        grid, stream, clues = self.grid, self.stream, dict(old)
        for bit in bits(stale):
            white = grid.cross(bit) & ~answer
            close = white & (aim or grid.beside(grid.beside(bit)) | grid.beside(bit))
            twin = stream.bit(close if close and stream.percent(50) else white)
            clues[grid.cell(bit)] = self.square[grid.cell(twin if bit & answer else bit)]
        puzzle = Puzzle(self.genre.id, grid.rows, grid.cols, tuple(clues.items()))
        return Draft(puzzle, answer, grid.cells)


_LESSONS = """
No touching: 6/6/653425115462124353452365641235236241 .....#/....../....x./....../....../......
Repeat: 6/6/653425115462124353452365641235236241 .x..x#/.....x/....x./....../....../......
Sandwich: 6/6/653425115462124353452365641235236241 ....../....../....../....../....../......
Pair: 6/6/653425115462124353452365641235236241 ....../....../....x./....../....../......
Shut in: 6/6/653425115462124353452365641235236241 .xx#x#/...xxx/.xx#x./x#xx#x/.x..x#/.....x
Corner triple: 6/6/312534465225364655456543135456143366 #x..../xx..../x#xx../#xx#x./xx.x../#x....
Corner pair: 6/6/653425115462124353452365641235236241 ....x#/.....x/....x./....../....../......
Parallel pairs: 6/6/522544436521231443644216425434364112 ....../....xx/....../...x../..x.x./......
Diagonal chain: 6/6/653425115462124353452365641235236241 .xx#x#/...xxx/.xx#xx/x#xx#x/.x..x#/....xx
Twins: 6/6/653425115462124353452365641235236241 ....../....../....../....../....../......
One or both: 6/6/225435436425343552251261114643364255 ...xx./x.x#x./.x.x#x/....x./...x.x/.x..x#
Cases and chains: 6/6/653425115462124353452365641235236241 .x..x#/.....x/.x..x./x#x.../.x..../......
Two together: 6/6/336246253664612151164553334462425434 ....x./...x#x/..x.x./...x#x/....xx/....x#
Long chain: 8/8/7248513354133568728347553826664725512671887615238352785567522386
  x#xx.xx#/xxx#x#xx/#xxxxx#x/x#x#x#xx/xx#x#xx#/#xxxxxxx/xx#xx#x#/#xx#xxxx
One careful try: 6/6/653425115462124353452365641235236241 ....x#/.....x/....x./....../....../......
Long try: 6/6/653425115462124353452365641235236241 ....../....../....../....../....../......
Either way: 6/6/424615651225433112612546155224363454 #x.x../x.x#x./x..x#x/#x..xx/x..x#x/.x.xx#
Tries within a try: 6/6/662232632251153541515324314632545161
  #x..x#/x...xx/..x.x#/.x..xx/x#xx#x/.x.xx#
"""

GENRE = Genre(
    id="hitori",
    name="Hitori",
    rules=rules,
    notation=Notation(
        codec=EVERY_CELL, numbers=range(1296), hidden="?", fills_cells=True, host=PUZZ_LINK
    ),
    making=Making(Setter),
    guide=Guide(
        summary="Shade out the repeated numbers.",
        rules=(
            "Shade cells so that no number is left unshaded twice in any row or column.",
            SCATTER_RULE,
        ),
        heading=WHITES,
        example="6/6/653425115462124353452365641235236241",
        tips=(
            "A cell between two equal numbers is white.",
            "Where two equal numbers touch, shade that number in the rest of their line.",
            "Ring each cell that you know is white with a dot, and shade its repeats.",
        ),
        lessons=_LESSONS,
    ),
)
