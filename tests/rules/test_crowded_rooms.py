"""The techniques for large, full rooms, which the small random boards seldom have."""

import random
from dataclasses import replace
from functools import cache

import pytest

import tapa_engine as te
from tapa_engine.board.grid import bits, grid_of, lowest
from tapa_engine.genres.heyawake import apart
from tapa_engine.rules.connectivity.scatter import scatter_rules
from tapa_engine.rules.counting.fillings import Limits
from tapa_engine.rules.counting.room_numbers import RoomNumbers
from tapa_engine.solver.model import Model
from tests.boards import assert_steps_are_sound


@cache
def scatters(grid):
    """Every shading with no cells touching and the white cells in one piece."""
    found = [0]
    for cell in bits(grid.cells):
        found += [shading | cell for shading in found if not shading & grid.beside(cell)]
    return [each for each in found if each and len(list(grid.groups(grid.cells ^ each))) == 1]


@pytest.mark.parametrize("size", [(2, 7), (3, 6), (4, 5), (5, 5)], ids=str)
def test_no_step_in_a_crowded_room_loses_an_answer(size, seeds):
    grid, board = grid_of(*size), te.Puzzle("heyawake", *size)
    for seed in range(max(1, seeds // 4)):
        chance = random.Random(seed)
        corner = chance.randrange(2), chance.randrange(2)
        room = grid.rectangle(corner, (grid.rows - 1 - seed % 2, grid.cols - chance.choice((1, 2))))
        count = max((each & room).bit_count() for each in scatters(grid))
        if seed % 3 == 2:
            count -= 1
        rooms = tuple(sorted((room, *grid.groups(grid.cells ^ room)), key=lowest))
        clues = ((grid.cells_of(room)[0], (count,)),)
        puzzle = replace(board, clues=clues, rooms=rooms)
        numbers = RoomNumbers(puzzle, apart, Limits(grid, 1))
        model = Model(puzzle, [numbers, *scatter_rules(puzzle, *numbers.fillings)])
        answers = [each for each in scatters(grid) if (each & room).bit_count() == count]
        for _ in range(6):
            assert_steps_are_sound(model, answers, chance.choice(answers), chance)


@pytest.mark.parametrize(
    ("side", "number", "status"), [(7, 17, "unique"), (8, 22, "none"), (10, 33, "multiple")]
)
def test_penalty_counting_settles_a_board_that_is_one_packed_room(side, number, status):
    clues, rooms = (((0, 0), (number,)),), (grid_of(side, side).cells,)
    assert te.solve(te.Puzzle("heyawake", side, side, clues, rooms=rooms), 5).status == status
