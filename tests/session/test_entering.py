"""Copying a puzzle in, by typing or from a picture."""

import pytest

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tapa_engine.formats.transcripts import Backdrop, Doubt, Transcript
from tapa_engine.genres import GENRES
from tapa_engine.play.keys import Key
from tapa_engine.play.lessons import example_of
from tapa_engine.session.commands import ChoosePencil
from tapa_engine.storage.backup import export, merge
from tapa_engine.storage.drafts import DRAFTS
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.boards import SMALL
from tests.session.tab import Tab

PUZZLE = te.load(SMALL)
BACKDROP = Backdrop(1, 1, bytes(4))


def start(tab, puzzle):
    tab.session.entering.start(GENRES.find(puzzle.genre), puzzle.rows, puzzle.cols)
    return tab.think()


def typing(tab, text):
    for sign in text:
        tab.session.key(Key(sign, False, False, False))
    return tab.think().wait()


def keys_for(puzzle):
    notation, clues = GENRES.find(puzzle.genre).notation, dict(puzzle.clues)
    places = (cell for line in notation.place.lines(puzzle.rows, puzzle.cols) for cell in line)
    tokens = (
        notation.write_clue(clues[at]).replace(",", "") if at in clues else " " for at in places
    )
    return "".join("+".join(token) for token in tokens)


@pytest.mark.parametrize("genre", ["tapa", "hitori", "kurotto", "yajikabe", "creek", "irupu"])
def test_clues_are_typed_in_reading_order_and_nothing_of_the_answer_shows(genre):
    puzzle = example_of(GENRES.find(genre)).puzzle
    tab = typing(start(Tab(), puzzle), keys_for(puzzle))
    picture = tab.view.picture
    assert (picture.problem.puzzle, "one answer" in tab.said) == (puzzle, True)
    assert (picture.marks, picture.drawing, any(picture.classes.values())) == (Marks(), "", False)
    tab.press("play-entry")
    assert (tab.view.screen, te.load(tab.link)) == ("play", puzzle)


def test_rooms_are_drawn_and_the_cursor_goes_from_room_to_room():
    tab = start(Tab(), te.Puzzle("heyawake", 2, 4))
    tab.drag((0, 0), (0, 1), (1, 1), (1, 0))
    assert typing(tab, "12").view.picture.problem.puzzle.clues == (((0, 0), (1,)), ((0, 2), (2,)))


def test_backspace_goes_back_and_marks_come_along():
    tab = typing(start(Tab(), PUZZLE), "2")
    tab.keys("Backspace")
    typing(tab, keys_for(PUZZLE)).press(ChoosePencil(0))
    tab.drag((0, 0), (0, 1))
    tab.press("play-entry")
    assert (te.load(tab.link), tab.rows()[0][:3]) == (PUZZLE, "##.")


def test_a_slip_is_ringed():
    tab = typing(start(Tab(), PUZZLE), keys_for(PUZZLE))
    tab.drag((0, 0))
    typing(tab, "0")
    assert ("No answer" in tab.said, "Look again" in tab.said) == (True, True)
    assert 1 <= tab.view.picture.drawing.count("conflict") < len(PUZZLE.clues)


def test_it_is_kept_if_you_leave_and_travels_in_a_backup_but_is_no_draft():
    tab = typing(start(Tab(), PUZZLE), "    3")
    entered = tab.view.picture.problem.puzzle
    assert tab.reload().view.picture.problem.puzzle == entered
    tab.press("edit")
    assert (tab.view.picture.problem.puzzle.clues, tab.store.names(DRAFTS)) == ((), [])
    other = Tab()
    report = finish(merge(other.session.store, GENRES, finish(export(tab.session.store, GENRES))))
    assert "1 entered puzzle" in written(report)
    assert other.session.entering.kept()["tapa"].puzzle == entered
    start(tab, PUZZLE).press("undo")
    assert tab.view.picture.problem.puzzle == entered


def test_the_rule_set_can_be_changed_only_to_one_that_fits():
    tab = typing(start(Tab(), PUZZLE), keys_for(PUZZLE))
    tab.press("enter-as lits")
    assert ("not those of LITS" in tab.said, tab.session.display.genre.id) == (True, "tapa")
    tab.press("enter-as tapa-line")
    assert tab.view.picture.problem.puzzle.clues == PUZZLE.clues


def test_a_tap_corrects_a_doubtful_clue():
    misread = PUZZLE.with_clues((((0, 4), (2,)), *PUZZLE.clues[1:]))
    doubt = Doubt((0, 4), clues=((2,), (3,), None))
    tab = Tab()
    tab.session.entering.take(Transcript(misread, Marks(), (doubt,), False, BACKDROP))
    assert ("doubtful" in tab.wait().said, tab.view.picture.backdrop) == (True, BACKDROP)
    tab.drag((0, 4))
    assert ("one answer" in tab.wait().said, tab.view.picture.problem.puzzle) == (True, PUZZLE)


def test_a_tap_corrects_a_doubtful_wall_and_other_genres_are_offered():
    puzzle, tab = example_of(GENRES.find("lits")).puzzle, Tab()
    doubt = Doubt((2, 2), "right")
    tab.session.entering.take(Transcript(puzzle, Marks(), (doubt,), True, BACKDROP))
    tab.session.press((2.5, 3.0))
    assert tab.view.picture.problem.puzzle.walls.east ^ puzzle.walls.east == puzzle.grid.bit(2, 2)
    variant = example_of(GENRES.find("tapa-line")).puzzle
    as_tapa = te.Puzzle("tapa", variant.rows, variant.cols, variant.clues)
    tab.session.entering.take(Transcript(as_tapa, Marks(), (), False, BACKDROP))
    tab.wait().press("Play as Tapa Line")
    assert te.load(tab.link) == variant


def test_an_edit_brings_the_reading_back_and_the_pictures_offer_outlasts_a_visit_elsewhere():
    tab = Tab()
    tab.session.entering.take(Transcript(PUZZLE, Marks(), (), True, BACKDROP), ("Again", print))
    tab.press("show-reading")
    assert tab.view.picture.hides_reading
    assert not typing(tab, "1").view.picture.hides_reading
    tab.press("edit")
    assert "Again" in tab.travel(-1).notice.offers
