"""In a tree of white cells, each arrow points along the way to the star."""

from collections.abc import Iterator

from tapa_engine.board.directions import STEPS, away, neighbours, stepped
from tapa_engine.board.grid import Cell, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.rooms import Walls, enclosed
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Finding, Progress, Rule, Violation
from tapa_engine.rules.tree import pruned
from tapa_engine.rules.wording import cell_name

FIRST_STEP = Argument(
    "First step",
    10,
    "The arrow at {at} points along a white route, so {result}.",
    "The arrow at {at} points at a shaded cell, or off the board.",
)
WRONG_WAY = Argument(
    "Wrong way",
    45,
    "If {it} were white, it would join {at} from behind, and one of those would lead the wrong "
    "way. So {result}.",
    "The clues at {at} are joined from behind, so one of them leads the wrong way.",
)


def steps_to(white: set[Cell], star: Cell) -> dict[Cell, int]:
    steps, queue = {star: 0}, [star]
    for cell in queue:
        for other in neighbours(cell):
            if other in white and other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


class GuideArrows(Arguing, Rule):
    """Cut the tree just ahead of each arrow: every part holds exactly one arrow, or the star."""

    name = "arrow"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        grid = self.grid
        self.star = puzzle.cells_with("star")
        self.arrows = {way: puzzle.cells_with(way) for way in STEPS}
        self.exits = self.star | sum(self.arrows.values())
        self.cuts = Walls(
            self.arrows["right"] | self.arrows["left"] >> 1,
            self.arrows["down"] | self.arrows["up"] >> grid.stride,
        )

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        grid = self.grid
        steps = steps_to(set(grid.all_cells()) - shaded, grid.cell(lowest(self.star)))
        for cell, (way,) in self.puzzle.clues:
            if way in STEPS and steps.get(away(cell, str(way)), -2) + 1 != steps.get(cell):
                message = f"The arrow at {cell_name(cell)} does not point the way to the star."
                yield Violation(self.name, message, (cell,))

    def impossible_givens(self) -> Iterator[Violation]:
        if (count := self.star.bit_count()) != 1:
            yield Violation(self.name, f"The board needs one star, and has {count}.", ())

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        findings: list[Finding] = []
        for way, arrows in self.arrows.items():
            if changed < 0 or stepped(grid, arrows, way) & ~off:
                for arrow in bits(arrows):
                    if not (ahead := stepped(grid, arrow, way)) & off:
                        findings.append((0, ahead & ~on, self, Note(FIRST_STEP, ahead, arrow)))
        if findings or not changed & off:
            return findings
        shores: list[tuple[int, int]] = []
        for clue in bits(self.exits):
            part = enclosed(grid, clue, off, self.cuts)
            if other := lowest(part & self.exits ^ clue):
                return [(0, 0, self, Note(WRONG_WAY, part, clue | other))]
            shore = grid.beside(part) & ~(on | off)
            for other_part, other_shore in shores if shore else ():
                for gap in bits(shore & other_shore):
                    both = part | other_part
                    findings.append((gap, 0, self, Note(WRONG_WAY, both, both & self.exits)))
            shores.append((part, shore))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        note: Note = finding[3]
        if note.argument is FIRST_STEP:
            return note.basis & on
        return pruned(self.grid, note.basis | finding[0], note.clues | finding[0]) & off

    def progress(self, on: int, off: int) -> Progress:
        return Progress(self.grid.flood(self.star, off) & self.exits & ~self.star)

    def breaches(self, on: int, off: int) -> Iterator[Finding]:
        """The cell ahead of an arrow is white, dotted or not."""
        return super().breaches(on, off | self._ahead() & ~on)

    def _ahead(self) -> int:
        ahead = 0
        for way, arrows in self.arrows.items():
            ahead |= stepped(self.grid, arrows, way)
        return ahead
