"""In a tree of white cells, each arrow points along the way to the star."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.directions import STEPS, away, stepped
from tapa_engine.board.grid import Bitboard, Cell, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.rooms import Walls, enclosed
from tapa_engine.difficulty import EASY
from tapa_engine.genres.guidearrow.squares import SmallLoops
from tapa_engine.rules.connectivity.tree import pruned, steps_to
from tapa_engine.rules.drafts import LimitsGivens
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.wording import cell_name, names
from tapa_engine.words.say import Say

FIRST_STEP = Technique("guidearrow.first-step", EASY, order=10)
WRONG_WAY = Technique("guidearrow.wrong-way", EASY, order=45)


class GuideArrows(Rule, GivesFeedback, LimitsGivens):
    """Cut the tree just ahead of each arrow: every part holds exactly one arrow, or the star."""

    techniques = (FIRST_STEP, WRONG_WAY)
    name = "arrow"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        grid = self.grid
        self.star = puzzle.cells_with("star")
        self.arrows = {way: puzzle.cells_with(way) for way in STEPS}
        self.small_loops = SmallLoops(puzzle)
        self.exits = self.star | sum(self.arrows.values())
        self.cuts = Walls(
            self.arrows["right"] | self.arrows["left"] >> 1,
            self.arrows["down"] | self.arrows["up"] >> grid.stride,
        )

    def check(self, board: FullBoard) -> Iterator[Breach]:
        grid = self.grid
        steps = steps_to(set(grid.all_cells()) - board.shaded, grid.cell(lowest(self.star)))
        for cell, (way,) in self.puzzle.clues:
            if way in STEPS and steps.get(away(cell, str(way)), -2) + 1 != steps.get(cell):
                message = f"The arrow at {cell_name(cell)} does not point the way to the star."
                yield Breach(self.name, message, (cell,))

    def impossible_givens(self) -> Iterator[Breach]:
        if (count := self.star.bit_count()) != 1:
            yield Breach(self.name, f"The board needs one star, and has {count}.", ())

    def deducers(self) -> Sequence[Deducer]:
        return self, self.small_loops

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        deductions: list[Deduction] = []
        for way, arrows in self.arrows.items():
            if changed < 0 or stepped(grid, arrows, way) & ~off:
                for arrow in bits(arrows):
                    if not (ahead := stepped(grid, arrow, way)) & off:
                        deductions.append(
                            self.decides(FIRST_STEP, clear=ahead & ~on, basis=ahead, clues=arrow)
                        )
        if deductions or not changed & off:
            return deductions
        parts_beside: dict[Cell, list[Bitboard]] = {}
        for clue in bits(self.exits):
            part = enclosed(grid, clue, off, self.cuts)
            if other := lowest(part & self.exits ^ clue):
                return [self.contradiction(WRONG_WAY, basis=part, clues=clue | other)]
            for gap in bits(grid.beside(part) & ~(on | off)):
                others = parts_beside.setdefault(grid.cell(gap), [])
                for both in (part | other_part for other_part in others):
                    deductions.append(
                        self.decides(WRONG_WAY, shade=gap, basis=both, clues=both & self.exits)
                    )
                others.append(part)
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        if found.technique is FIRST_STEP:
            return found.basis & on
        return pruned(self.grid, found.basis | found.shade, found.clues | found.shade) & off

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        arrows = names(self.grid, found.clues & ~self.star)
        if found.clues & self.star:
            return found.said(mishap=f"the arrow at {arrows} would reach the star by another side")
        return found.said(
            mishap=f"the arrows at {arrows} would lead away from each other along one path, "
            "and only one can lead to the star"
        )

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        return Progress(self.grid.flood(self.star, off) & self.exits & ~self.star)

    def faults(self, plain: Sequence[Deducer], on: Bitboard, off: Bitboard) -> Iterator[Deduction]:
        """The cell ahead of an arrow is white, dotted or not."""
        return super().faults(plain, on, off | self._ahead() & ~on)

    def _ahead(self) -> int:
        ahead = 0
        for way, arrows in self.arrows.items():
            ahead |= stepped(self.grid, arrows, way)
        return ahead
