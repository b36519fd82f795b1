"""Small boards for the tests, and a brute force that knows only the checker."""

import re
from itertools import combinations, product

from hypothesis import strategies as st

import tapa_engine as te
from tapa_engine.board.grid import bits, grid_of
from tapa_engine.board.puzzle import Marks
from tapa_engine.editor.editor import Editor
from tapa_engine.explain.cases import case_steps
from tapa_engine.explain.lookahead import tries
from tapa_engine.genres import GENRES
from tapa_engine.genres.lits.rooms import Tetrominoes
from tapa_engine.genres.sukoro.numbers import NeighbourCounts
from tapa_engine.genres.tapa.ring import ring_clues
from tapa_engine.play.draft import Draft
from tapa_engine.play.game import Game
from tapa_engine.rules.placements.choices import Choices
from tapa_engine.rules.protocol import EVERYTHING, FullBoard
from tapa_engine.rules.voice import Voice
from tapa_engine.solver.propagation import deductions_of
from tapa_engine.solver.search import Search
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written

SMALL = "tapa/5/5/j3hagl2hafl1"
SMALL_ANSWER = ("####.", "#..##", "###..", "#....", "####.")
HARD = "tapa/6/6/j1haeo23oabh2j"


def problem_of(puzzle):
    """From a puzzle, or from any text that `load` reads."""
    return GENRES.problem(te.load(puzzle) if isinstance(puzzle, str) else puzzle)


def model_of(puzzle):
    return problem_of(puzzle).model


def game_of(puzzle, *details, **named):
    return Game(problem_of(puzzle), *details, **named)


def example_link(genre):
    return f"{genre.id}/{genre.example}"


def outside_tapas_family():
    return [genre for genre in GENRES if not genre.id.startswith("tapa")]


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
    """Whether the plain checks find nothing."""
    full = FullBoard.of(model.grid, board)
    return not any(any(rule.check(full)) for rule in model.rules)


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
    return GENRES.find("tapa").notation.with_clues(te.Puzzle("tapa", rows, cols), clues)


def all_answers(model):
    searching = Search(model)
    return list(iter(lambda: finish(searching.next_answer()), None))


def assert_steps_are_sound(model, answers, board, random):
    """From some marks of a board, a few of them wrong: each step holds in every answer that has
    the marks that it rests on, and no answer has the marks that a contradiction rests on."""
    density, slips = random.choice((0.1, 0.3, 0.5, 0.8)), random.choice((0, 0.03, 0.1))
    given = model.given.on | model.given.off
    known = sum(bit for bit in bits(model.variables) if random.random() < density) | given
    board = board & ~given | model.given.on
    board ^= sum(bit for bit in bits(known & ~given) if random.random() < slips)
    on, off = board & known, ~board & known
    voice = Voice(model.puzzle, model.rules)
    for deduction in deductions_of([*model.easy, *model.medium, *model.hard], on, off, EVERYTHING):
        shade, clear, deducer = deduction.shade, deduction.clear, deduction.source
        assert not (shade | clear) & known
        assert deducer.can_refute or not deduction.is_contradiction
        if deduction.is_contradiction or not deducer.goes_without_saying:
            assert_is_a_sentence(voice.sentence(deduction, on, off))
        if shade | clear and not deducer.goes_without_saying:
            assert kind_of(deduction.technique) in map(kind_of, deducer.techniques)
            assert deduction.technique.is_taught
        for wanted in list(bits(shade | clear)) or [0]:
            reason = deducer.reason(deduction, on, off, wanted)
            assert not reason & ~known
            for answer in filter(Marks(on & reason, off & reason).agree_with, answers):
                assert wanted
                assert Marks(shade & wanted, clear & wanted).agree_with(answer)
    assert_subjects_miss_no_answer(model, answers, Marks(on, off), voice)
    fitting = list(filter(Marks(on, off).agree_with, answers))
    if fitting:
        marks = model.with_implied(Marks(on, off))
        for step in filter(None, case_steps(model, marks, te.Difficulty.HARD, fitting[0])):
            assert all(map(Marks(step.shade, step.clear).agree_with, fitting))
            for _, link in step.all():
                if link:
                    assert_is_a_sentence(voice.sentence(link.deduction, link.on, link.off))
    if fitting and not deductions_of([*model.easy, *model.hard], on, off, EVERYTHING):
        follows = te.Difficulty.EASY, te.Difficulty.HARD
        for attempt in filter(
            None, tries(model, Marks(on, off), fitting[0], model.variables & ~known, follows)
        ):
            assert all(map(Marks(attempt.shade, attempt.clear).agree_with, fitting))


def kind_of(technique):
    return technique.key, technique.grade


def assert_is_a_sentence(text):
    assert re.fullmatch(r"[^a-z{}][^{}]*[.?]", written(text)), written(text)


def editor_of(puzzle):
    return Editor(Draft(GENRES.find(puzzle.genre), puzzle))


def assert_subjects_miss_no_answer(model, answers, marks, voice):
    for deducer in model.listing:
        for subject in deducer.subjects(*marks, 48):
            assert subject.technique.key in [each.key for each in deducer.case_techniques]
            assert_is_a_sentence(voice.listing(subject, deducer))
            assert not any(on & marks.off or off & marks.on for on, off in subject.candidates)
            new = [(on & ~marks.on, off & ~marks.off) for on, off in subject.candidates]
            assert len(new) != 2 or new[0] != new[1][::-1] or sum(new[0]).bit_count() > 1
            for answer in filter(marks.within(subject.basis).agree_with, answers):
                assert any(Marks(*each).agree_with(answer) for each in subject.candidates)
