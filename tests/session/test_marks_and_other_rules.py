"""Puzzles that come with marks, or with rules that are not their genre's."""

import random

import pytest

import tapa_engine as te
from tapa_engine.board.grid import bits, union
from tapa_engine.board.puzzle import Marks
from tapa_engine.formats.answers import write_marks
from tapa_engine.formats.credits import shared_query
from tapa_engine.formats.grid_text import write_grid_text
from tapa_engine.formats.positions import marks_field, marks_section
from tapa_engine.formats.reading import read
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import example_of
from tapa_engine.storage.results import results
from tapa_engine.storage.saved_games import GAMES
from tests.boards import SMALL, all_answers, example_link, problem_of
from tests.session.tab import Tab

PROBLEM = problem_of(te.load(SMALL))
VARIANT = example_link(GENRES.find("tapa-line"))
OTHER_RULES = SMALL.replace("tapa/", "tapa/v:/")


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_marks_survive_a_link_and_grid_text(genre):
    problem, chance = example_of(genre), random.Random(genre.id)
    model, (answer,) = problem.model, all_answers(problem.model)
    known = union(
        bit for bit in bits(model.variables & ~model.given.known) if chance.random() < 0.5
    )
    marks = Marks(known & answer, known & ~answer)
    link = f"See ?{shared_query(problem)}{marks_field(problem, marks)}."
    assert (read(link, GENRES).problem.puzzle, read(link, GENRES).marks) == (problem.puzzle, marks)
    marks = Marks(answer & ~model.given.on, marks.off & problem.grid.cells)
    text = (write_grid_text(problem) + marks_section(problem, marks)).replace("\n", "\r\n")
    reading = read(text, GENRES)
    assert reading.problem.puzzle == problem.puzzle
    assert write_marks(problem, reading.marks) == write_marks(problem, marks)


def test_marks_that_are_cut_short_are_refused():
    with pytest.raises(te.PuzzleError, match="cut short"):
        te.load(SMALL + marks_field(PROBLEM, Marks())[:-1])


def test_a_shared_position_opens_beside_the_receivers_own_game_and_only_once():
    own = Tab(SMALL)
    own.drag((4, 0))
    link = SMALL + marks_field(PROBLEM, Marks(PROBLEM.grid.bit(0, 0)))
    for _ in range(2):
        tab = Tab(link, own.store)
        assert (tab.rows()[0][0], tab.rows()[4][0]) == ("#", ".")
    tab.drag((0, 1))
    assert (tab.reload().rows()[0][:2], len(own.store.names(GAMES))) == ("##", 2)
    assert Tab(SMALL, own.store).rows() == own.rows()


@pytest.mark.parametrize("flag", ["", "v:/"])
def test_a_variant_that_comes_as_its_base_genre_is_offered(flag):
    tab = Tab(VARIANT.replace("tapa-line/", f"tapa/{flag}"))
    tab.press("Open as Tapa Line")
    assert te.load(tab.link) == te.load(VARIANT)
    assert len(tab.store.names(GAMES)) == 1


def test_under_other_rules_nothing_is_judged_and_the_player_calls_it_done():
    tab = Tab(OTHER_RULES + "&rules=No%20%3Cb%3Epools%0Aat%20all")
    assert tab.view.controls.fields == {"own-rules": "No <b>pools\nat all"}
    tab.shade(te.solve(PROBLEM.puzzle).answers[0])
    tab.keys("h")
    picture = tab.view.picture
    assert (picture.solved, picture.met, "no hints" in tab.said) == (False, 0, True)
    tab.press("own-rules Mine", "done")
    assert ("on your word" in tab.reload().said, results(tab.store)) == (True, [])
    assert shared_query(tab.session.screen.shared()) == OTHER_RULES + "&rules=Mine"
    tab.press("undo")
    assert not tab.session.playing.game.solved
    assert not any("#" in row for row in Tab(SMALL, tab.store).rows())


def test_a_puzzle_that_no_variant_settles_can_be_played_without_checking():
    tab = Tab("tapa/4/4/1u")
    tab.drag((3, 3))
    tab.press("Play without checking")
    assert (tab.view.screen, tab.rows()[3][3]) == ("unchecked", "#")


def test_the_clock_of_a_shared_position_waits_for_a_move():
    tab = Tab(SMALL + marks_field(PROBLEM, Marks(PROBLEM.grid.bit(0, 0))))
    tab.pass_time(3)
    tab.drag((0, 1))
    tab.pass_time(2)
    assert tab.view.controls.time == "0:02"
