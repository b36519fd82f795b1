"""Double LITS."""

from dataclasses import replace

from tapa_engine.board.grid import union
from tapa_engine.difficulty import EASY, HARD, MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.genre import Making
from tapa_engine.genres import lits
from tapa_engine.genres.lits.recipe import PACKED, Wall, rooms_round, with_piece
from tapa_engine.recipe import Aim, Context, Style, Theme


def _with_two_pieces(context: Context, wall: Wall) -> Wall | None:
    """Add a room's two pieces, and one white cell that joins them."""
    grid = context.grid
    for _ in range(8):
        if not (half := with_piece(context, wall)):
            break
        first = half.seeds[-1]
        shore = grid.beside(first) & ~union(half.seeds)
        both = shore and with_piece(context, half, grid.beside(shore), grid.beside(first))
        if both and (joint := context.stream.bit(shore & grid.beside(both.seeds[-1]))):
            free = {kind: cells & ~joint for kind, cells in both.free.items()}
            return Wall(both.cells, free, (*wall.seeds, first | both.seeds[-1] | joint))
    return None


RECIPE = replace(
    lits.GENRE.making.recipe,
    start=(rooms_round(_with_two_pieces),),
    keeps_its_answer=None,
    aims=(PACKED,),
    styles=(
        Theme("a large room", [Aim(traits.largest_room, 28, firm=True)]),
        Style("even rooms", [Aim(traits.rooms_over(18), 0, 0, firm=True)]),
    ),
)


GENRE = replace(
    lits.GENRE,
    id="lits-double",
    rules=lambda puzzle: lits.rules(puzzle, count=2),
    notation=replace(lits.GENRE.notation, host=""),
    base=lits.GENRE,
    making=Making(
        RECIPE,
        (6, 7, 8),
        oblongs=(),
        dailies=dict.fromkeys((EASY, MEDIUM, HARD), 8),
        fewest_steps=1,
        ratings=(2.6, 3.1),
    ),
    example="6/6/0uho11a2i6s0",
)
