"""In a tree of white cells, each arrow points along the way to the star."""

from collections.abc import Iterator, Sequence

from tapa_engine.board import naming
from tapa_engine.board.directions import STEPS, away, stepped
from tapa_engine.board.grid import Bitboard, Cell, bits, lowest, several, union
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.rooms import Walls, enclosed
from tapa_engine.difficulty import EASY
from tapa_engine.genres.guidearrow.squares import SmallLoops
from tapa_engine.rules.connectivity.tree import pruned, steps_to
from tapa_engine.rules.drafts import LimitsGivens
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Place, Say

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
        self.exits = self.star | union(self.arrows.values())
        """The cells by which a route leaves a part of the tree, or ends."""
        self.cuts = Walls(
            self.arrows["right"] | (self.arrows["left"] >> 1),
            self.arrows["down"] | (self.arrows["up"] >> grid.stride),
        )

    def check(self, board: FullBoard) -> Iterator[Breach]:
        grid = self.grid
        steps = steps_to(set(grid.all_cells()) - board.shaded, grid.cell(lowest(self.star)))
        for cell, (way,) in self.puzzle.clues:
            if way not in STEPS:
                continue
            ahead = away(cell, str(way))
            if ahead not in steps or steps[ahead] + 1 != steps.get(cell):
                arrow = self._named("guidearrow.arrow", grid.bit(*cell))
                yield Breach(self.name, Say("guidearrow.misleading-arrow", arrow=arrow), (cell,))

    def impossible_givens(self) -> Iterator[Breach]:
        if (count := self.star.bit_count()) != 1:
            yield Breach(self.name, Say("guidearrow.wrong-star-count", count=count), ())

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
            if other := lowest((part & self.exits) ^ clue):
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
        arrows = found.clues & ~self.star
        if not several(arrows):
            return found.said(arrow=self._named("guidearrow.arrow", arrows))
        kind = "back-to-back" if found.shade else "joined-back-to-back"
        return WRONG_WAY.entry(kind, arrows=self._named("guidearrow.arrows", arrows))

    def _named(self, id: str, arrows: Bitboard) -> Place:
        return Place(id, arrows, at=naming.names(self.grid, arrows))

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        return Progress(self.grid.flood(self.star, off) & self.exits & ~self.star)

    def faults(self, plain: Sequence[Deducer], on: Bitboard, off: Bitboard) -> Iterator[Deduction]:
        """The cell ahead of an arrow is white, dotted or not."""
        ahead = union(stepped(self.grid, arrows, way) for way, arrows in self.arrows.items())
        return super().faults(plain, on, off | (ahead & ~on))
