"""An island holds one clue at most, and the clue says what sizes the island may have."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tapa_engine.board.grid import Cell, Grid, bits
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.base import Deducer, Feedback, Finding, Rule, Technique, Violation
from tapa_engine.rules.connected import pieces
from tapa_engine.rules.wording import cell_name, counted, listed, names, outcome

ISLAND_COMPLETE = Technique("Island complete", 25)
ISLANDS_APART = Technique("Islands apart", 4)
ISLAND_TOO_LARGE = Technique("Island too large", 5)
ONE_WAY_OUT = Technique("One way out", 47)


class Note(NamedTuple):
    technique: Technique
    clue: int
    basis: int


class Islands(Rule):
    name = "island"

    def __init__(self, grid: Grid, sizes: Mapping[Cell, tuple[int, ...]]) -> None:
        self.grid = grid
        self.sizes = {grid.bit(*cell): allowed for cell, allowed in sizes.items()}
        self.clues = sum(self.sizes)

    def check(self, shaded: set[Cell]) -> Iterator[Violation]:
        grid = self.grid
        for island in pieces(set(grid.all_cells()) - shaded):
            clues = [cell for cell in island if grid.bit(*cell) in self.sizes]
            if len(clues) > 1:
                yield Violation(self.name, self._sharing(grid.mask(clues)), island)
            elif clues and len(island) not in self.sizes[bit := grid.bit(*clues[0])]:
                message = (
                    f"The island at {cell_name(clues[0])} has {counted(len(island), 'cell')}, "
                    f"not {self._allowed(bit)}."
                )
                yield Violation(self.name, message, island)

    def deducers(self) -> Sequence[Deducer]:
        return self, IslandGaps(self)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        return [found for clue in self.sizes if clue & off for found in self._at(clue, on, off)]

    def _at(self, clue: int, on: int, off: int) -> Iterator[Finding]:
        grid, allowed = self.grid, self.sizes[clue]
        island = grid.flood(clue, off)
        size, largest, shore = island.bit_count(), max(allowed), grid.beside(island) & ~island
        exits = shore & ~on
        if island & self.clues != clue:
            yield 0, 0, self, Note(ISLANDS_APART, clue, island)
        elif size > largest:
            yield 0, 0, self, Note(ISLAND_TOO_LARGE, clue, island)
        elif size == largest:
            if exits:
                yield exits, 0, self, Note(ISLAND_COMPLETE, clue, island)
        elif size not in allowed and not exits & exits - 1:
            yield 0, exits, self, Note(ONE_WAY_OUT, clue, island | shore & on)

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        note: Note = finding[3]
        return note.basis

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        note: Note = finding[3]
        return note.technique

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        shade, clear, _, (technique, clue, basis) = finding
        grid = self.grid
        island, result = f"island at {names(grid, clue)}", outcome(grid, shade, clear)
        largest = counted(max(self.sizes[clue]), "cell")
        if technique is ISLAND_COMPLETE:
            return f"The {island} has {largest}, the most that its clue allows, so {result}."
        if technique is ONE_WAY_OUT:
            need = f"The {island} must have size {self._allowed(clue)}"
            return (
                f"{need} and has one way to grow, so {result}."
                if clear
                else f"{need}, and is shut in."
            )
        if technique is ISLAND_TOO_LARGE:
            return f"The {island} has more than {largest}."
        return self._sharing(basis & self.clues)

    def focus(self, finding: Finding) -> int:
        note: Note = finding[3]
        return note.clue

    def feedback(self, on: int, off: int) -> Feedback:
        pending = broken = 0
        for clue in self.sizes:
            if self.grid.beside(self.grid.flood(clue, off)) & ~(on | off):
                pending |= clue
            if any(not shade | clear for shade, clear, _, _ in self._at(clue, on, off)):
                broken |= clue
        return Feedback(0, pending, broken)

    def _allowed(self, clue: int) -> str:
        return listed([str(size) for size in sorted(set(self.sizes[clue]))], "or")

    def _sharing(self, clues: int) -> str:
        return f"The clues at {names(self.grid, clues)} share an island."


class IslandGaps(Deducer):
    """A blank cell between an island and other white cells that it must not take in."""

    difficulty = Difficulty.MEDIUM

    def __init__(self, islands: Islands) -> None:
        self.islands = islands

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid, clues = self.islands.grid, self.islands.clues
        findings: list[Finding] = []
        for clue, allowed in self.islands.sizes.items():
            island = grid.flood(clue, off)
            for gap in bits(grid.beside(island) & grid.beside(off & ~island) & ~(on | off)):
                joined = grid.flood(gap, off | gap) ^ gap
                if joined & clues & ~clue:
                    findings.append((gap, 0, self, Note(ISLANDS_APART, joined & clues, joined)))
                elif joined.bit_count() >= max(allowed):
                    findings.append((gap, 0, self, Note(ISLAND_TOO_LARGE, clue, joined)))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        return self.islands.reason(finding, on, off, wanted)

    def technique(self, finding: Finding, on: int, off: int) -> Technique:
        return self.islands.technique(finding, on, off)

    def sentence(self, finding: Finding, on: int, off: int) -> str:
        gap, _, _, (technique, clues, joined) = finding
        grid = self.islands.grid
        at, result = names(grid, clues), outcome(grid, gap, 0)
        if technique is ISLANDS_APART:
            return f"The clues at {at} need separate islands, so {result}."
        return (
            f"If {names(grid, gap)} were white, the island at {at} would have "
            f"{joined.bit_count() + 1} cells, more than its clue allows. So {result}."
        )

    def focus(self, finding: Finding) -> int:
        return self.islands.focus(finding)
