"""The setter's aids, in every rule set."""

import random
from dataclasses import replace

import pytest

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tapa_engine.board.rooms import as_rooms
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.editor import edits
from tapa_engine.editor.finishing import finished
from tapa_engine.editor.forcing import forced
from tapa_engine.editor.geometry import unmirrored
from tapa_engine.editor.suggesting import read_off
from tapa_engine.editor.unfinished import as_unfinished, uncut
from tapa_engine.formats.answers import read_answer
from tapa_engine.formats.grid_text import read_grid_text
from tapa_engine.genres import GENRES
from tapa_engine.tasks import finish
from tests.boards import SMALL, editor_of, example_link, problem_of
from tests.small_puzzles import random_puzzle

EVERY_GENRE = pytest.mark.parametrize("genre", te.genres(), ids=lambda genre: genre.id)
AS_THEY_STAND = ("hamle", "irupu", "stitches", "hakoiri")
"""A further piece, circle or border changes what the givens mean, so no rule can wait for it."""
ALWAYS_THERE = {("star",), ("start",), ("goal",)}


def half_set(genre, seed=0, whole=None):
    """Its example as a setter might have left it half way, and that example's answer."""
    whole, chance = whole or te.load(example_link(genre)), random.Random(seed)
    grid, lower = whole.grid, whole.grid.rectangle((3, 0), (whole.rows - 1, whole.cols - 1))
    rest = sum(
        room for room in whole.rooms if room & lower == room or room & grid.row(grid.rows - 1)
    )
    clues = {
        at: clue
        for at, clue in whole.clues
        if clue in ALWAYS_THERE or (chance.random() < 0.5 and not grid.bit(*at) & rest)
    }
    draft = whole
    if rest:
        draft = replace(
            whole, rooms=as_rooms(grid, [rest, *(r for r in whole.rooms if not r & rest)])
        )
    answer = read_answer(problem_of(whole).marking, te.solve(whole).answers[0])
    return genre.notation.with_clues(draft, clues), answer


@pytest.mark.parametrize(
    "genre", [genre for genre in te.genres() if genre.id not in AS_THEY_STAND], ids=lambda g: g.id
)
def test_what_an_unfinished_draft_forces_holds_in_the_finished_puzzle(genre):
    for seed in range(4):
        draft, answer = half_set(genre, seed)
        loose = as_unfinished(problem_of(draft))
        assert loose.model.accepts(answer & loose.model.variables)
        _, marks, broken = finish(forced(loose, answer))
        assert (broken, marks.agree_with(answer)) == (None, True)


@EVERY_GENRE
def test_the_analysis_of_a_finished_puzzle_agrees_with_solving_it(genre):
    puzzle = te.load(example_link(genre))
    found = te.analyse(puzzle)
    assert (found.status, found.grade, found.forced) == (
        "unique",
        te.grade(puzzle),
        tuple(te.explain(puzzle)),
    )
    assert found.hardest.difficulty == found.grade
    for cell in found.spare:
        fewer = puzzle.with_clues(tuple(placed for placed in puzzle.clues if placed[0] != cell))
        assert te.solve(fewer).answers == found.answers


def test_a_half_made_nurikabe_is_useful_to_look_at():
    draft = te.load("nurikabe\n8 8\n1 - 2" + " -" * 5 + ("\n-" + " -" * 7) * 7)
    strict, lenient = te.analyse(draft), te.analyse(draft, unfinished=True)
    assert (strict.status, strict.conflict, bool(strict.reason)) == ("none", (), True)
    assert (lenient.reason, lenient.conflict, lenient.needs_givens) == ("", (), True)
    assert {(0, 1), (1, 0), (1, 1)} <= {cell for step in lenient.forced for cell in step.shaded}


def test_a_conflict_is_a_few_clues_that_have_no_answer_by_themselves():
    good = te.generate("tapa", 10, 10, "easy", 1)
    notation = problem_of(good).genre.notation
    for place in [(4, 4), (5, 2), (7, 7)]:
        bad = edits.with_clue(notation, good, place, (8,))
        cells = (found := te.analyse(bad)).conflict
        assert (1 < len(cells) <= 4, found.needs_givens) == (True, False)
        for spared in (None, *cells):
            kept = tuple(each for each in bad.clues if each[0] in cells and each[0] != spared)
            assert (te.solve(bad.with_clues(kept)).status == "none") == (spared is None)


def test_suggestions_are_just_the_values_that_leave_an_answer():
    whole = te.load(SMALL)
    (place, clue), draft = whole.clues[1], whole.with_clues(whole.clues[:1] + whole.clues[2:])
    notation = problem_of(whole).genre.notation
    found = {each.clue: each for each in te.suggest(draft, place)}
    for value in notation.values(8):
        status = te.solve(edits.with_clue(notation, draft, place, value)).status
        assert (value in found, value in found and found[value].is_unique) == (
            status != "none",
            status == "unique",
        )
    assert found[clue].decided > 10
    assert te.suggest(draft, list(place)) == list(found.values())
    with pytest.raises(te.PuzzleError, match="row, column"):
        te.suggest(draft, "R1C1")


@pytest.mark.parametrize(
    "name",
    [
        "tapa",
        "tapa-pata",
        "nurikabe",
        "heyawake",
        "creek",
        "kurotto",
        "canal",
        "stitches",
        "sukoro",
        "fobidoshi",
    ],
)
def test_a_clue_is_read_off_the_shading(name):
    (genre,) = (genre for genre in te.genres() if genre.id == name)
    whole = te.load(example_link(genre))
    answer = read_answer(problem_of(whole).marking, te.solve(whole).answers[0])
    for place, clue in whole.clues[:4]:
        draft = problem_of(edits.with_clue(genre.notation, whole, place, None))
        assert None in clue or finish(read_off(draft, Marks(answer), place)) == [clue]


@EVERY_GENRE
def test_turning_and_flipping_keep_a_puzzle_and_a_new_line_can_be_taken_out_again(genre):
    puzzle = te.load(example_link(genre))
    editor = editor_of(puzzle)
    turns = 4 * (genre.id not in ("tapa-balance", "tapa-row"))
    for way in [Symmetry.QUARTER_TURN] * turns + [Symmetry.LEFT_RIGHT, Symmetry.TOP_BOTTOM] * 2:
        editor.turn(way)
        assert te.solve(editor.puzzle).status == "unique"
    for axis in (0, 1):
        editor.splice(axis, (2, 2), 1)
        assert len(editor.puzzle.clues) == len(puzzle.clues)
        assert len(editor.puzzle.rooms) == len(puzzle.rooms)
        editor.splice(axis, (2, 2), -1)
    assert editor.puzzle == puzzle


@EVERY_GENRE
def test_the_pencilled_answer_follows_the_board(genre):
    problem = problem_of(te.load(example_link(genre)))
    editor, (rows, cols) = editor_of(problem.puzzle), (problem.grid.rows, problem.grid.cols)
    answer = read_answer(problem.marking, te.solve(problem.puzzle).answers[0])
    editor.become(problem.puzzle, Marks(answer & ~problem.model.given.on))
    before = editor.draft.shading
    for axis in (0, 1):
        editor.splice(axis, (0, 0), 1)
        editor.splice(axis, (0, 0), -1)
    editor.resize(rows + 1, cols + 1)
    editor.resize(rows, cols)
    assert editor.draft.shading == before
    editor.become(problem.puzzle)
    turns = [Symmetry.QUARTER_TURN] * (genre.id not in ("tapa-balance", "tapa-row"))
    for way in (*turns, Symmetry.LEFT_RIGHT, Symmetry.TOP_BOTTOM):
        editor.turn(way)
        model = editor.draft.problem.model
        assert model.accepts(editor.draft.shading.on | model.given.on)


def assert_finishes(draft, grade):
    puzzle = te.complete(draft, grade)
    assert (te.solve(puzzle).status, te.grade(puzzle)) == ("unique", grade)
    assert set(draft.clues) <= set(puzzle.clues)
    assert not any(draft.walls.without(puzzle.walls))
    return puzzle


@pytest.mark.slow
@EVERY_GENRE
def test_a_half_set_draft_is_finished(genre):
    def finish_half_of(seed):
        assert_finishes(half_set(genre, whole=te.generate(genre.id, 8, 8, "easy", seed))[0], "easy")

    try:
        finish_half_of(0)
    except te.PuzzleError:  # In a few genres, Finish finds no way with some drafts.
        finish_half_of(1)


@pytest.mark.slow
@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_finishing_keeps_a_quarter_turn_and_a_question_mark(grade):
    clues = (((1, 2), (2, 4)), ((2, 6), (None,)), ((5, 1), (5,)), ((6, 5), (1, 3)))
    puzzle = assert_finishes(te.Puzzle("tapa", 8, 8, clues), grade)
    place = problem_of(puzzle).genre.notation.place
    assert not unmirrored(place, puzzle, Symmetry.QUARTER_TURN)


def test_finishing_says_when_it_cannot():
    with pytest.raises(te.PuzzleError, match="mend what conflicts"):
        te.complete(te.load("tapa\n5 5\n0 - - - -\n- 8 - - -" + "\n- - - - -" * 3), "easy")


@pytest.mark.parametrize("genre", ["guidearrow", "nurimaze"])
def test_finishing_places_the_star_or_the_ends_that_a_draft_lacks(genre):
    assert_finishes(next(each for each in te.genres() if each.id == genre).blank(6, 6), "easy")


def test_clues_on_an_axis_are_no_sign_of_a_symmetry():
    clues = (((0, 0), (1,)), ((1, 2), (3,)), ((2, 1), (2,)), ((4, 4), (5,)))
    assert_finishes(te.Puzzle("nurikabe", 8, 8, clues), "easy")


def finished_soundly(draft, seed, steps=4000):
    """Whether Finish found a way. What it makes must open again, with one answer."""
    try:
        puzzle, _ = within_steps(finished(problem_of(draft), te.Difficulty.EASY, str(seed)), steps)
    except (te.PuzzleError, TimeoutError):
        return False
    assert te.load(te.dump(puzzle)) == te.load(te.dump(puzzle, "text")) == puzzle
    (answer,) = te.solve(puzzle).answers
    assert set(draft.clues) <= set(puzzle.clues)
    if draft.genre not in AS_THEY_STAND:
        forced_marks = finish(forced(as_unfinished(problem_of(draft)))).marks
        assert forced_marks.agree_with(read_answer(problem_of(puzzle).marking, answer))
    return True


def within_steps(task, steps):
    try:
        for _ in range(steps):
            next(task)
    except StopIteration as end:
        return end.value
    raise TimeoutError


@pytest.mark.slow
@EVERY_GENRE
def test_whatever_finish_makes_of_a_random_draft_opens_with_one_answer(genre, seeds):
    if genre.id == "lits-double":  # Random rooms are seldom large enough for two tetrominoes.
        whole = te.generate(genre.id, 8, 8, "easy", 0)
        assert finished_soundly(half_set(genre, whole=whole)[0], seed=0, steps=100_000)
        return
    made = 0
    for seed in range(200):
        draft = random_puzzle(genre, 6, 6, random.Random(f"{genre.id}{seed}"))
        draft = genre.notation.with_clues(draft, dict(draft.clues[:2]))
        made += finished_soundly(half_set(genre, seed)[0] if seed % 2 else draft, seed)
        if made > seeds // 16:
            return
    pytest.fail("Too few drafts were finished.")


@pytest.mark.parametrize(
    "link",
    [
        "heyawake/6/6/066333200o00i",
        "heyawake/6/6/00ea220ep3600j",
        "hamle/6/6/i4i3z1i2i",
        "usoone\n6 6\n" + "- - - - - -\n" * 6 + "1 1 1 1 1 1\n" * 6 + "walls R1C2-R1C3 R3C3-R4C3",
    ],
    ids=lambda link: link[:20],
)
def test_rooms_that_are_no_rectangles_and_symmetric_pieces_are_finished_soundly(link):
    draft = read_grid_text(link, GENRES.find("usoone")) if "\n" in link else te.load(link)
    assert sum(finished_soundly(draft, seed, 50_000) for seed in range(2))


def test_a_number_in_the_uncut_room_forces_nothing_there():
    draft = te.load("heyawake/6/6/00ea220ep3600j")
    cleared = {cell for step in te.analyse(draft, unfinished=True).forced for cell in step.cleared}
    assert not draft.grid.mask(cleared) & uncut(draft)


def test_of_two_conflicts_the_reason_is_about_the_one_that_is_ringed():
    row = "0 - 8 - - - - 8 - 0"
    for lines in (["-" + " -" * 9, row, "-" + " -" * 9], ["- - -", "- 8 -", "- - -", "0 - 0"] * 2):
        found = te.analyse(te.load("\n".join(lines)))
        assert any(f"R{row + 1}C{col + 1}" in found.reason for row, col in found.conflict)
