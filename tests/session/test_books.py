"""Playing through books, and making, sharing and printing sets."""

import re

import pytest

import tapa_engine as te
from tapa_engine.board.size import Size
from tapa_engine.difficulty import EASY, HARD
from tapa_engine.drawing.booklet import Answers, Layout
from tapa_engine.genres import GENRES
from tapa_engine.play.books import books_of
from tapa_engine.play.set_links import packed
from tapa_engine.session.sets import ramp
from tapa_engine.storage.backup import export, merge
from tapa_engine.storage.drafts import RECEIVED, SETS
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.session.tab import Tab

FIRST = books_of("tapa")[0]
QUERIES = [entry.query for entry in FIRST.entries]


def set_of(tab, count=3, title="Class 4"):
    sets = tab.session.sets
    id = sets.new()
    sets.rename(id, title)
    sets.add(id, FIRST.entries[:count])
    return id


def queries(tab, id):
    return [entry.query for entry in tab.session.library.find(id).entries]


def contest(tab):
    link = tab.session.sets.link(set_of(tab, 2), is_contest=True)
    return tab.session.library.find(tab.session.library.receive(link))


def test_a_book_goes_on_to_its_next_unsolved_puzzle_after_a_reload(tab):
    library = tab.session.library
    library.play(FIRST, 1)
    tab.win()
    library.go_on(FIRST)
    assert "A first book of Tapa, 1 of 16." in tab.think().reload().said
    tab.win()
    tab.press("Next puzzle")
    assert tab.link == QUERIES[2]
    assert tab.session.library.solved(FIRST)[:3] == [True, True, False]
    assert {type(job).__name__ for _, job in tab.posted if job} <= {"MakeDaily"}


def test_a_new_idea_leads_to_its_lesson(tab):
    tab.session.library.play(FIRST, next(n for n, each in enumerate(FIRST.entries) if each.idea))
    assert "New here: " in tab.said
    tab.press("Its lesson")
    assert tab.view.screen == "lesson"


def test_the_last_win_shows_the_contents_and_a_removed_set_is_no_obstacle(tab):
    id = set_of(tab, 1)
    tab.session.library.play(tab.session.library.find(id), 0)
    tab.win()
    tab.press("Next puzzle")
    assert tab.dialog == f"book/{id}"
    tab.store.remove(tab.store.names(SETS)[0])
    tab.reload().press("Next puzzle")
    assert tab.wait().link != QUERIES[0]


def test_every_change_to_a_set_is_undone_even_in_another_tab(tab):
    id, sets = set_of(tab), tab.session.sets
    sets.move(id, QUERIES[2], -1)
    sets.remove(id, QUERIES[0])
    for typed in ("W", "Wa", "Warm up"):
        sets.describe(id, QUERIES[2], "title", typed)
    other = Tab(store=tab.store)
    assert other.session.library.find(id).entries[0][:2] == (QUERIES[2], "Warm up")
    for _ in range(3):
        other.session.sets.undo(id)
    assert queries(tab, id) == QUERIES[:3]
    sets.redo(id)
    assert queries(tab, id) == [QUERIES[0], QUERIES[2], QUERIES[1]]


def test_a_bad_link_among_good_ones_adds_nothing(tab):
    id = set_of(tab, 0)
    with pytest.raises(te.PuzzleError, match="Line 2: "):
        tab.session.sets.add_links(id, f"{QUERIES[0]}\ntapa/3/3/!!\n{QUERIES[1]}")
    assert queries(tab, id) == []
    assert tab.session.sets.add_links(id, f"{QUERIES[0]}\r\n\r\n{QUERIES[0]}\r\n{QUERIES[1]}") == 2


def test_an_order_rises_through_its_grades_and_takes_its_genres_in_turn(tab):
    id, told = set_of(tab, 0), []
    genres = [GENRES.find(name) for name in ("tapa", "hitori")]
    tab.session.sets.order(id, ramp(genres, Size(6, 6), EASY, HARD, 6), told.append)
    entries = tab.wait().session.library.find(id).entries
    assert [entry.query.partition("/")[0] for entry in entries] == ["tapa", "hitori"] * 3
    assert [te.grade(te.load(entry.query)) for entry in entries[::2]] == ["easy", "medium", "hard"]
    assert told == [""] * 6


def test_a_backup_carries_sets_and_keeps_both_sides_of_a_fork(tab):
    id, other = set_of(tab), Tab()
    report = finish(merge(other.store, GENRES, finish(export(tab.store, GENRES))))
    assert "1 set" in written(report)
    tab.session.sets.remove(id, QUERIES[0])
    other.session.sets.remove(id, QUERIES[1])
    finish(merge(other.store, GENRES, finish(export(tab.store, GENRES))))
    kept = {book.entries[0].query for book in other.session.library.stored(SETS)}
    assert kept == set(QUERIES[:2])


def test_a_link_holds_the_whole_set_and_its_words_stay_text(tab):
    id, other = set_of(tab, title="<b>4年 & co"), Tab()
    tab.session.sets.describe(id, QUERIES[0], "rules", "No <pools>.\nReally.")
    link = tab.session.sets.link(id, is_contest=False)
    other.paste(f"Try these: {link}.")
    library = other.session.library
    book = library.find(library.receive(other.dialog))
    assert (book.title, [entry.query for entry in book.entries]) == ("<b>4年 & co", QUERIES[:3])
    assert library.receive(link) == book.id
    assert len(other.store.names(RECEIVED)) == 1
    library.play(book, 0)
    assert "No <pools>.\nReally." in other.said


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (packed('[1,"a",false,[]]')[:-4], "cut short"),
        ("set=", "damaged"),
        (packed("[" * 100_000), "damaged"),
        (packed('[2,"a"]'), "newer version"),
        (packed('[1,"a",false,[["tapa/3/3/!!","","","",""]]]'), "Puzzle 1 of the set"),
    ],
)
def test_a_bad_link_to_a_set_names_its_cause(tab, link, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        tab.session.library.receive(link)
    assert not tab.store.names(RECEIVED)


def test_a_contest_has_no_help_one_clock_and_a_result(tab):
    tab.session.library.play(FIRST, 0)
    tab.win()
    book = contest(tab)
    tab.session.library.start_contest(book)
    assert not tab.view.picture.solved  # The earlier game of this puzzle is another.
    tab.think().pass_time(70)
    for command in ("hint", "check", "why"):
        tab.reload().press(command)
        assert "off until the contest ends" in tab.said
    with pytest.raises(te.PuzzleError, match="off until"):
        tab.session.learning.walk()
    tab.win()
    tab.press("Next puzzle")
    tab.pass_time(20)
    assert tab.view.controls.time == "1:30"
    tab.win()
    tab.pass_time(5)
    tab.press("See the result")
    library = tab.session.library
    result = library.result(book, library.contest(book))
    assert result == "Class 4 · 2 of 2 solved · 1:30\n1. 1:10\n2. 1:30"


def test_hints_come_back_when_another_tab_ends_the_contest(tab):
    book = contest(tab)
    tab.session.library.start_contest(book)
    Tab(store=tab.store).session.library.end_contest(book)
    tab.press("hint")
    assert tab.notice.message.tone == "hint"


def test_answers_apart_are_a_second_print(tab):
    tab.session.maker.print_book("Class <4>", FIRST.entries[:5], Layout(2, answers=Answers.APART))
    tab.wait().press("Print the answers")
    puzzles, answers = tab.printed
    assert len(re.findall('class="sheet of-2"', puzzles)) == 3
    assert ("Class &lt;4&gt;" in puzzles, "★" in puzzles, "answers" in puzzles) == (
        True,
        True,
        False,
    )
    assert answers.count("<svg") == 5
