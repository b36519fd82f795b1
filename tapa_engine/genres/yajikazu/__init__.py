"""Yajisan-Kazusan."""

from dataclasses import replace

from tapa_engine.board.grid import Bitboard, Cell, Grid
from tapa_engine.board.puzzle import Clue, Puzzle
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, scatter
from tapa_engine.generator.parts.kinds import arrow_at, clued
from tapa_engine.generator.parts.layouts import move_clue
from tapa_engine.generator.parts.styles import NO_ZEROS, low_numbers
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import WHITES
from tapa_engine.genres.yajikazu.arrows import ArrowsUnlessShaded
from tapa_engine.notation.notation import PUZZ_LINK, Notation
from tapa_engine.notation.number_codecs import ARROW
from tapa_engine.recipe import Aim, Context, Sketch, Style
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    arrows = ArrowsUnlessShaded(puzzle)
    return [arrows, *scatter_rules(puzzle, arrows.pairs, arrows.fillings)]


def _arrow(context: Context, answer: Bitboard, cell: Cell, old: Clue | None) -> Clue:
    """A shaded arrow shows a wrong count."""
    count, direction = true = arrow_at(context, answer, cell, old)
    if not answer & context.grid.bit(*cell):
        return true
    if old and old != true:
        return old
    return abs(int(count or 0) + context.stream.choice((-1, 1, 1, 2, 3))), direction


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
    making=Making(RECIPE, ratings=(1.7, 2.3)),
    heading=WHITES,
    example="6/6/a41b21f32g40b21a124310d423111a33",
)
