"""Each bar touches exactly two others."""

from collections.abc import Iterator

from tapa_engine.board import naming
from tapa_engine.board.directions import neighbours
from tapa_engine.board.grid import Bit, Bitboard, bits
from tapa_engine.board.naming import cell_name
from tapa_engine.difficulty import EASY
from tapa_engine.genres.irupu.bars import Bars, bar_through, bars_in
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.protocol import Breach, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Say, sentences

TWO_NEIGHBOURS = Technique("irupu.two-neighbours", EASY, order=30)
BOTH_NEEDED = Technique("irupu.both-needed", EASY, order=31)
WRONG_NEIGHBOURS = Technique("irupu.wrong-neighbours", EASY, order=32)


class TwoContacts(Rule, Highlights):
    """A bar is known by its circle, so its neighbours are counted before they are laid."""

    techniques = (TWO_NEIGHBOURS, BOTH_NEEDED, WRONG_NEIGHBOURS)
    name = "two contacts"
    about_clues = True
    finds_more_afresh = True

    def __init__(self, bars: Bars) -> None:
        super().__init__(bars.puzzle)
        self.bars = bars

    def check(self, board: FullBoard) -> Iterator[Breach]:
        bars = bars_in(board.layers)
        owner = {cell: bar for bar in bars for cell in bar}
        for bar in bars:
            others = {owner[at] for cell in bar for at in neighbours(cell) if at in owner} - {bar}
            if len(others) != 2:
                said = Say("irupu.not-two-contacts", at=cell_name(bar[1]), count=len(others))
                yield Breach(self.name, said, bar)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        bars, grid = self.bars, self.grid
        near = grid.cells if changed < 0 else bars.cover(changed & bars.layers)
        deductions: list[Deduction] = []
        for options, circle, _ in bars.groups.touching(bars.covering(grid.beside(near) | near)):
            wrong = basis = crowd = 0
            for bar in bits((options & on) or (options & ~off)):
                sure, possible, touching, view = self._neighbours(bar, on, off)
                if sure.bit_count() > 2 or possible.bit_count() < 2:
                    wrong, basis = wrong | bar, basis | view
                    crowd |= sure if sure.bit_count() > 2 else possible
                elif bar & on and sure.bit_count() == 2:
                    if extra := touching & ~bars.covering(sure) & ~on:
                        deductions.append(self._ruling_out(extra, bar, on, off, bar | view, circle))
                elif (
                    bar & on
                    and possible.bit_count() == 2
                    and (apart := bars.covering(possible) & ~touching & ~(on | off))
                ):
                    deductions.append(
                        self.decides(BOTH_NEEDED, clear=apart, basis=bar | view, clues=circle)
                    )
            if wrong & on:
                deductions.append(
                    self.contradiction(TWO_NEIGHBOURS, basis=basis | wrong, clues=circle)
                )
            elif wrong:
                left = options & ~off & ~wrong
                shade, clear = (left, 0) if left.bit_count() == 1 else (0, wrong)
                deductions.append(
                    self.decides(
                        WRONG_NEIGHBOURS,
                        shade=shade,
                        clear=clear,
                        basis=basis | options,
                        clues=circle | crowd,
                        cells=bars.cover(wrong),
                        detail=wrong,
                    )
                )
        return deductions

    def evidence(self, reason: Bitboard, on: Bitboard, off: Bitboard) -> Bitboard:
        """The bars that are laid, and the circles of those that may yet be."""
        bars, options = self.bars, reason & self.bars.layers
        return bars.cover(options & on) | (bars.cover(options & ~off) & bars.given.on)

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        if found.technique is not WRONG_NEIGHBOURS:
            return found.said(bar=bar_through(self.grid, found.clues))
        wrong = (found.detail & found.clear) or found.detail
        return found.said(faults=sentences(*(self._fault(bar, on, off) for bar in bits(wrong))))

    def _fault(self, bar: Bit, on: Bitboard, off: Bitboard) -> Say:
        """The sentence that says why a bar would have too many neighbours, or too few."""
        sure, possible, _, _ = self._neighbours(bar, on, off)
        first, _, last = map(cell_name, self.grid.cells_of(self.bars.cover(bar)))
        if sure.bit_count() > 2:
            entry, circles = "irupu.touches-too-many", sure
        else:
            entry, circles = "irupu.touches-one" if possible else "irupu.touches-none", possible
        return Say(entry, first=first, last=last, circles=naming.names(self.grid, circles))

    def _neighbours(
        self, bar: Bit, on: Bitboard, off: Bitboard
    ) -> tuple[Bitboard, Bitboard, Bitboard, Bitboard]:
        """What lies beside a bar, as four sets.

        They are the circles whose bars surely touch it, the circles whose bars still may, the
        bars that still may, and the bars that ever could.
        """
        bars = self.bars
        cells = bars.cover(bar)
        border = self.grid.beside(cells) & ~cells
        beside = bars.covering(border) & ~bars.covering(cells)
        touching, circles = beside & ~off, bars.given.on
        return (
            (border | bars.cover(beside & on)) & circles,
            bars.cover(touching) & circles,
            touching,
            beside,
        )

    def _ruling_out(
        self, extra: Bitboard, bar: Bit, on: Bitboard, off: Bitboard, basis: Bitboard, circle: Bit
    ) -> Deduction:
        """Rule out more neighbours: with dots where those say something new, as a player does."""
        bars = self.bars
        others = bars.cover(bars.layers & ~off & ~extra)
        dots = bars.cover(extra) & self.grid.beside(bars.cover(bar)) & ~others & ~(on | off)
        if dots:
            basis |= bars.covering(dots) & off
        return self.decides(TWO_NEIGHBOURS, clear=dots or extra, basis=basis, clues=circle)
