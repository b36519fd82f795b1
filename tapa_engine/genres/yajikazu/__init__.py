"""Yajisan-Kazusan."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.difficulty import EASY
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, scatter
from tapa_engine.generator.parts.kinds import arrow_at, clued
from tapa_engine.generator.parts.layouts import move_clue
from tapa_engine.generator.parts.styles import NO_ZEROS, low_numbers
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WHITES
from tapa_engine.genres.yajikazu.arrow_pairs import ArrowFillings, ArrowPairs
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import ARROW
from tapa_engine.recipe import Aim, Sketch, Studio, Style
from tapa_engine.rules.batches import Batches
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.counting.arrows import arrow_quotas
from tapa_engine.rules.counting.counts import Counts
from tapa_engine.rules.counting.spacing import TIGHT_FIT, limit_in_words, packing
from tapa_engine.rules.feedback import GivesFeedback, Progress
from tapa_engine.rules.placements.two_at_once import TwoAtOnce
from tapa_engine.rules.protocol import Breach, Deducer, Deduction, FullBoard, Rule
from tapa_engine.rules.technique import Technique

TRUE_ARROW = Technique("yajikazu.true-arrow", EASY, order=50)


FALSE_ARROW = Technique("yajikazu.false-arrow", EASY, order=20)


NO_ROOM = TIGHT_FIT._replace(id="yajikazu.tight-fit")


class ArrowsUnlessShaded(Rule, GivesFeedback):
    """A shaded arrow says nothing. It takes for granted that shaded cells never touch."""

    techniques = (TRUE_ARROW, FALSE_ARROW)
    name = "count"
    about_clues = True

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__(puzzle)
        quotas = arrow_quotas(puzzle)
        self.arrows = Batches([(quota.cells | quota.clues, quota) for quota in quotas])
        self.pairs, self.fillings = ArrowPairs(puzzle, quotas), ArrowFillings(puzzle, quotas)

    def check(self, board: FullBoard) -> Iterator[Breach]:
        speaking = [q for _, q in self.arrows.items if self.grid.cell(q.clues) not in board.shaded]
        return Counts(self.puzzle, speaking).check(board)

    def deducers(self) -> Sequence[Deducer]:
        return self, TightArrows(self), self.pairs, self.fillings, TwoAtOnce(self.fillings)

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for _, (cells, target, _, clue) in self.arrows.touching(changed):
            if clue & on:
                continue
            least, most = (cells & on).bit_count(), (cells & ~off).bit_count()
            basis = clue | cells & (on if least > target or least == target < most else off)
            if not least <= target <= most:
                technique = TRUE_ARROW if clue & off else FALSE_ARROW
                deductions.append(
                    self.decides(technique, shade=clue & ~off, basis=basis, clues=clue)
                )
            elif clue & off and least < most and target in (least, most):
                blank = cells & ~(on | off)
                shade, clear = (0, blank) if least == target else (blank, 0)
                deductions.append(
                    self.decides(TRUE_ARROW, shade=shade, clear=clear, basis=basis, clues=clue)
                )
        return deductions

    def progress(self, on: Bitboard, off: Bitboard) -> Progress:
        counts = Counts(self.puzzle, [quota for _, quota in self.arrows.items]).progress(on, off)
        return Progress(counts.met & ~on, counts.pending)


class TightArrows(Deducer):
    techniques = (TIGHT_FIT,)

    def __init__(self, rule: ArrowsUnlessShaded) -> None:
        super().__init__(rule.puzzle)
        self.arrows = rule.arrows

    def deduce(self, on: Bitboard, off: Bitboard, changed: Bitboard) -> list[Deduction]:
        deductions: list[Deduction] = []
        for _, (cells, target, _, clue) in self.arrows.touching(changed):
            # Every other free cell can be shaded, at the least.
            if clue & on or target < 2 or (cells & ~off).bit_count() > 2 * target:
                continue
            most, needed = packing(self.grid, cells & ~off, 1)

            if most < target:
                deductions.append(
                    self.decides(
                        NO_ROOM,
                        shade=clue & ~off,
                        basis=(cells | clue) & off,
                        clues=clue,
                        detail=limit_in_words(1),
                    )
                )
            elif most == target and clue & off and needed & ~on:
                deductions.append(
                    self.decides(
                        TIGHT_FIT,
                        shade=needed & ~on,
                        basis=(cells | clue) & off,
                        clues=clue,
                        detail=limit_in_words(1),
                    )
                )
        return deductions


def rules(puzzle: Puzzle) -> list[Rule]:
    arrows = ArrowsUnlessShaded(puzzle)
    return [arrows, *scatter_rules(puzzle, arrows.pairs, arrows.fillings)]


def _arrow(studio: Studio, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
    """A shaded arrow shows a wrong count."""
    count, direction = true = arrow_at(studio, answer, cell, old)
    if not answer & studio.grid.bit(*cell):
        return true
    if old and old != true:
        return old
    return abs(int(count or 0) + studio.stream.choice((-1, 1, 1, 2, 3))), direction


def _liars(sketch: Sketch) -> Count:
    return (sketch.layout & sketch.answer).bit_count(), len(sketch.puzzle.clues)


RECIPE = replace(
    clued(
        scatter,
        _arrow,
        aims=(
            Aim(traits.clues, 0, 17, drift=7),
            Aim(traits.shading, 20),
            Aim(traits.zeros, 0, 8),
            Aim(_liars, 0, 40),
        ),
        styles=(NO_ZEROS, low_numbers(3), Style("many liars", [Aim(_liars, 40, 70, firm=True)])),
    ),
    moves=((25, flip_cell), (75, move_clue)),
    clues_are_white=False,
    sources=Grid.cross,
)


GENRE = Genre(
    id="yajikazu",
    rules=rules,
    notation=Notation(codec=ARROW, numbers=range(4096), hidden="?", arrows=True, host=PUZZ_LINK),
    making=Making(RECIPE),
    heading=WHITES,
    example="6/6/a41b21f32g40b21a124310d423111a33",
)
