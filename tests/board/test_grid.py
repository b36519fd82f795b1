import pytest
from hypothesis import given
from hypothesis import strategies as st

from tapa_engine import PuzzleError
from tapa_engine.board.cuts import cut_cells
from tapa_engine.board.grid import bits, grid_of


def test_neighbours_do_not_wrap_round():
    grid = grid_of(3, 3)
    assert grid.cells_of(grid.beside(grid.bit(1, 2))) == ((0, 2), (1, 1), (2, 2))
    assert grid.cells_of(grid.around(grid.bit(2, 0))) == ((1, 0), (1, 1), (2, 0), (2, 1))


def test_a_bit_of_another_layer_belongs_to_the_same_cell():
    grid = grid_of(3, 4)
    assert grid.cell(grid.bit(2, 3) << 2 * grid.layer_size) == (2, 3)


def test_groups_join_by_sides_only():
    grid = grid_of(2, 3)
    groups = grid.groups(grid.mask([(0, 0), (1, 1), (1, 2)]))
    assert [grid.cells_of(group) for group in groups] == [((0, 0),), ((1, 1), (1, 2))]


@pytest.mark.parametrize(("rows", "cols"), [(0, 3), (3, -1), (101, 5)])
def test_sizes_out_of_range_are_refused(rows, cols):
    with pytest.raises(PuzzleError, match=f"{rows}×{cols}"):
        grid_of(rows, cols)


@given(st.integers(1, 8), st.integers(1, 8), st.randoms(use_true_random=False))
def test_cut_cells_are_exactly_those_that_split_the_region(rows, cols, random):
    grid = grid_of(rows, cols)
    for region in grid.groups(grid.mask(c for c in grid.all_cells() if random.random() < 0.7)):
        splitting = {bit for bit in bits(region) if len(list(grid.groups(region ^ bit))) > 1}
        assert {cut for cut, _ in cut_cells(grid, region, region)} == splitting
