"""Clues and rooms that can list their layouts: what each shades, and what it needs white."""

from collections.abc import Sequence
from typing import NamedTuple

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import Difficulty
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Finding
from tapa_engine.rules.batches import Batches

Layout = tuple[int, int]

MOST_REMEMBERED = 512


class Layouts(dict[Layout, tuple[int, int, int]]):
    """For the marks in `scope`: what the layouts that fit them all decide, and how many fit."""

    def __init__(self, layouts: Sequence[Layout]) -> None:
        self.layouts = layouts
        self.scope = 0
        for on, off in layouts:
            self.scope |= on | off

    def __missing__(self, marks: Layout) -> tuple[int, int, int]:
        on, off = marks
        shade = clear = self.scope & ~(on | off)
        ways = 0
        for needs_on, needs_off in self.layouts:
            if not (needs_on & off or needs_off & on):
                shade &= needs_on
                clear &= needs_off
                ways += 1
        if len(self) > MOST_REMEMBERED:
            self.clear()
        found = self[marks] = (shade, clear, ways) if ways else (0, 0, 0)
        return found


def refuting(layouts: Sequence[Layout], on: int, off: int, shade: int, clear: int) -> int:
    """Few marks that rule out each layout which lacks these decisions; with none, every layout."""
    clashes = [
        needs_on & off | needs_off & on
        for needs_on, needs_off in layouts
        if shade & ~needs_on or clear & ~needs_off or not shade | clear
    ]
    needed = 0
    for clash in sorted(clashes, key=int.bit_count):
        if not clash & needed:
            needed |= clash & -clash
    return needed


class Choice(NamedTuple):
    scope: int
    layouts: Layouts
    clue: int
    cells: int


def choice(layouts: Layouts, clue: int, cells: int = 0) -> Choice:
    return Choice(layouts.scope, layouts, clue, cells)


class ListedLayouts(Arguing):
    """Keeps what all the layouts that still fit agree on."""

    def __init__(
        self,
        puzzle: Puzzle,
        choices: Sequence[Choice],
        argument: Argument,
        difficulty: Difficulty = Difficulty.EASY,
    ) -> None:
        super().__init__(puzzle)
        self.choices = Batches(choices)
        self.argument = argument
        self.difficulty = difficulty

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        findings: list[Finding] = []
        for scope, layouts, clue, cells in self.choices.touching(changed):
            shade, clear, ways = layouts[on & scope, off & scope]
            if shade or clear or not ways:
                note = Note(self.argument, scope, clue, cells, ways, layouts)
                findings.append((shade, clear, self, note))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        layouts = finding[3].detail.layouts
        return refuting(layouts, on, off, finding[0] & wanted, finding[1] & wanted)
