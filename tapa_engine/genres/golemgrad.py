"""Golem Grad."""

from collections.abc import Iterable

from tapa_engine.board.directions import at_least
from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.board.snakes import cut, snakes
from tapa_engine.formats.links import MIRROR
from tapa_engine.formats.notation import ClueNotation, numbers_from
from tapa_engine.formats.number_layers import HEX
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres import nurikabe
from tapa_engine.genres.families import ISLANDS, WALL_RULE
from tapa_engine.glyphs import trail
from tapa_engine.guide import Guide
from tapa_engine.making.clue_setter import Clues
from tapa_engine.making.island_setter import IslandSetter
from tapa_engine.marking.islands import IslandSizes
from tapa_engine.rules.base import Rule
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.island_reach import ReachingIslands
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.snakes import Snakes
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle) -> list[Rule]:
    return [
        Givens(puzzle, shaded=puzzle.cells_with("circle")),
        ReachingIslands(puzzle, nurikabe.sizes, clueless=True),
        NoPools(puzzle.grid),
        Joined(puzzle),
        Snakes(puzzle),
    ]


class SnakesOnAWin(IslandSizes):
    def figures(self, marks: Marks, solved: bool) -> str:
        paths = snakes(self.grid, self.given.on, marks.on) if solved else None
        return "".join(trail(path, "on-wall") for path in paths or ()) + super().figures(
            marks, solved
        )


class Setter(IslandSetter):
    """Every dead end has a circle, and others are added until the wall can be cut."""

    thin_percent = 30
    shade_percent = 56
    clue_percent = 15
    largest_island = 12

    def thinned(self, board: Puzzle, layout: int) -> int:
        return layout ^ self.chance.bit(layout)

    def clues(self, board: Puzzle, answer: int, layout: int, old: Clues) -> Clues | None:
        grid = self.grid
        was = grid.mask(cell for cell, clue in old.items() if clue == ("circle",))
        if not (circles := self._circles(answer, was & answer)):
            return None
        numbers = super().clues(board, answer, layout & ~was, old) or {}
        if self.sharpening:
            clued = grid.flood(layout & ~was & ~answer, grid.cells ^ answer)
            numbers = {cell: clue for cell, clue in numbers.items() if grid.bit(*cell) & clued}
        return {**numbers, **dict.fromkeys(grid.cells_of(circles), ("circle",))}

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        yield from super().shortfalls(draft)
        yield (draft.layout & draft.answer).bit_count() - self.share(22)

    def _circles(self, wall: int, old: int) -> int:
        grid, chance = self.grid, self.chance
        dead_ends = wall & ~at_least(grid, wall)[1]
        if not old:
            return next(filter(None, (self._ends_of_a_cut(wall) for _ in range(20))), 0)
        nearby = grid.around(grid.around(self.aim)) & wall & ~dead_ends
        for attempt in range(chance.below(4) // 3, 12):
            circles = old | dead_ends
            for _ in range(2 * bool(attempt) - circles.bit_count() % 2):
                circles ^= chance.bit(nearby & circles if chance.percent(50) else nearby)
            if cut(grid, circles, wall):
                return circles
        return 0

    def _ends_of_a_cut(self, wall: int) -> int:
        """Each snake starts from a dead end and runs for as long as it can."""
        grid, chance, ends = self.grid, self.chance, 0
        while wall:
            head = tail = chance.bit(wall & ~at_least(grid, wall)[1] or wall)
            wall ^= head
            while onward := grid.beside(head) & wall:
                stranded = [bit for bit in bits(onward) if not grid.beside(bit) & wall]
                head = stranded[0] if stranded else chance.bit(onward)
                wall ^= head
            if head == tail:
                return 0
            ends |= head | tail
        return ends


GENRE = Genre(
    id="golemgrad",
    summary="A Nurikabe whose wall is made of snakes.",
    rules_text=(
        f"{WALL_RULE} Circles are part of it.",
        "An island of white cells holds one clue or none. A number is its size, and a ? any size.",
        "The wall can be cut into snakes: paths with a circle at each end and none between. "
        "Snakes may touch, and you need not draw them.",
    ),
    rules=rules,
    notation=ClueNotation(
        layer=HEX.spelling({"0": ("circle",)}),
        numbers=numbers_from(1),
        hidden="?",
        symbols={"o": "circle"},
    ),
    setter=Setter,
    marking=SnakesOnAWin,
    guide=Guide(
        "golemgrad/6/6/m0h0903m0l0k50",
        tips=(
            "Only a circle can be a dead end of the wall.",
            "An island need not have a number, so a cell out of all reach may still be white.",
        ),
    ),
    family=ISLANDS,
    on_puzz_link=True,
    host=MIRROR,
)
