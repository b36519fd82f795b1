"""Double LITS."""

from dataclasses import replace

from tapa_engine.genres import lits


class Setter(lits.Setter):
    smallest_room = 9
    temperature = 1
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
            if both and (joint := self.stream.bit(shore & grid.beside(both.cells ^ half.cells))):
                self.joints |= joint
                free = {kind: cells & ~joint for kind, cells in both.free.items()}
                return lits.Wall(both.cells, free), both.cells ^ wall.cells | joint
        return None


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
    making=replace(
        lits.GENRE.making,
        setter=Setter,
        sizes=(6, 7, 8),
        dailies=dict.fromkeys(lits.GENRE.difficulties, 8),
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
