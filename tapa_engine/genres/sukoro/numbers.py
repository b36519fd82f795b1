"""Each number counts its filled neighbours, and neighbouring numbers differ."""

from collections.abc import Iterator, Sequence

from tapa_engine.board import naming
from tapa_engine.board.directions import at_least, neighbours
from tapa_engine.board.grid import Bit, Bitboard, bits, lowest, several
from tapa_engine.board.naming import cell_name
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.genres.sukoro.neighbourhoods import Neighbourhoods, filled_cell
from tapa_engine.rules.feedback import Progress
from tapa_engine.rules.placements.symbols import Symbols
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard
from tapa_engine.rules.technique import Technique, untaught
from tapa_engine.words.say import Say, all_of, any_of

POSSIBLE_NUMBERS = untaught("sukoro.possible-numbers")
COUNT_REACHED = Technique("sukoro.count-reached", EASY, order=15)
ALL_NEEDED = Technique("sukoro.all-needed", EASY, order=16)


class NeighbourCounts(Symbols):
    """Sukoro's numbers. Each lies in the layer of that number, so `layer_of` gives its value."""

    name = "count"
    symbols = (1, 2, 3, 4)
    no_cover = Symbols.no_cover._replace(id="sukoro.nothing-fits")
    only_cover = Symbols.only_cover._replace(id="sukoro.only-one-fits")

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        self.techniques = (*self.techniques, COUNT_REACHED, ALL_NEEDED)

    def rivals(self, option: Bit) -> Bitboard:
        shift = self.layer_of(option) * self.grid.layer_size
        return super().rivals(option) | (self.grid.beside(option >> shift) << shift)

    def deducers(self) -> Sequence[Deducer]:
        return PossibleNumbers(self), *super().deducers(), Neighbourhoods(self)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        yield from super().check(board)
        written = self.written(board.layers)
        for cell, number in sorted(written.items()):
            if (count := len(board.shaded.intersection(neighbours(cell)))) != number:
                said = Say("sukoro.miscounts", number=number, at=cell_name(cell), count=count)
                yield Breach(self.name, said, (cell,))
            for other in neighbours(cell):
                if cell < other and written.get(other) == number:
                    said = Say(
                        "placements.symbols-meet",
                        symbol=number,
                        one=cell_name(cell),
                        another=cell_name(other),
                    )
                    yield Breach("equal numbers", said, (cell, other))

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        grid = self.grid
        deductions = super().deduce(on, off, changed)
        blank = grid.cells & ~(on | off)
        near = grid.cells if changed < 0 else grid.around(grid.flattened(changed))
        for cell in bits(on & grid.beside(blank) & near):
            sides, options = grid.beside(cell), self.covering(cell)
            written = options & on
            live = written or (options & ~off)
            if not live:
                continue
            least, most = (sides & on).bit_count(), (sides & ~off).bit_count()
            basis = written or (cell | options)
            if self.layer_of(live) == least:
                technique, number, shade, clear = COUNT_REACHED, least, 0, sides & blank
                basis |= sides & on
            elif self.layer_of(lowest(live)) == most:
                technique, number, shade, clear = ALL_NEEDED, most, sides & blank, 0
                basis |= sides & off
            else:
                continue
            deductions.append(
                self.decides(
                    technique,
                    shade=shade,
                    clear=clear,
                    basis=basis,
                    clues=cell,
                    cells=cell,
                    number=number,
                )
            )
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        """A reason has the neighbours that rule out its numbers, so that a hint outlines them."""
        basis = super().reason(found, on, off, wanted)
        if ruled_out := basis & off & self.layers:
            for shift in self.shifts:
                holders = on & (on >> shift)
                basis |= self.grid.beside((ruled_out >> shift) & self.grid.cells) & holders
        return basis

    def evidence(self, reason: Bitboard, on: Bitboard, off: Bitboard) -> Bitboard:
        """The evidence has the marked sides that bound a cell's number."""
        sides = self.grid.beside(self.cover(reason & off & self.layers))
        return super().evidence(reason, on, off) | (sides & (on | off))

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        cell, number = found.cells, found.number
        if found.technique in (COUNT_REACHED, ALL_NEEDED):
            if self.covering(cell) & on:
                return found.said(holder=filled_cell(self.grid, cell, number), count=number)
            return found.technique.entry(
                "no-number",
                holder=filled_cell(self.grid, cell),
                count=number,
                limits=self._limits(cell, on, off),
            )
        if found.technique is self.only_cover:
            return found.said(
                limits=self._limits(cell, on, off), symbol=self.symbol_of(found.shade)
            )
        cell = found.clear or cell
        if several(cell):
            return found.technique.entry("several")
        return found.said(limits=self._limits(cell, on, off))

    def _limits(self, cell: Bit, on: Bitboard, off: Bitboard) -> Say:
        """The counts that a cell's sides allow, and what stands against each that is ruled out."""
        grid, sides = self.grid, self.grid.beside(cell)
        counts = range(max(1, (sides & on).bit_count()), (sides & ~off).bit_count() + 1)
        if not counts:
            return Say("sukoro.no-neighbour")
        entry, objections = "sukoro.sides-allow", []
        for count in counts:
            shift = self.shifts[count - 1]
            if twin := lowest(sides & (on >> shift)):
                entry = "sukoro.sides-allow.but-equals"
                objections.append(
                    Say("sukoro.beside-it", number=count, at=naming.names(grid, twin))
                )
            elif (cell << shift) & off:
                objections.append(Say("sukoro.ruled-out", number=count))
        if objections and entry == "sukoro.sides-allow":
            entry = "sukoro.sides-allow.but"
        return Say(entry, allowed=any_of(counts), count=counts[-1], objections=all_of(objections))

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        met = 0
        for option in bits(self.given.on & self.layers):
            cell = self.cover(option)
            if (self.grid.beside(cell) & on).bit_count() == self.layer_of(option):
                met |= cell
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
        # For each number: the cells that have more filled neighbours, and that may have enough.
        more = (*at_least(grid, on & grid.cells)[1:], 0)
        enough = at_least(grid, grid.cells & ~off)
        wrong = 0
        for shift, crowded, roomy in zip(self.rule.shifts, more, enough, strict=True):
            wrong |= (crowded | (grid.cells ^ roomy)) << shift
        deductions = []
        for option in bits(wrong & on):
            cell, number = grid.flattened(option), self.rule.layer_of(option)
            deductions.append(
                self.contradiction(
                    POSSIBLE_NUMBERS, basis=option, clues=cell, cells=cell, number=number
                )
            )
        if wrong := wrong & ~(on | off):
            deductions.append(self.decides(POSSIBLE_NUMBERS, clear=wrong))
        return deductions

    def reason(self, found: Deduction, on: Bitboard, off: Bitboard, wanted: Bitboard) -> Bitboard:
        basis = found.basis
        for option in bits(wanted | basis):
            sides = self.grid.beside(self.grid.flattened(option))
            has_too_many = (sides & on).bit_count() > self.rule.layer_of(option)
            basis |= sides & (on if has_too_many else off)
        return basis
