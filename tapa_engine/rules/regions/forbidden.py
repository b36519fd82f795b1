"""Listed sets of cells may not be all one colour."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property

from tapa_engine.board.grid import Bitboard, highest, lowest
from tapa_engine.board.naming import cell_name
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.cases import ListsCases, Subject
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.placements.listing import one_of
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.voice import Voice
from tapa_engine.words.say import Say, Text

Banned = tuple[Bitboard, Bitboard]
"""A set of cells, and the clues that ban it."""


class NotAll(Rule, ListsCases, GivesFeedback):
    """A rule that bans some sets of cells from being all white, or all shaded if `shaded` is set.

    In a sentence, `cells` is the set, and `first` and `last` are its ends.
    """

    shaded = False

    @abstractmethod
    def banned(self) -> Sequence[Banned]:
        """The sets of this puzzle."""

    @cached_property
    def sets(self) -> Batches[Banned]:
        return Batches(self.banned())

    def check(self, board: FullBoard) -> Iterator[Breach]:
        for cells, clues in self.sets.items:
            if all((cell in board.shaded) == self.shaded for cell in self.grid.cells_of(cells)):
                found = self.contradiction(
                    self.techniques[0], basis=cells, clues=clues, cells=cells
                )
                message = Voice(self.puzzle).sentence(found, 0, 0)
                yield Breach(self.name, message, self.grid.cells_of(cells | clues))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        banned, other = (on, off) if self.shaded else (off, on)
        deductions: list[Deduction] = []
        # Only a new mark of the banned colour can bring a set closer to being filled.
        if changed >= 0 and not (changed := changed & banned):
            return deductions
        for cells, clues in self.sets.touching(changed):
            if not cells & other and (left := cells & ~banned).bit_count() <= 1:
                deductions.append(
                    self.in_colour(
                        self.techniques[0], other=left, basis=cells, clues=clues, cells=cells
                    )
                )
        return deductions

    def subjects(self, on: Bitboard, off: Bitboard, most: int) -> Iterator[Subject]:
        other = off if self.shaded else on
        for cells, clues in self.sets.items:
            left = cells & ~(on | off)
            if not cells & other and 1 < left.bit_count() <= most:
                ways, name = one_of(left, not self.shaded), self.name_of(cells, clues)
                yield Subject(
                    self.case_techniques[0],
                    ways,
                    basis=cells,
                    clues=clues,
                    cells=cells,
                    detail=name,
                )

    def name_of(self, cells: Bitboard, clues: Bitboard) -> Text:
        """A set as a noun, for a sentence about two sets at once."""
        first, last = self.grid.cell(lowest(cells)), self.grid.cell(highest(cells))
        return Say("regions.span", first=cell_name(first), last=cell_name(last))

    def to_break(self, blank: Bitboard, on: Bitboard, off: Bitboard) -> list[Bitboard]:
        """The sets that only these blank cells can keep from being all one colour."""
        outside = ~(blank | (on if self.shaded else off))
        return [cells for cells, _ in self.sets.touching(blank) if not cells & outside]

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        other = off if self.shaded else on
        met = pending = 0
        for cells, clues in self.sets.items:
            met |= clues
            if not cells & other:
                pending |= clues
        return Progress(met, pending)
