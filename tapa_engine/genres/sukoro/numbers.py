"""Each number counts its filled neighbours, and neighbouring numbers differ."""

from collections.abc import Iterator, Sequence

from tapa_engine.board.directions import at_least, neighbours
from tapa_engine.board.grid import Bit, Bitboard, bits, lowest
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.genres.sukoro.neighbourhoods import Neighbourhoods
from tapa_engine.rules.feedback import Progress
from tapa_engine.rules.placements.symbols import Symbols
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard
from tapa_engine.rules.technique import Technique, untaught
from tapa_engine.wording import cell_name, counted, listed, names
from tapa_engine.words.say import Say

_WRONG = "A {n} at {cells} can no longer have exactly {n} of the cells beside it {shaded}."
POSSIBLE_NUMBERS = untaught("sukoro.possible-numbers")
COUNT_REACHED = Technique("sukoro.count-reached", EASY, order=15)
ALL_NEEDED = Technique("sukoro.all-needed", EASY, order=16)


class NeighbourCounts(Symbols):
    name = "count"
    symbols = (1, 2, 3, 4)
    no_cover = Symbols.no_cover._replace(id="sukoro.nothing-fits")
    only_cover = Symbols.only_cover._replace(id="sukoro.only-one-fits")

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.techniques = (*self.techniques, COUNT_REACHED, ALL_NEEDED)

    def rivals(self, option: Bit) -> Bitboard:
        shift = self.layer_of(option) * self.grid.layer_size
        return super().rivals(option) | self.grid.beside(option >> shift) << shift

    def deducers(self) -> Sequence[Deducer]:
        return PossibleNumbers(self), *super().deducers(), Neighbourhoods(self)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        yield from super().check(board)
        written = self.written(board.layers)
        for cell, number in sorted(written.items()):
            if (count := len(board.shaded.intersection(neighbours(cell)))) != number:
                message = (
                    f"The {number} at {cell_name(cell)} has {counted(count, '{shaded} neighbour')}."
                )
                yield Breach(self.name, message, (cell,))
            for other in neighbours(cell):
                if cell < other and written.get(other) == number:
                    message = f"The {number}s at {cell_name(cell)} and {cell_name(other)} touch."
                    yield Breach("equal numbers", message, (cell, other))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        deductions = super().deduce(on, off, changed)
        blank = grid.cells & ~(on | off)
        near = grid.cells if changed < 0 else grid.around(grid.flattened(changed))
        for cell in bits(on & grid.beside(blank) & near):
            sides, options = grid.beside(cell), self.covering(cell)
            live = options & on or options & ~off
            least, most = (sides & on).bit_count(), (sides & ~off).bit_count()
            marks = options & on or cell | options
            if live and self.layer_of(live) == least:
                deductions.append(
                    self.decides(
                        COUNT_REACHED,
                        clear=sides & blank,
                        basis=marks | sides & on,
                        clues=cell,
                        cells=cell,
                        number=least,
                    )
                )
            elif live and self.layer_of(lowest(live)) == most:
                deductions.append(
                    self.decides(
                        ALL_NEEDED,
                        shade=sides & blank,
                        basis=marks | sides & off,
                        clues=cell,
                        cells=cell,
                        number=most,
                    )
                )
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        """With the neighbours that rule out its numbers, so that a hint lights them."""
        basis = super().reason(found, on, off, wanted)
        ruled_out = basis & off & self.layers
        for shift in self.shifts if ruled_out else ():
            basis |= self.grid.beside(ruled_out >> shift & self.grid.cells) & on >> shift & on
        return basis

    def evidence(self, reason: Bitboard, on: Bitboard, off: Bitboard) -> Bitboard:
        """With the marked sides that bound a cell's number."""
        sides = self.grid.beside(self.cover(reason & off & self.layers))
        return super().evidence(reason, on, off) | sides & (on | off)

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        cell, number = found.decided & self.grid.cells or found.cells, found.number
        if found.technique not in (COUNT_REACHED, ALL_NEEDED):
            return found.said(why="" if cell & cell - 1 else f": {self._limits(cell, on, off)}")
        cell, place = found.cells, names(self.grid, found.cells)
        if self.covering(cell) & on:
            holder = f"the {number} at {place}"
        else:
            bound = "more" if found.technique is COUNT_REACHED else "less"
            holder = (
                f"the filled cell at {place} can be no {bound} than {number}, since "
                f"{self._limits(cell, on, off)}. It"
            )
        return found.said(holder=holder, neighbours=counted(number, "filled neighbour"))

    def _limits(self, cell: Bit, on: Bitboard, off: Bitboard) -> str:
        """The counts that a cell's sides allow, and what stands against each that is ruled out."""
        grid, sides = self.grid, self.grid.beside(cell)
        counts = range(max(1, (sides & on).bit_count()), (sides & ~off).bit_count() + 1)
        if not counts:
            return "it can have no filled neighbour"
        facts = [f"its sides allow only {listed([str(count) for count in counts], 'or')}"]
        for count in counts:
            shift = self.shifts[count - 1]
            if twin := lowest(sides & on >> shift):
                facts.append(f"the {count} at {names(grid, twin)} is beside it")
            elif cell << shift & off:
                facts.append(f"a {count} was ruled out")
        return facts[0] + (f", but {listed(facts[1:])}" if facts[1:] else "")

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        met = 0
        for option in bits(self.given.on & self.layers):
            cell = self.cover(option)
            met |= cell if (self.grid.beside(cell) & on).bit_count() == self.layer_of(option) else 0
        return Progress(met)


class PossibleNumbers(Deducer):
    """A cell's number lies between its filled neighbours and those that are not empty."""

    techniques = (POSSIBLE_NUMBERS,)
    goes_without_saying = True

    def __init__(self, rule: NeighbourCounts) -> None:
        super().__init__(rule.puzzle)
        self.rule = rule

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        more = (*at_least(grid, on & grid.cells)[1:], 0)
        enough = at_least(grid, grid.cells & ~off)
        wrong = 0
        for shift, crowded, roomy in zip(self.rule.shifts, more, enough, strict=True):
            wrong |= (crowded | grid.cells ^ roomy) << shift
        deductions: list[Deduction] = [
            self.contradiction(
                POSSIBLE_NUMBERS, basis=bit, clues=cell, cells=cell, number=self.rule.layer_of(bit)
            )
            for bit in bits(wrong & on)
            for cell in [grid.flattened(bit)]
        ]
        if wrong := wrong & ~(on | off):
            deductions.append(self.decides(POSSIBLE_NUMBERS, clear=wrong))
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        basis: Bitboard = found.basis
        for option in bits(wanted | basis):
            sides = self.grid.beside(self.grid.flattened(option))
            basis |= sides & (on if (sides & on).bit_count() > self.rule.layer_of(option) else off)
        return basis
