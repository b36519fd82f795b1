"""Answers that are made of options: symbols, stitches, moves, bars.

An option is a variable in a further layer. It *covers* some cells, and a cell is shaded exactly
when a chosen option covers it. Options come in *groups*, and one of each group is chosen.
"""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from tapa_engine.board.grid import bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Deducer, Finding, Progress, Rule
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.wording import listed, names

_CLASH = Argument("Clash", 0, "So {result}.", "{detail}.")
_GIVEN = Argument("Given", 0, breach="The given at {at} must stay.")
_COVERED = Argument("Always covered", 22, "Whichever way {detail} goes, {result}.")


class Group(NamedTuple):
    options: int
    clues: int
    subject: str


class Choices(Arguing, Rule):
    about_clues = True
    only_option: Argument
    """For a group with one option left. Its `detail` is the group's subject."""
    no_cover: Argument
    only_cover: Argument
    """For a shaded cell that one option is left to cover."""

    def __init__(self, puzzle: Puzzle, options: int, groups: Sequence[Group]) -> None:
        super().__init__(puzzle)
        self.layers = options
        self.groups = Batches(groups)
        self.bookkeeping = Bookkeeping(self)

    @abstractmethod
    def cover(self, options: int) -> int:
        """The cells that any of the options covers."""

    @abstractmethod
    def covering(self, cells: int) -> int:
        """The options that cover any of the cells."""

    def rivals(self, option: int) -> int:
        """The options that cannot be chosen together with this one."""
        rivals = self.covering(self.cover(option))
        for group in self.groups.touching(option):
            rivals |= group.options
        return rivals & ~option

    def clash(self, first: int, second: int) -> str:
        """Why two rivals cannot both be chosen."""
        return f"{self.statement(first, True)}, and yet {self.statement(second, True)}"

    def deducers(self) -> Sequence[Deducer]:
        return self.bookkeeping, self

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        findings: list[Finding] = []
        if changed < 0:
            findings += (f for f in self.bookkeeping.deduce(on, off, changed) if not f[0] | f[1])
        for options, clues, subject in self.groups.touching(changed):
            if options & on:
                continue
            live = options & ~off
            if not live & live - 1:
                findings.append(
                    (live, 0, self, Note(self.only_option, options, clues, detail=subject))
                )
            elif common := self._common_cover(live) & ~(on | off):
                findings.append((common, 0, self, Note(_COVERED, options, clues, detail=subject)))
        live = self.layers & ~off
        for cells in grid.groups(grid.cells & ~off & ~self.cover(live)):
            stuck = lowest(cells & on)
            findings.append(
                (0, 0 if stuck else cells, self, Note(self.no_cover, 0, 0, stuck or cells))
            )
        for cell in bits(on & grid.cells & ~self.cover(on & self.layers)):
            options = self.covering(cell)
            if (options & live).bit_count() == 1:
                findings.append(
                    (options & live, 0, self, Note(self.only_cover, cell | options, 0, cell))
                )
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        note: Note = finding[3]
        if note.argument is self.no_cover:
            return self.covering(wanted) if wanted else note.cells | self.covering(note.cells)
        return note.basis & (on | off)

    def fields(self, shade: int, clear: int, note: Note) -> dict[str, object]:
        fields = super().fields(shade, clear, note)
        return fields | {"result": self.statements(shade, clear) or fields["result"]}

    def statements(self, on: int, off: int) -> str:
        return listed(
            [self.statement(bit, bool(bit & on)) for bit in bits((on | off) & self.layers)]
        )

    def progress(self, on: int, off: int) -> Progress:
        return Progress(sum(clues for options, clues, _ in self.groups.items if options & on))

    def _common_cover(self, options: int) -> int:
        common = self.grid.cells
        while options and common:
            common &= self.cover(options & -options)
            options &= options - 1
        return common


class Bookkeeping(Arguing):
    """A chosen option shades its cells and rules out its rivals; a white cell rules out options."""

    goes_without_saying = True

    def __init__(self, rule: Choices) -> None:
        super().__init__(rule.puzzle)
        self.rule = rule

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        rule, grid = self.rule, self.grid
        findings: list[Finding] = []
        if lost := rule.given.on & off:
            findings.append((0, 0, self, Note(_GIVEN, lowest(lost), grid.flattened(lowest(lost)))))
        blocked = rule.covering(off & changed & grid.cells)
        for option in bits(on & rule.layers & (changed | blocked)):
            cover, rivals = rule.cover(option), rule.rivals(option)
            if clash := lowest(rivals & on or cover & off):
                # Two rivals report their clash once.
                if not clash & changed & rule.layers or clash > option:
                    findings.append((0, 0, self, Note(_CLASH, option | clash)))
            elif cover & ~on or rivals & ~off:
                findings.append((cover & ~on, rivals & ~off, self, Note(_CLASH, option)))
        if blocked := blocked & ~(on | off):
            findings.append((0, blocked, self, Note(_CLASH, 0)))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        basis: int = finding[3].basis
        if not basis:
            for option in bits(wanted):
                basis |= lowest(self.rule.cover(option) & off)
        return basis

    def focus(self, finding: Finding) -> int:
        """The clues whose options clash."""
        options = finding[3].basis & self.rule.layers
        givens = self.grid.flattened(options & self.rule.given.on)
        return int(givens | sum(g.clues for g in self.rule.groups.touching(options)))

    def culprits(self, breach: Finding, on: int, off: int) -> int:
        basis: int = breach[3].basis
        return basis | self.rule.cover(basis & self.rule.layers)

    def fields(self, shade: int, clear: int, note: Note) -> dict[str, object]:
        rule, white = self.rule, note.basis & self.grid.cells
        options, detail = list(bits(note.basis & rule.layers)), ""
        if len(options) == 2:
            detail = rule.clash(*options)
        elif options and white:
            detail = (
                f"{rule.statement(options[0], True)}, and yet {names(self.grid, white)} is white"
            )
        return super().fields(shade, clear, note) | {"detail": detail}
