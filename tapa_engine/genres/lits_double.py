"""Double LITS."""

from dataclasses import replace

from tapa_engine.genres import lits


class Setter(lits.Setter):
    smallest_room = 9
    warmth = 1
    joints = 0

    def next_room(self, wall: lits.Wall) -> tuple[lits.Wall, int] | None:
        """Two pieces, and one white cell that joins them."""
        grid = self.grid
        for _ in range(8):
            if not (room := super().next_room(wall)):
                break
            half, first = room
            shore = grid.beside(first) & ~half.cells & ~self.joints
            both = self.with_piece(half, grid.beside(shore), grid.beside(first))
            if both and (joint := self.chance.bit(shore & grid.beside(both.cells ^ half.cells))):
                self.joints |= joint
                free = {kind: cells & ~joint for kind, cells in both.free.items()}
                return lits.Wall(both.cells, free), both.cells ^ wall.cells | joint
        return None


GENRE = replace(
    lits.GENRE,
    id="lits-double",
    summary="Two tetrominoes in each room.",
    rules_text=(
        "In each room, shade two pieces that do not share a side. Each is an L, I, T or S, turned "
        "or flipped in any way, and the two may be alike.",
        *lits.GENRE.rules_text[1:],
    ),
    rules=lambda puzzle: lits.rules(puzzle, count=2),
    setter=Setter,
    guide=lits.GENRE.guide._replace(example="lits-double/6/6/0uho11a2i6s0"),
    sizes=(6, 7, 8),
    dailies=dict.fromkeys(lits.GENRE.difficulties, 8),
    fewest_steps=1,
    base="lits",
    on_puzz_link=False,
)
