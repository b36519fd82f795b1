import pytest

import tapa_engine as te
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.explain.repertoire import proofs
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import (
    DRILLS,
    course_of,
    entries_in,
    exercise_of,
    lesson_with,
)
from tapa_engine.play.tally import Tally
from tapa_engine.session.commands import Accept
from tapa_engine.session.drills import drill, weakest
from tapa_engine.storage.courses import learnt, tallies
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.boards import HARD, SMALL, example_link
from tests.session.tab import Tab


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_every_lesson_is_played_in_its_own_genre_while_the_game_waits(genre):
    tab = Tab(example_link(genre))
    tab.press("hint", "hint")
    rows = tab.rows()
    tab.lesson(0)
    for lesson in (exercise_of(genre, each.techniques[0]) for each in course_of(genre)):
        assert (tab.session.display.genre, written(lesson.idea) in tab.said) == (genre, True)
        tab.press("hint", "hint")
        assert tab.said.startswith("Well done")
        tab.press(Accept(0))
    assert (tab.view.screen, tab.rows()) == ("play", rows)


def test_a_wrong_mark_in_a_lesson_is_pointed_out(tab):
    tab.lesson(0)
    mark(tab, [(0, 1)], shaded=True)
    assert ("Not quite" in tab.said, tab.cells_with("wrong")) == (True, [(0, 1)])


def test_a_walk_through_goes_forward_and_back(tab):
    steps = te.explain(te.load(SMALL))
    tab.session.learning.walk()
    tab.think().press("forward", "forward", "back")
    assert f"Step 2 of {len(steps)}" in tab.said
    assert "".join(tab.rows()).count("#") == len(steps[0].shaded)
    tab.press("last")
    assert tab.view.picture.solved
    tab.press("resume")
    assert (set("".join(tab.rows())), tab.session.playing.game.hints) == ({".", "?"}, 1)


def test_a_walk_through_is_of_the_board_that_shows_and_not_of_the_game_behind(tab):
    for leave in (lambda: tab.lesson(0), lambda: (tab.press("edit"), tab.paste(HARD))):
        leave()
        showing = tab.link
        tab.session.learning.walk()
        assert tab.think().link == showing != SMALL
    tab.press("Back to the editor")
    assert (tab.view.screen, tab.session.playing.game.hints) == ("edit", 0)


def test_a_lesson_counts_down_the_cells_to_mark(tab):
    tab.lesson(0)
    assert tab.view.controls.caption.endswith(" · 7 cells to mark")
    tab.press("hint", "hint")
    assert "to mark" not in tab.view.controls.caption


def mark(tab, cells, shaded):
    tab.session.settings.tool = None
    for cell in cells:
        tab.drag(cell, secondary=not shaded)
    tab.think()


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_a_lesson_starts_with_the_tool_that_it_needs(genre):
    tab = Tab(example_link(genre))
    for number, lesson in enumerate(course_of(genre)):
        tab.lesson(number)
        decided = exercise_of(genre, lesson.techniques[0]).step.decided
        pressed = [tool.pressed for tool in tab.view.controls.tools]
        if decided.known & tab.view.picture.problem.grid.cells:
            assert pressed[-1] == (not decided.on)


@pytest.mark.parametrize("key", ["somewhere-in-the-square", "clue-patterns", "one-careful-try"])
def test_a_lesson_accepts_every_mark_that_its_idea_proves(tab, key):
    genre = GENRES.find("tapa")
    _, _, problem, start, meant, answer = exercise_of(genre, key)
    keys, marks = lesson_with(genre, key).techniques, problem.model.given.joined(start)
    blank = problem.grid.cells & ~marks.known
    steps = {each.decided for each in proofs(keys, problem, marks, answer, blank) if each}
    assert meant.decided in steps
    for on, off in steps:
        tab.session.learning.open_lesson(genre, key)
        mark(tab, problem.grid.cells_of(on), shaded=True)
        mark(tab, problem.grid.cells_of(off), shaded=False)
        assert tab.said.startswith("Well done")


def test_a_lesson_on_a_try_shows_its_cell_and_takes_another_that_a_try_proves(tab):
    genre = GENRES.find("tapa")
    _, _, problem, start, meant, answer = exercise_of(genre, "one-careful-try")
    tab.session.learning.open_lesson(genre, "one-careful-try")
    assert tab.cells_with("subject") == list(problem.grid.cells_of(meant.decided.known))
    other = answer & ~start.on & ~meant.decided.on
    mark(tab, problem.grid.cells_of(other)[:1], shaded=True)
    assert tab.said.startswith("Well done")


def test_a_right_mark_that_the_idea_does_not_prove_is_not_enough(tab):
    tab.lesson(0)
    exercise = exercise_of(GENRES.find("tapa"), "zero")
    mark(tab, exercise.problem.grid.cells_of(exercise.answer & ~exercise.start.on)[:1], shaded=True)
    assert "does not prove it here" in tab.said


def test_progress_that_a_release_stored_under_finer_names_counts_for_their_lesson(tab):
    tab.store["tapa:course:tapa"] = '{"format":1,"learnt":["Sealed","Avoid 2×2"]}'
    done = learnt(tab.store, "tapa")
    course = course_of(GENRES.find("tapa"))
    names = [written(each.name) for each in course if not done.isdisjoint(each.techniques)]
    assert names == ["No 2×2", "Cut-off cells"]


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_the_tutorial_is_short_and_each_step_is_explained(genre):
    tab = Tab(example_link(genre))
    tab.press("tutorial")
    assert written(genre.marking.how) in tab.said
    for _ in range(12):
        if tab.notice.message.tone == "hint":
            assert "mark the framed cells" in tab.said
            tab.press("hint")
    tab.press("Play a puzzle")
    assert (tab.view.screen, tab.view.welcome, tab.session.playing.game.hints) == ("play", "", 0)


def test_tapas_tutorial_is_solved_by_tapping_what_is_framed(tab):
    tab.press("tutorial")
    taps = 0
    while framed := tab.cells_with("to-shade") or tab.cells_with("to-dot"):
        tab.drag(next(at for at in framed if tab.rows()[at[0]][at[1]] == "."))
        taps += 1
    assert (tab.said.startswith("Solved"), taps <= 16) == (True, True)


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_every_drill_has_its_step_as_the_way_on_however_it_is_flipped(genre):
    entries = entries_in(genre, DRILLS)
    for lesson in course_of(genre):
        count = sum(entry.technique in lesson.techniques for entry in entries)
        for number in range(0, 4 * max(1, count), max(1, count - 1)):
            technique, _, problem, start, step, answer = drill(genre, lesson, number)
            assert (technique.key in lesson.techniques, step.decided.agree_with(answer)) == (1, 1)
            if count:
                way_on = finish(
                    Reasoner(problem, answer).easiest(problem.model.given.joined(start))
                )
                assert way_on.technique.grade is step.technique.grade or number >= count


def test_a_drill_points_at_nothing_counts_its_outcome_and_has_an_address(tab):
    tab.lesson(6)
    tab.press("Drill this")
    first = tab.link, tab.rows()
    assert not any(tab.view.highlight.classes.values())
    tab.press("hint", "hint", "Another drill")
    assert tallies(tab.store, "tapa") == {"bridge": Tally(hinted=1)}
    second = tab.link, tab.rows()
    assert first != second == (tab.reload().link, tab.rows())
    assert weakest(GENRES.find("tapa"), tallies(tab.store, "tapa")).techniques == ("bridge",)
