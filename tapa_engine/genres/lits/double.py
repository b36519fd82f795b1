"""Double LITS."""

from dataclasses import replace

from tapa_engine.difficulty import EASY, HARD, MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.genre import Making
from tapa_engine.genres import lits
from tapa_engine.genres.lits.recipe import Wall, rooms_round, with_piece
from tapa_engine.recipe import Aim, Studio, Style


def _with_two_pieces(studio: Studio, wall: Wall) -> Wall | None:
    """And one white cell that joins them."""
    grid = studio.grid
    for _ in range(8):
        if not (half := with_piece(studio, wall)):
            break
        first = half.seeds[-1]
        shore = grid.beside(first) & ~sum(half.seeds)
        both = shore and with_piece(studio, half, grid.beside(shore), grid.beside(first))
        if both and (joint := studio.stream.bit(shore & grid.beside(both.seeds[-1]))):
            free = {kind: cells & ~joint for kind, cells in both.free.items()}
            return Wall(both.cells, free, (*wall.seeds, first | both.seeds[-1] | joint))
    return None


RECIPE = replace(
    lits.GENRE.making.recipe,
    start=(rooms_round(_with_two_pieces),),
    aims=(),
    styles=(
        Style("a large room", [Aim(traits.largest_room, 28, firm=True)]),
        Style("even rooms", [Aim(traits.rooms_over(18), 0, 0, firm=True)]),
    ),
)


_LESSONS = """
Every placement: 6/6/0uho11a2i6s0 ....../....../....../....../....../......
Avoid 2×2: 6/6/0uho11a2i6s0 ....../....../..#.../.#.x##/##x..#/#x##..
Placements without a pool: 6/6/0uho11a2i6s0 .#..../....../..#.../x#.x##/##x#x#/#x###.
Same shape: 6/6/0uho11a2i6s0 .#..../....../..##x./x#.x##/##x#x#/#x####
Way out: 6/6/0uho11a2i6s0 .#..../....../.###x./x#xx##/##x#x#/#x####
Enclosed: 6/6/0hhkkgf08o0o #...../#x...#/##x.##/x###x#/x#x#x#/.x##x#
Shape known: 6/6/0uho11a2i6s0 .#..../....##/.###x#/x#xx##/##x#x#/#x####
Somewhere in the square: 6/6/2siaiga32103 ###x##/...##x/.##.x#/#....#/#...../#..#..
Each piece in turn: 6/6/0uho11a2i6s0 .##.../....##/x###x#/x#xx##/##x#x#/#x####
Two at once: 6/6/4g5apgc6994e ###.../#x..#./x...../##.#.#/.....#/.###..
Ways out: 6/6/0uho11a2i6s0 .##.../....##/x###x#/x#xx##/##x#x#/#x####
Two together: 6/6/0uho11a2i6s0 .##.../....##/x###x#/x#xx##/##x#x#/#x####
Sealed: 6/6/0hhkkgf08o0o ##x###/#x##x#/##x###/x###x#/x#x#x#/.x##x#
Unreachable: 6/6/0hhkkgf08o0o #...../#x...#/##x.##/x###x#/x#x#x#/.x##x#
Bridge: 6/6/47bjl11d208o .#####/.#x#xx/#x#.x#/###.x#/#xx#.#/#x##.#
One careful try: 6/6/0uho11a2i6s0 ###.../..x.##/x###x#/x#xx##/##x#x#/#x####
Long try: 6/6/0uho11a2i6s0 ....../....../....../....../....../......
Either way: 6/6/0s9hs1c9i0im .##.../....../#.#.../#.#x../....##/..#...
Tries within a try: 6/6/0s9hs1c9i0im .##.../....../#.#.../#.#x../....##/..#...
"""

GENRE = replace(
    lits.GENRE,
    id="lits-double",
    name="Double LITS",
    rules=lambda puzzle: lits.rules(puzzle, count=2),
    notation=replace(lits.GENRE.notation, host=""),
    base=lits.GENRE,
    making=Making(
        RECIPE,
        (6, 7, 8),
        oblongs=(),
        dailies=dict.fromkeys((EASY, MEDIUM, HARD), 8),
        fewest_steps=1,
    ),
    guide=lits.GENRE.guide._replace(
        summary="Two tetrominoes in each room.",
        rules=(
            "In each room, shade two pieces that do not share a side. Each is an L, I, T or S, "
            "turned or flipped in any way, and the two may be alike.",
            *lits.GENRE.guide.rules[1:],
        ),
        example="6/6/0uho11a2i6s0",
        lessons=_LESSONS,
    ),
)
