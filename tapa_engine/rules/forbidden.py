"""Listed sets of cells may not be all one colour."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property

from tapa_engine.board.grid import Cell
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Finding, Progress, Rule, Violation
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.wording import names

Banned = tuple[int, int]
"""A set of cells, and the clues that ban it."""


class NotAll(Arguing, Rule):
    """In a sentence, `cells` is the set, and `first` and `last` are its ends."""

    argument: Argument
    shaded = False

    @abstractmethod
    def banned(self) -> Sequence[Banned]: ...

    @cached_property
    def sets(self) -> Batches[Banned]:
        return Batches(self.banned())

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        for cells, clues in self.sets.items:
            if all((cell in shaded) == self.shaded for cell in self.grid.cells_of(cells)):
                breach = (0, 0, self, Note(self.argument, cells, clues, cells))
                pointed = self.grid.cells_of(cells | clues)
                yield Violation(self.name, self.sentence(breach, 0, 0), pointed)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        banned, other = (on, off) if self.shaded else (off, on)
        findings: list[Finding] = []
        # Only a new mark of the banned colour can bring a set closer to being filled.
        for cells, clues in self.sets.touching(changed if changed < 0 else changed & banned):
            if not cells & other and not (left := cells & ~banned) & left - 1:
                note = Note(self.argument, cells, clues, cells)
                findings.append((0, left, self, note) if self.shaded else (left, 0, self, note))
        return findings

    def fields(self, shade: int, clear: int, note: Note) -> dict[str, object]:
        last = names(self.grid, 1 << note.cells.bit_length() >> 1)
        return super().fields(shade, clear, note) | {"last": last}

    def progress(self, on: int, off: int) -> Progress:
        other, met, pending = off if self.shaded else on, 0, 0
        for cells, clues in self.sets.items:
            met |= clues
            pending |= 0 if cells & other else clues
        return Progress(met, pending)
