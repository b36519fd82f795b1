"""Small boards for the tests, and a brute force that knows only the checker."""

from itertools import combinations, product

from hypothesis import strategies as st

import tapa_engine as te
from tapa_engine.board.grid import bits, grid_of
from tapa_engine.board.puzzle import Marks
from tapa_engine.genre import find_genre
from tapa_engine.logic.model import wave
from tapa_engine.logic.search import Search
from tapa_engine.logic.tries import tries
from tapa_engine.rules.base import EVERYTHING
from tapa_engine.rules.choices import Choices
from tapa_engine.rules.neighbour_counts import NeighbourCounts
from tapa_engine.rules.ring import ring_clues
from tapa_engine.rules.tetrominoes import Tetrominoes
from tapa_engine.tasks import finish

SMALL = "tapa/5/5/j3hagl2hafl1"
SMALL_ANSWER = ("####.", "#..##", "###..", "#....", "####.")
HARD = "tapa/6/6/j1haeo23oabh2j"


def marks_of(puzzle, picture):
    """`#` is shaded, `x` a dot, and spaces separate the rows."""
    grid = puzzle.grid
    signs = list(zip(grid.all_cells(), "".join(picture.split()), strict=True))
    return Marks(*(grid.mask(cell for cell, sign in signs if sign == kind) for kind in "#x"))


def every_answer(model):
    return {board for board in every_board(model) if passes(model, board)}


def every_board(model):
    """Every shading or, where the answer is made of options, every way to take one of each group.

    Sukoro's numbers are read off each shading, and a LITS room is shaded only in groups of four.
    """
    for rule in model.rules:
        if isinstance(rule, NeighbourCounts):
            shadings = _subsets(model.grid.cells, 0)
            return (sum(_numbered(model.grid, b, board) for b in bits(board)) for board in shadings)
        if isinstance(rule, Choices):
            ways = product(*(list(bits(group.options)) for group in rule.groups.items))
            return {sum(way) | rule.cover(sum(way)) for way in ways}
        if isinstance(rule, Tetrominoes):
            rooms = (_in_fours(model.grid, room, rule.count) for room in model.puzzle.rooms)
            return map(sum, product(*rooms))
    return _subsets(model.variables & ~(model.given.on | model.given.off), model.given.on)


def _in_fours(grid, room, count):
    shadings = map(sum, combinations(bits(room), 4 * count))
    return [cells for cells in shadings if all(g.bit_count() == 4 for g in grid.groups(cells))]


def _numbered(grid, bit, board):
    return bit | bit << (grid.beside(bit) & board).bit_count() * grid.layer_size


def _subsets(cells, always):
    free = list(bits(cells))
    picks = (picked for n in range(len(free) + 1) for picked in combinations(free, n))
    return (sum(picked) | always for picked in picks)


def passes(model, board):
    """`not model.violations(board)`, stopping at the first."""
    layers = [set(model.grid.cells_of(layer)) for layer in model.grid.layers_of(board)]
    return not any(any(rule.check_layers(layers)) for rule in model.rules)


@st.composite
def tapas(draw, most_cells, most_side=6):
    """Clues read off a random shading, some hidden. Most have several answers; some have none."""
    rows = draw(st.integers(1, min(most_side, most_cells)))
    cols = draw(st.integers(1, min(most_side, most_cells // rows)))
    grid = grid_of(rows, cols)
    cells = list(grid.all_cells())
    clued = sorted(draw(st.sets(st.sampled_from(cells), max_size=1 + len(cells) // 4)))
    shaded = grid.mask(cell for cell in cells if cell not in clued and draw(st.integers(0, 4)) < 3)
    clues = {
        cell: tuple(None if entry and draw(st.integers(0, 5)) == 5 else entry for entry in clue)
        for cell, clue in ring_clues(grid, shaded, tuple(clued))
    }
    return find_genre("tapa").notation.with_clues(te.Puzzle("tapa", rows, cols), clues)


def all_answers(model):
    searching = Search(model)
    return list(iter(lambda: finish(searching.next_answer()), None))


def assert_steps_are_sound(model, answers, board, random):
    """From some marks of a board, a few of them wrong: each step holds in every answer that has
    the marks that it rests on, and no answer has the marks that a breach rests on."""
    density, slips = random.choice((0.1, 0.3, 0.5, 0.8)), random.choice((0, 0.03, 0.1))
    given = model.given.on | model.given.off
    known = sum(bit for bit in bits(model.variables) if random.random() < density) | given
    board = board & ~given | model.given.on
    board ^= sum(bit for bit in bits(known & ~given) if random.random() < slips)
    on, off = board & known, ~board & known
    for finding in wave([*model.easy, *model.medium, *model.hard], on, off, EVERYTHING):
        shade, clear, deducer, _ = finding
        assert not (shade | clear) & known
        assert deducer.sentence(finding, on, off).endswith(".")
        for wanted in list(bits(shade | clear)) or [0]:
            reason = deducer.reason(finding, on, off, wanted)
            assert not reason & ~known
            for answer in filter(Marks(on & reason, off & reason).agree_with, answers):
                assert wanted
                assert Marks(shade & wanted, clear & wanted).agree_with(answer)
    fitting = list(filter(Marks(on, off).agree_with, answers))
    if fitting and not wave([*model.easy, *model.hard], on, off, EVERYTHING):
        for attempt in filter(None, tries(model, on, off, fitting[0], model.variables & ~known)):
            assert all(map(Marks(*attempt.decided).agree_with, fitting))
