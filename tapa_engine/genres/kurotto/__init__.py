"""Kurotto."""

from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.board.symmetry import SYMMETRIC
from tapa_engine.difficulty import EXPERT, HARD, MEDIUM
from tapa_engine.generator.parts import traits
from tapa_engine.generator.parts.answers import flip_cell, noise
from tapa_engine.generator.parts.equal_groups import equal_shaded_groups, regrow_shaded_group
from tapa_engine.generator.parts.kinds import clued, group_total
from tapa_engine.generator.parts.layouts import clues_everywhere, hide_or_show, move_clue
from tapa_engine.generator.parts.styles import (
    NO_ZEROS,
    SYMMETRIC_CLUES,
    clues_capped,
    high_numbers,
    low_numbers,
    on_request,
    one_repeated_number,
)
from tapa_engine.generator.parts.traits import Count
from tapa_engine.genre import Genre, Making
from tapa_engine.genres.headings import REACH
from tapa_engine.ladder import MEDIUM_STEP
from tapa_engine.notation.notation import PUZZ_LINK, Notation, numbers_from
from tapa_engine.recipe import Aim, Sketch, Style
from tapa_engine.rules.counting.total_shares import SharedTotals
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.protocol import Rule


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), SharedTotals(puzzle)]


def _out_of_reach(sketch: Sketch) -> Count:
    """The cells whose colour no number would notice. A puzzle can have none."""
    grid = sketch.puzzle.grid
    counted = grid.flood(grid.mask(sketch.puzzle.numbers), sketch.answer)
    return (grid.cells & ~sketch.layout & ~grid.beside(counted)).bit_count(), 100


RECIPE = replace(
    clued(
        noise(30),
        group_total(least=0),
        aims=(
            Aim(traits.clues, 0, 22, drift=7),
            clues_capped(26, MEDIUM, HARD),
            Aim(traits.shading, 33),
            Aim(_out_of_reach, 0, 0),
            Aim(traits.zeros, 0, 7),
            Aim(traits.blank_clues, 0, 20, drift=-16),
            Aim(traits.numbers(10), 0, 0),
            Aim(traits.mean_number, 420, grades=(EXPERT,)),
        ),
        styles=(
            SYMMETRIC_CLUES,
            low_numbers(5),
            high_numbers(400),
            NO_ZEROS,
            on_request(
                one_repeated_number(
                    [(2,)],
                    [(3,)],
                    [(4,)],
                    aims=[
                        Aim(traits.clues, 0, 40),
                        Aim(traits.crowding),
                        Aim(traits.shading),
                        Aim(traits.blank_clues, 0, 0),
                    ],
                    start=(equal_shaded_groups, clues_everywhere),
                    moves=((40, regrow_shaded_group), (60, move_clue)),
                    symmetries=(None,),
                ),
                MEDIUM,
            ),
            Style("many blanks", [Aim(traits.blank_clues, 25, 40, firm=True)]),
        ),
    ),
    moves=((75, flip_cell), (20, move_clue), (5, hide_or_show)),
    symmetries=SYMMETRIC,
    groundwork=MEDIUM_STEP,
)


GENRE = Genre(
    id="kurotto",
    rules=rules,
    notation=Notation(numbers=numbers_from(0), hidden="o?", frame="circle", host=PUZZ_LINK),
    making=Making.in_full(RECIPE, ratings=(1.9, 2.6)),
    heading=REACH,
    example="6/6/k34h7g4j5h5j4g5h24k",
)
