"""An arrow counts the shaded cells ahead of it, unless it is shaded itself."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.genres.yajikazu.arrow_pairs import ArrowFillings, ArrowPairs
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.counting.arrows import arrow_quotas
from tapa_engine.rules.counting.counts import Counts
from tapa_engine.rules.counting.spacing import TIGHT_FIT, limit_name, packing
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.placements.two_at_once import TwoAtOnce
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say

TRUE_ARROW = Technique("yajikazu.true-arrow", EASY, order=50)
FALSE_ARROW = Technique("yajikazu.false-arrow", EASY, order=20)
NO_ROOM = TIGHT_FIT._replace(id="yajikazu.tight-fit")
"""A tight fit that shades the arrow itself, and so has other words."""


class ArrowsUnlessShaded(Rule, GivesFeedback):
    """The rule that a white arrow counts the shading ahead of it. A shaded one says nothing.

    Its techniques take for granted that shaded cells never touch.
    """

    techniques = (TRUE_ARROW, FALSE_ARROW)
    name = "count"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        quotas = arrow_quotas(puzzle)
        self.arrows = Batches([(quota.cells | quota.clues, quota) for quota in quotas])
        self.pairs, self.fillings = ArrowPairs(puzzle, quotas), ArrowFillings(puzzle, quotas)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        speaking = [q for _, q in self.arrows.items if self.grid.cell(q.clues) not in board.shaded]
        return Counts(self.puzzle, speaking).check(board)

    def deducers(self) -> Sequence[Deducer]:
        return self, TightArrows(self), self.pairs, self.fillings, TwoAtOnce(self.fillings)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for _, (cells, target, _, clue) in self.arrows.touching(changed):
            if clue & on:
                continue
            least, most = (cells & on).bit_count(), (cells & ~off).bit_count()
            is_full = least > target or least == target < most
            basis = clue | (cells & (on if is_full else off))
            if not least <= target <= most:
                technique = TRUE_ARROW if clue & off else FALSE_ARROW
                deductions.append(
                    self.decides(technique, shade=clue & ~off, basis=basis, clues=clue)
                )
            elif clue & off and least < most and target in (least, most):
                blank = cells & ~(on | off)
                shade, clear = (0, blank) if least == target else (blank, 0)
                deductions.append(
                    self.decides(TRUE_ARROW, shade=shade, clear=clear, basis=basis, clues=clue)
                )
        return deductions

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        counts = Counts(self.puzzle, [quota for _, quota in self.arrows.items]).progress(on, off)
        return Progress(counts.met & ~on, counts.pending)


class TightArrows(Deducer):
    """Arrows whose count fits only just, or not at all, with no shaded cells touching."""

    techniques = (TIGHT_FIT,)

    def __init__(self, rule: ArrowsUnlessShaded) -> None:
        super().__init__(rule.puzzle)
        self.arrows = rule.arrows

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for _, (cells, target, _, clue) in self.arrows.touching(changed):
            # Every other free cell can be shaded, at the least.
            if clue & on or target < 2 or (cells & ~off).bit_count() > 2 * target:
                continue
            most, needed = packing(self.grid, cells & ~off, 1)
            if most < target:
                technique, shade = NO_ROOM, clue & ~off
            elif most == target and clue & off and needed & ~on:
                technique, shade = TIGHT_FIT, needed & ~on
            else:
                continue
            basis = (cells | clue) & off
            deductions.append(self.decides(technique, shade=shade, basis=basis, clues=clue))
        return deductions

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        return found.said(limit=limit_name(1))
