"""A hint as pictures with captions."""

import re
from dataclasses import replace

import pytest

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.arguments import argument_for
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import exercises_of
from tapa_engine.session.commands import Action
from tapa_engine.session.slides import Slides
from tapa_engine.storage.courses import technique_key
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.boards import HARD, SMALL
from tests.session.tab import Tab, in_english

GARBLED = r"\?\.|lines and|(left|right) of the marked|[Tt]he (\w+) and the \2 (can|share)"


def hinted_until(link, wanted):
    tab = Tab(link)
    tab.press("hint")
    while not wanted(tab.notice.message):
        assert not tab.session.playing.game.solved
        tab.press("hint", "hint")
    return tab


def test_a_caption_points_at_the_board_and_a_screen_reader_gets_coordinates(tab):
    tab.press("hint")
    message = tab.notice.message
    assert ("the marked cells" in message.text, "R1C5" in message.text) == (True, False)
    assert message.spoken == te.explain(te.load(SMALL))[0].text


def test_a_clue_that_fits_in_two_ways_shows_both():
    tab = hinted_until(SMALL, lambda message: "fits in 2 ways" in message.text)
    decided, ways = set(tab.cells_with("to-shade")), []
    assert len({line.diagram for line in tab.notice.message.lines}) == 2
    for _ in range(2):
        tab.press("turn 1")
        ways.append(set(tab.cells_with("if-shade")))
    assert (ways[0] & ways[1], ways[0] != ways[1]) == (decided, True)


def test_a_try_is_shown_a_line_at_a_time_and_marked_from_any_of_them():
    tab = hinted_until(HARD, lambda message: message.heading == "One careful try")
    (cell,), before = tab.cells_with("to-shade"), tab.rows()
    tab.keys("]")
    assert (tab.notice.message.text, tab.cells_with("to-dot")) == (
        "Suppose the marked cell is white.",
        [cell],
    )
    tab.keys(">")
    assert tab.cells_with("if-dot") == [cell]
    tab.press(f"slide {len(tab.notice.message.lines) - 1}")
    assert "A rule breaks" in tab.said
    assert tab.cells_with("clash")
    assert tab.rows() == before
    tab.press("hint")
    assert tab.rows()[cell[0]][cell[1]] == "#"
    tab.press("turn 1")
    assert (tab.said, tab.cells_with("if-dot")) == ("", [])


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_every_slide_of_every_technique_has_words_and_points_somewhere(genre):
    for lesson in exercises_of(genre):
        slides = Slides(lesson.problem, lesson.start, lesson.step)
        for position in range(len(slides.message.lines) + 1):
            slides.go_to(position)
            message = in_english(slides.message)
            assert re.fullmatch(r"[^a-z{][^{}]+\.", message.text)
            assert any(slides.highlight.classes.values()) or slides.highlight.preview
            assert not re.search(GARBLED, f"{message.heading} {message.text}")


@pytest.mark.parametrize(
    ("genre", "technique", "words"),
    [
        ("aqre", "Spoken for", "The 2 tinted lines each need a white cell"),
        ("creek", "Two at once", "Taken together, the two ringed clues can go"),
        ("kurochute", "Shared cells", "The two ringed clues share"),
        ("lits", "Two at once", "the two tinted rooms can go"),
        (
            "paintarea",
            "Two together",
            "If the marked room is white, a rule breaks, so the marked room is",
        ),
        ("stitches", "Holes on offer", "a stitch joins R3C3 and R3C4"),
        ("yajikazu", "True arrow", "The ringed 0 pointing up is white"),
    ],
)
def test_a_caption_names_just_what_the_picture_shows(genre, technique, words):
    lesson = next(
        e for e in exercises_of(GENRES.find(genre)) if written(e.technique.name) == technique
    )
    assert words in written(Slides(lesson.problem, lesson.start, lesson.step).message.text)


def test_an_inner_try_is_set_in_and_its_marks_are_taken_back():
    lesson = next(
        e
        for e in exercises_of(GENRES.find("tapa"))
        if written(e.technique.name) == "Tries within a try"
    )
    slides = Slides(lesson.problem, lesson.start, lesson.step)
    depths = [line.depth for line in slides.message.lines]
    assert (depths[0], max(depths), depths[-1]) == (0, 2, 0)
    slides.go_to(-1)
    assert Marks(*(slides.highlight.classes[name] for name in ("if-shade", "if-dot"))) == Marks()


def test_a_nudge_gives_the_place_then_the_reason_then_the_marks(tab):
    tab.session.settings.choose(replace(tab.view.options, nudge=True))
    for _ in range(2):
        before = tab.rows()
        tab.press("hint")
        assert "Look at the ringed clue" in tab.notice.message.text
        assert (
            len(tab.cells_with("about")),
            tab.cells_with("to-shade") + tab.cells_with("to-dot"),
        ) == (1, [])
        tab.press("hint")
        assert tab.cells_with("to-shade") + tab.cells_with("to-dot")
        assert tab.rows() == before
        tab.press("hint")
        assert tab.rows() != before
    assert tab.session.playing.game.hints == 2


def test_a_walk_through_leads_to_the_lesson_of_its_step_and_back(tab):
    tab.session.learning.walk()
    tab.think()
    step = tab.notice.message
    tab.press("lesson")
    assert (tab.view.screen, tab.notice.message.heading) == ("lesson", "Full rings")
    tab.press("Back to the walk-through")
    assert tab.notice.message == step
    tab.press("last", "lesson")
    assert (tab.view.screen, Action.LESSON in tab.view.controls.disabled) == ("walk", True)


@pytest.mark.parametrize(
    ("genre", "technique", "cause"),
    [
        ("hakoiri", "Nothing fits", [(0, 4), (0, 5), (1, 4)]),
        ("stitches", "No stitch reaches", [(3, 4), (4, 4)]),
    ],
)
def test_a_hint_outlines_the_marks_that_rule_its_options_out(tab, genre, technique, cause):
    tab.session.learning.open_lesson(GENRES.find(genre), technique_key(technique))
    tab.press("hint")
    assert tab.cells_with("basis") == cause


@pytest.mark.parametrize(
    ("genre", "technique", "kind", "cause"),
    [
        ("nurikabe", "Out of reach", "about", [(0, 4), (1, 0), (2, 4)]),
        (
            "hamle",
            "No piece reaches",
            "about",
            [(0, 4), (1, 4), (3, 1), (4, 0), (4, 1), (5, 0), (5, 5)],
        ),
        ("irupu", "No bar reaches", "about", [(2, 1)]),
        ("sukoro", "Nothing fits", "basis", [(0, 0), (0, 1), (0, 2), (1, 1)]),
    ],
)
def test_a_hint_that_nothing_reaches_a_cell_shows_what_falls_short(
    tab, genre, technique, kind, cause
):
    tab.session.learning.open_lesson(GENRES.find(genre), technique_key(technique))
    tab.press("hint")
    assert tab.cells_with(kind) == cause


def test_a_forced_stitch_tints_its_two_rooms(tab):
    tab.session.learning.open_lesson(GENRES.find("stitches"), "only-stitch")
    tab.press("hint")
    puzzle, holes = tab.view.picture.problem.puzzle, tab.view.highlight.classes["to-shade"]
    assert tab.cells_with("subject") == list(
        puzzle.grid.cells_of(sum(room for room in puzzle.rooms if room & holes))
    )
    assert "the stitch between the tinted rooms" in tab.notice.message.text


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_every_step_points_at_more_than_the_cells_that_it_decides(genre):
    lessons = exercises_of(genre)
    problem, answer = lessons[0].problem, lessons[0].answer
    solve = finish(Reasoner(problem, answer).whole_solve())
    steps = [(each.problem.puzzle, each.step) for each in lessons]
    steps += ((problem.puzzle, argument_for(problem, inference)) for inference in solve)
    for board, step in steps:
        assert all(way.is_kept or way.culprits for way in step.ways), written(step.sentence)
        if not (step.chain or step.clues or (step.ways and step.area) or step.area in board.rooms):
            shown = step.basis | step.area | step.near_misses
            assert shown & ~step.decided.known, written(step.sentence)
