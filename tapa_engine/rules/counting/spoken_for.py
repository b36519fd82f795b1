"""Lines that each need a cell of one colour can use up a room's number."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from tapa_engine.board import naming
from tapa_engine.board.grid import Bitboard, Grid, union
from tapa_engine.difficulty import MEDIUM
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.counting.counts import Quota
from tapa_engine.rules.protocol import Deducer, Deduction, Pace
from tapa_engine.rules.regions.forbidden import NotAll
from tapa_engine.rules.regions.runs import ShortRuns
from tapa_engine.rules.technique import Technique
from tapa_engine.words.say import Place, Say, all_of

SPOKEN_FOR = Technique("counting.spoken-for", MEDIUM, order=7)


class SpokenFor(Deducer):
    """A room's number, against the lines that must be broken inside the room.

    A deduction's detail is its lines, no two of which share a blank cell.
    """

    techniques = (SPOKEN_FOR,)
    pace = Pace.NEVER

    def __init__(self, quotas: Sequence[Quota], rule: NotAll | ShortRuns) -> None:
        super().__init__(rule.puzzle)
        self.rule, self.shaded = rule, not rule.shaded
        self._quotas = quotas

    @cached_property
    def rooms(self) -> Batches[tuple[Bitboard, Quota]]:
        return Batches([(_lines_through(self.grid, q.cells), q) for q in self._quotas])

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions = []
        for _, (room, target, _, clue) in self.rooms.touching(changed):
            blank = room & ~(on | off)
            left = int(target) - (room & on).bit_count()
            left = left if self.shaded else blank.bit_count() - left
            if not 0 < 2 * left < blank.bit_count():
                continue
            lines = self.rule.to_break(blank, on, off)
            if len(lines) < left:
                continue
            for chosen in _packings(lines, blank):
                used = union(chosen)
                rest = blank & ~used if len(chosen) == left else 0
                if rest or len(chosen) > left:
                    found = self.in_colour(
                        SPOKEN_FOR,
                        other=rest,
                        basis=room | used,
                        clues=clue,
                        cells=used,
                        detail=chosen,
                    )
                    deductions.append(found)
                    break
        return deductions

    def sentence(self, found: Deduction, on: Bitboard, off: Bitboard) -> Say:
        spans = [naming.span("counting.span", self.grid, line) for line in found.detail]
        lines = Place("counting.lines", found.cells, count=len(spans), spans=all_of(spans))
        return found.said(lines=lines, count=len(spans))


@lru_cache(maxsize=1024)
def _lines_through(grid: Grid, room: Bitboard) -> Bitboard:
    return grid.in_line_with(room, grid.cells)


def _is_across(line: Bitboard) -> bool:
    return bool(line & (line >> 1))


def _packings(lines: list[Bitboard], blank: Bitboard) -> list[list[Bitboard]]:
    """A few choices of lines that share no blank cell, the longest choice first."""
    by_end = sorted(lines, key=lambda line: line & blank)
    orders = (
        sorted(by_end, key=lambda line: (line & blank).bit_count()),
        sorted(by_end, key=lambda line: not _is_across(line)),
        sorted(by_end, key=_is_across),
        by_end[::-1],
    )
    packings = []
    for order in orders:
        chosen, used = [], 0
        for line in order:
            if not line & used:
                chosen.append(line)
                used |= line & blank
        packings.append(chosen)
    return sorted(packings, key=len, reverse=True)
