"""Each number counts its filled neighbours, and neighbouring numbers differ."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.directions import at_least, neighbours
from tapa_engine.board.grid import Cell, bits, lowest
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Deducer, Finding, Progress, Violation
from tapa_engine.rules.symbols import Symbols
from tapa_engine.rules.wording import cell_name, counted

_WRONG = "The {n} at {cells} can no longer have exactly {n} of the cells beside it shaded."
POSSIBLE_NUMBERS = Argument("Possible numbers", 0, "So {result}.", _WRONG)
COUNT_REACHED = Argument(
    "Count reached", 15, "{cells} has {n} shaded beside it and may have no more, so {result}."
)
ALL_NEEDED = Argument(
    "All needed", 16, "{cells} needs {n} shaded beside it and has no cell to spare, so {result}."
)


class NeighbourCounts(Symbols):
    name = "count"
    symbols = (1, 2, 3, 4)

    def rivals(self, option: int) -> int:
        shift = self.layer_of(option) * self.grid.layer_size
        return super().rivals(option) | self.grid.beside(option >> shift) << shift

    def deducers(self) -> Sequence[Deducer]:
        return PossibleNumbers(self), *super().deducers()

    def check_layers(self, layers: Sequence[set[Cell]]) -> Iterator[Violation]:
        yield from super().check_layers(layers)
        written = self.written(layers)
        for cell, number in sorted(written.items()):
            if (count := len(layers[0].intersection(neighbours(cell)))) != number:
                message = (
                    f"The {number} at {cell_name(cell)} has {counted(count, 'shaded neighbour')}."
                )
                yield Violation(self.name, message, (cell,))
            for other in neighbours(cell):
                if cell < other and written.get(other) == number:
                    message = f"The {number}s at {cell_name(cell)} and {cell_name(other)} touch."
                    yield Violation("equal numbers", message, (cell, other))

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        findings = super().deduce(on, off, changed)
        if changed < 0:
            findings += (f for f in PossibleNumbers(self).deduce(on, off, changed) if not f[1])
        blank = grid.cells & ~(on | off)
        near = grid.cells if changed < 0 else grid.around(grid.flattened(changed))
        for cell in bits(on & grid.beside(blank) & near):
            sides, options = grid.beside(cell), self.covering(cell)
            live = options & on or options & ~off
            least, most = (sides & on).bit_count(), (sides & ~off).bit_count()
            marks = options & on or cell | options
            if live and self.layer_of(live) == least:
                findings.append(
                    (
                        0,
                        sides & blank,
                        self,
                        Note(COUNT_REACHED, marks | sides & on, cell, cell, least),
                    )
                )
            elif live and self.layer_of(lowest(live)) == most:
                findings.append(
                    (
                        sides & blank,
                        0,
                        self,
                        Note(ALL_NEEDED, marks | sides & off, cell, cell, most),
                    )
                )
        return findings

    def progress(self, on: int, off: int) -> Progress:
        met = 0
        for option in bits(self.given.on & self.layers):
            cell = self.cover(option)
            met |= cell if (self.grid.beside(cell) & on).bit_count() == self.layer_of(option) else 0
        return Progress(met)


class PossibleNumbers(Arguing):
    """A cell's number lies between its filled neighbours and those that are not empty."""

    goes_without_saying = True

    def __init__(self, rule: NeighbourCounts) -> None:
        super().__init__(rule.puzzle)
        self.rule = rule

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        grid = self.grid
        more = (*at_least(grid, on & grid.cells)[1:], 0)
        enough = at_least(grid, grid.cells & ~off)
        wrong = 0
        for shift, crowded, roomy in zip(self.rule.shifts, more, enough, strict=True):
            wrong |= (crowded | grid.cells ^ roomy) << shift
        findings: list[Finding] = [
            (
                0,
                0,
                self,
                Note(POSSIBLE_NUMBERS, bit, cell, cell, self.rule.layer_of(bit)),
            )
            for bit in bits(wrong & on)
            for cell in [grid.flattened(bit)]
        ]
        if wrong := wrong & ~(on | off):
            findings.append((0, wrong, self, Note(POSSIBLE_NUMBERS, 0)))
        return findings

    def reason(self, finding: Finding, on: int, off: int, wanted: int) -> int:
        basis: int = finding[3].basis
        for option in bits(wanted | basis):
            sides = self.grid.beside(self.grid.flattened(option))
            basis |= sides & (on if (sides & on).bit_count() > self.rule.layer_of(option) else off)
        return basis
