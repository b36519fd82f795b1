"""A number with an arrow counts the shaded cells from there to the edge."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tapa_engine.board.directions import ahead
from tapa_engine.board.grid import Cell, Grid
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Deducer, Finding, Progress, Rule, Violation
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.count import Counts, Quota
from tapa_engine.rules.spacing import TIGHT_FIT, limit_in_words, packing
from tapa_engine.rules.wording import cell_name

TRUE_ARROW = Argument(
    "True arrow",
    50,
    "{clue} is white, so its count holds: {result}.",
    "{clue} is white, and cannot have that many shaded cells ahead of it.",
)
FALSE_ARROW = Argument("False arrow", 20, "The count of {clue} cannot hold, so it is shaded.")
NO_ROOM = TIGHT_FIT._replace(step=f"{TIGHT_FIT.breach} So it is shaded.")


@lru_cache(maxsize=4096)
def arrow_quota(grid: Grid, cell: Cell, clue: Clue) -> Quota:
    number, direction = int(clue[0] or 0), str(clue[1])
    subject = f"the {number} pointing {direction} at {cell_name(cell)}"
    return Quota(ahead(grid, cell, direction), number, subject, grid.bit(*cell))


def arrow_quotas(puzzle: Puzzle) -> list[Quota]:
    return [arrow_quota(puzzle.grid, cell, clue) for cell, clue in puzzle.clues if None not in clue]


class ArrowsUnlessShaded(Arguing, Rule):
    """A shaded arrow says nothing. It takes for granted that shaded cells never touch."""

    name = "count"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.arrows = Batches(
            [(quota.cells | quota.clues, quota) for quota in arrow_quotas(puzzle)]
        )

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        speaking = [q for _, q in self.arrows.items if self.grid.cell(q.clues) not in shaded]
        return Counts(self.grid, speaking).check(shaded)

    def deducers(self) -> Sequence[Deducer]:
        return self, TightArrows(self)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        for _, (cells, target, _, clue) in self.arrows.touching(changed):
            if clue & on:
                continue
            least, most = (cells & on).bit_count(), (cells & ~off).bit_count()
            basis = clue | cells & (on if least > target or least == target < most else off)
            if not least <= target <= most:
                argument = TRUE_ARROW if clue & off else FALSE_ARROW
                findings.append((clue & ~off, 0, self, Note(argument, basis, clue)))
            elif clue & off and least < most and target in (least, most):
                blank, note = cells & ~(on | off), Note(TRUE_ARROW, basis, clue)
                findings.append(
                    (0, blank, self, note) if least == target else (blank, 0, self, note)
                )
        return findings

    def progress(self, on: int, off: int) -> Progress:
        counts = Counts(self.grid, [quota for _, quota in self.arrows.items]).progress(on, off)
        return Progress(counts.met & ~on, counts.pending)


class TightArrows(Arguing):
    difficulty = Difficulty.MEDIUM

    def __init__(self, rule: ArrowsUnlessShaded) -> None:
        super().__init__(rule.puzzle)
        self.arrows = rule.arrows

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        for _, (cells, target, _, clue) in self.arrows.touching(changed):
            if clue & on or target < 2:
                continue
            most, needed = packing(self.grid, cells & ~off, 1)
            note = Note(TIGHT_FIT, (cells | clue) & off, clue, detail=limit_in_words(1))
            if most < target:
                findings.append((clue & ~off, 0, self, note._replace(argument=NO_ROOM)))
            elif most == target and clue & off and needed & ~on:
                findings.append((needed & ~on, 0, self, note))
        return findings
