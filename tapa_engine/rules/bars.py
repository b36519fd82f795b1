"""Bars of three cells, each over exactly one circle, and each touching exactly two others.

A bar across is in the second layer and a bar down in the third, at its middle cell.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Cell, bits
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.rules.arguments import Arguing, Argument, Note
from tapa_engine.rules.base import Finding, Rule, Violation
from tapa_engine.rules.choices import Choices, Group
from tapa_engine.rules.wording import cell_name, counted, names

_CONTACTS = "The bar at {at} cannot touch exactly two others."
TWO_NEIGHBOURS = Argument(
    "Two neighbours", 30, "The bar at {at} has its two neighbours, so {result}.", _CONTACTS
)
BOTH_NEEDED = Argument(
    "Both needed", 31, "The bar at {at} can touch only two others, and needs both: {result}."
)
WRONG_NEIGHBOURS = Argument(
    "Wrong neighbours", 32, "The bar at {at} must be able to touch exactly two others, so {result}."
)


def bars_in(layers: Sequence[set[Cell]]) -> list[tuple[Cell, ...]]:
    across = [tuple((row, col + step) for step in (-1, 0, 1)) for row, col in sorted(layers[1])]
    return across + [
        tuple((row + step, col) for step in (-1, 0, 1)) for row, col in sorted(layers[2])
    ]


class Bars(Choices):
    name = "one circle"
    only_option = Argument(
        "Only bar",
        20,
        "One place is left for {detail}: {result}.",
        "No place is left for {detail}.",
    )
    no_cover = Argument(
        "No bar reaches",
        24,
        "No bar can cover {it}, so {result}.",
        "{cells} must be in a bar, and none can cover it.",
    )
    only_cover = Argument("Only cover", 21, "One bar can still cover {cells}: {result}.")

    def __init__(self, puzzle: Puzzle) -> None:
        grid, circles, options = puzzle.grid, puzzle.clue_cells, 0
        for layer, step in enumerate((1, grid.stride), 1):
            before, after = circles << step, circles >> step
            one = (before ^ circles ^ after) & ~(before & circles & after)
            options |= (
                one & grid.cells & grid.cells << step & grid.cells >> step
            ) << layer * grid.layer_size
        self.grid, self.layers = grid, options
        groups = [
            Group(self.covering(bit), bit, f"the bar at {cell_name(grid.cell(bit))}")
            for bit in bits(circles)
        ]
        super().__init__(puzzle, options, groups)
        self.given = Marks(circles)

    def cover(self, options: int) -> int:
        grid = self.grid
        across, down = options >> grid.layer_size & grid.cells, options >> 2 * grid.layer_size
        return across | across << 1 | across >> 1 | down | down << grid.stride | down >> grid.stride

    def covering(self, cells: int) -> int:
        size, stride = self.grid.layer_size, self.grid.stride
        across, down = cells | cells << 1 | cells >> 1, cells | cells << stride | cells >> stride
        return (across << size | down << 2 * size) & self.layers

    def rivals(self, option: int) -> int:
        return self.covering(self.cover(option)) ^ option

    def statement(self, variable: int, on: bool) -> str:
        first, _, last = map(cell_name, self.grid.cells_of(self.cover(variable)))
        return f"{'a' if on else 'no'} bar lies from {first} to {last}"

    def clash(self, first: int, second: int) -> str:
        return f"two bars overlap at {names(self.grid, self.cover(first) & self.cover(second))}"

    def check_layers(self, layers: Sequence[set[Cell]]) -> Iterator[Violation]:
        circles, bars = set(dict(self.puzzle.clues)), bars_in(layers)
        uses = Counter(cell for bar in bars for cell in bar)
        for cell in sorted(layers[0].union(uses)):
            if uses[cell] != 1 or cell not in layers[0]:
                yield Violation(
                    "bar", f"{cell_name(cell)} is not in exactly one bar of three.", (cell,)
                )
        for bar in bars:
            if (count := len(circles.intersection(bar))) != 1:
                yield Violation(
                    self.name, f"The bar at {cell_name(bar[1])} has {count} circles.", bar
                )
        for cell in sorted(circles.difference(uses)):
            yield Violation(self.name, f"The circle at {cell_name(cell)} has no bar.", (cell,))


class TwoContacts(Arguing, Rule):
    """A note's `cells` are the circles whose bars matter."""

    name = "two contacts"
    about_clues = True

    def __init__(self, bars: Bars) -> None:
        super().__init__(bars.puzzle)
        self.bars = bars

    def check_layers(self, layers: Sequence[set[Cell]]) -> Iterator[Violation]:
        bars = bars_in(layers)
        owner = {cell: bar for bar in bars for cell in bar}
        for bar in bars:
            others = {owner[at] for cell in bar for at in neighbours(cell) if at in owner} - {bar}
            if len(others) != 2:
                touched = counted(len(others), "other bar")
                message = f"The bar at {cell_name(bar[1])} touches {touched}, not 2."
                yield Violation(self.name, message, bar)

    def deduce(self, on: int, off: int, changed: int) -> list[Finding]:
        bars, grid = self.bars, self.grid
        near = grid.cells if changed < 0 else bars.cover(changed & bars.layers)
        findings: list[Finding] = []
        for options, circle, _ in bars.groups.touching(bars.covering(grid.beside(near) | near)):
            wrong = basis = 0
            for bar in bits(options & on or options & ~off):
                sure, possible, touching, view = self._neighbours(bar, on, off)
                if sure.bit_count() > 2 or possible.bit_count() < 2:
                    wrong, basis = wrong | bar, basis | view
                elif bar & on and sure.bit_count() == 2:
                    if extra := touching & ~bars.covering(sure) & ~on:
                        findings.append(
                            self._ruling_out(
                                extra, bar, on, off, Note(TWO_NEIGHBOURS, bar | view, circle)
                            )
                        )
                elif bar & on and possible.bit_count() == 2:
                    apart = bars.covering(possible) & ~touching & ~(on | off)
                    findings += [(0, apart, self, Note(BOTH_NEEDED, bar | view, circle))] * bool(
                        apart
                    )
            if wrong & on:
                findings.append((0, 0, self, Note(TWO_NEIGHBOURS, basis | wrong, circle)))
            elif wrong:
                left, note = (
                    options & ~off & ~wrong,
                    Note(WRONG_NEIGHBOURS, basis | options, circle),
                )
                findings.append(
                    (left, 0, self, note) if left.bit_count() == 1 else (0, wrong, self, note)
                )
        return findings

    def fields(self, shade: int, clear: int, note: Note) -> dict[str, object]:
        fields = super().fields(shade, clear, note)
        return fields | {"result": self.bars.statements(shade, clear) or fields["result"]}

    def _neighbours(self, bar: int, on: int, off: int) -> tuple[int, int, int, int]:
        """The circles whose bars surely and possibly touch this one, those bars, and the marks."""
        bars = self.bars
        cells = bars.cover(bar)
        shore = self.grid.beside(cells) & ~cells
        beside = bars.covering(shore) & ~bars.covering(cells)
        touching, circles = beside & ~off, bars.given.on
        return (
            (shore | bars.cover(beside & on)) & circles,
            bars.cover(touching) & circles,
            touching,
            beside,
        )

    def _ruling_out(self, extra: int, bar: int, on: int, off: int, note: Note) -> Finding:
        """As dots where those say something new, since a player would mark it so."""
        bars = self.bars
        others = bars.cover(bars.layers & ~off & ~extra)
        dots = bars.cover(extra) & self.grid.beside(bars.cover(bar)) & ~others & ~(on | off)
        if dots:
            return 0, dots, self, note._replace(basis=note.basis | bars.covering(dots) & off)
        return 0, extra, self, note
