"""Drafts that are never lost, and the aids as a setter meets them."""

import json

import pytest

import tapa_engine as te
from tapa_engine.formats.answers import read_answer
from tapa_engine.genres import GENRES
from tapa_engine.session.commands import Accept, ChoosePencil
from tapa_engine.storage.backup import export, merge
from tapa_engine.storage.drafts import draft_keys
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.boards import HARD, SMALL, example_link
from tests.memory import Memory, load_draft
from tests.session.tab import Tab


def editing(query=SMALL, store=None):
    tab = Tab(query, store)
    tab.press("edit")
    return tab


def put(tab, cell, signs):
    tab.drag(cell)
    tab.keys(*signs)


def clues(tab):
    return dict(tab.view.picture.problem.puzzle.clues)


def drafts(store):
    return [load_draft(store, GENRES, key) for key in draft_keys(store)]


def test_a_draft_comes_back_after_a_reload_with_its_words_shading_and_history():
    tab = editing()
    put(tab, (1, 1), "3")
    tab.press("title <i>Mine", "author Me", "note try a 4", ChoosePencil(0))
    tab.drag((0, 0), (0, 2))
    tab.press(ChoosePencil(None))
    put(tab, (4, 4), "8")
    tab.press("undo")
    again = Tab(str(tab.session.address), tab.store)
    assert (again.view.controls.fields["note"], again.rows()[0]) == ("try a 4", "###.....")
    again.press("redo", "copy-link")
    assert (written(te.load(again.clipboard).byline), len(clues(again))) == ("<i>Mine by Me", 2)
    assert "<i>Mine by Me" in Tab(again.clipboard.partition("?")[2]).view.controls.caption
    again.press("undo", "undo", "undo")
    assert (clues(again), again.rows()[0]) == ({}, "........")


def test_neither_my_game_nor_an_opened_puzzle_overwrites_a_draft():
    tab = editing()
    put(tab, (1, 1), "3")
    tab.press("borrow")
    tab.paste(HARD)
    assert sorted(len(draft.puzzle.clues) for draft in drafts(tab.store))[0] == 1
    assert (len(drafts(tab.store)), editing(store=tab.store).link) == (3, HARD)


@pytest.mark.parametrize("hears", [True, False])
def test_two_tabs_on_one_draft_lose_no_edit(hears):
    first = editing()
    put(first, (1, 1), "3")
    second = editing(store=first.store)
    put(second, (3, 3), "4")
    if hears:
        first.session.storage_changed()
        assert len(clues(first)) == 2
    put(first, (5, 5), "5")
    assert len(clues(first)) == len(drafts(first.store)[0].puzzle.clues) == 3


def test_an_import_keeps_both_drafts_and_the_next_key_overwrites_neither():
    def release_draft(query):
        text = json.dumps(
            {"format": 1, "puzzle": te.dump(te.load(query), "text"), "symmetry": None}
        )
        return Memory({"tapa:draft:tapa": text})

    tab = editing(store=release_draft(SMALL))
    finish(merge(tab.store, GENRES, finish(export(release_draft(HARD), GENRES))))
    tab.session.storage_changed()
    put(tab, (0, 0), "1")
    tab.session.workbench.open("tapa:draft:tapa~")
    assert (tab.link, len(drafts(tab.store))) == (HARD, 2)
    report = written(finish(merge(tab.store, GENRES, finish(export(release_draft(SMALL), GENRES)))))
    assert report == "The backup holds nothing new."


def test_duplicating_and_deleting_can_be_undone():
    tab = editing()
    tab.press("borrow")
    bench, (original,) = tab.session.workbench, drafts(tab.store)
    twin = bench.duplicate(original.key)
    removal = bench.remove(original.key)
    assert (draft_keys(tab.store), tab.view.controls.fields["title"]) == ([twin], "(copy)")
    bench.restore(removal)
    assert (len(drafts(tab.store)), tab.session.screen.draft.key) == (2, original.key)


def test_undoing_a_deletion_keeps_what_another_tab_has_set_since():
    first = editing()
    put(first, (1, 1), "3")
    bench = editing(store=first.store).session.workbench
    removal = bench.remove(first.session.screen.draft.key)
    put(first, (3, 3), "4")
    bench.restore(removal)
    assert sorted(len(draft.puzzle.clues) for draft in drafts(first.store)) == [1, 2]


def test_a_play_test_goes_on_after_a_look_at_the_draft_and_a_reload_returns_to_it():
    tab = editing()
    tab.press("borrow", "play-test")
    tab.drag((0, 0))
    tab.press("Back to the editor", "play-test")
    assert tab.rows()[0][0] == "#"
    assert Tab(str(tab.session.address), tab.store).view.controls.caption.startswith("Play-test")


def test_a_draft_that_cannot_be_read_is_left_alone():
    store = Memory({"tapa:draft:tapa": '{"format":9}'})
    tab = editing(store=store)
    assert "newer version" in tab.said
    put(tab, (1, 1), "3")
    assert (store["tapa:draft:tapa"], len(draft_keys(store))) == ('{"format":9}', 2)


def test_joining_rooms_says_what_it_removed():
    tab = Tab().paste("heyawake\n1 3\n1 0 -\n1 2 3")
    tab.press("edit", "borrow")
    tab.drag((0, 0), (0, 1))
    assert "That removed 1 clue and 1 wall." in tab.said


def test_a_half_made_nurikabe_shows_what_is_forced_and_why():
    tab = editing(example_link(GENRES.find("nurikabe")))
    put(tab, (0, 0), "1")
    assert "nothing conflicts" in tab.wait().said
    assert tab.cells_with("forced-shade") == tab.cells_with("by-easy") == [(0, 1), (1, 0)]
    tab.drag((0, 1))
    assert "The island of the 1 at R1C1 is complete" in tab.think().said
    tab.drag((5, 5))
    assert "nothing conflicts" in tab.think().said
    tab.press("unfinished")
    assert tab.wait().said.startswith("No answer. ")
    tab.press("forced")
    assert tab.cells_with("forced-shade") == []


def test_conflicts_are_ringed_and_two_answers_can_be_compared():
    tab = editing()
    for cell, sign in (((1, 1), "8"), ((6, 6), "3"), ((1, 3), "0")):
        put(tab, cell, sign)
    assert "The 2 ringed clues cannot all stand" in tab.wait().said
    tab.press("undo")
    tab.wait().press("Show an answer")
    first = tab.rows()
    tab.press("Show the other")
    assert tab.rows() != first
    assert tab.cells_with("basis")


def test_a_clue_is_read_off_suggested_and_the_draft_finished():
    tab = editing()
    tab.press(ChoosePencil(0))
    tab.drag((0, 0), (0, 2), (1, 2))
    tab.press(ChoosePencil(None))
    put(tab, (1, 1), "=")
    assert clues(tab) == {(1, 1): (4,)}
    tab.drag((4, 4))
    tab.press("suggest")
    tab.wait().press(Accept(0))
    draft = clues(tab)
    tab.press("finish-grade medium", "finish")
    assert tab.wait().said.startswith("One answer. Its grade is medium.")
    assert draft.items() < clues(tab).items()
    tab.press("undo")
    assert clues(tab) == draft


def test_an_edit_cancels_finishing():
    tab = editing()
    tab.press("finish")
    put(tab, (1, 1), "3")
    assert (len(clues(tab.wait())), tab.notice.progress) == (1, None)


def test_a_draft_that_this_site_would_not_open_is_not_shared():
    tab = editing(example_link(GENRES.find("nurimaze")))
    tab.press("copy-link")
    assert (tab.clipboard, "needs one S" in tab.said) == (None, True)


@pytest.mark.slow
@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_every_command_works_twice_in_every_rule_set(genre):
    tab = editing(example_link(genre))
    commands = [
        "read-off",
        "suggest",
        "row 1",
        "column -1",
        "reflect quarter turn",
        ChoosePencil(0),
    ]
    commands += [
        "symmetry diagonal",
        "unfinished",
        ChoosePencil(None),
        "erase",
        "rows 1",
        "undo",
        "cols 2",
    ]
    for start in ("clear", "borrow"):
        tab.press(start)
        for command in commands:
            for cell in ((0, 0), (0, 1)):
                tab.drag(tab.view.picture.problem.grid.nearest(cell))
                tab.press(command)
                slices = iter(range(6, -1, -1))  # A loose board's verdict may take long.
                assert "failed" not in tab.wait(until=lambda: not next(slices)).said  # noqa: B023
    assert drafts(tab.store)[0].earlier or drafts(tab.store)[1].earlier


def test_a_title_and_an_author_that_are_erased_leave_the_link():
    tab = editing(f"{SMALL}&title=Rain&author=Me")
    tab.press("borrow", "title ", "author ", "copy-link")
    assert tab.clipboard == tab.address(SMALL)


def test_a_suggestion_goes_where_it_was_asked_for():
    tab = editing()
    tab.drag((4, 4))
    tab.press("suggest")
    tab.drag((0, 0))
    assert "These fit at R5C5" in tab.wait().said
    tab.press(Accept(0))
    assert list(clues(tab)) == [(4, 4)]


def test_a_reading_that_the_shading_leaves_open_is_offered_and_not_guessed():
    tab = editing(example_link(GENRES.find("yajikabe")))
    tab.press(ChoosePencil(0))
    tab.drag((1, 2), (1, 3))
    tab.press(ChoosePencil(None))
    put(tab, (1, 1), "=")
    assert (clues(tab), set(tab.notice.offers)) == (
        {},
        {"0 pointing up", "0 pointing down", "0 pointing left", "2 pointing right"},
    )
    tab.press(Accept(tab.notice.offers.index("2 pointing right")))
    assert clues(tab) == {(1, 1): (2, "right")}


@pytest.mark.parametrize("cover", ["answer", "reason"])
def test_the_pencil_is_not_hidden_by_an_answer_or_a_reason(cover):
    tab = editing()
    put(tab, (1, 1), "8")
    tab.wait().drag((0, 0))
    if cover == "answer":
        tab.keys("End")
        tab.press("Show an answer")
    tab.think().keys("p", "s")
    assert ("".join(tab.rows()).count("#"), tab.notice.offers) == (1, ("Show an answer",))


def test_the_verdict_comes_back_after_another_message():
    tab = editing()
    put(tab, (1, 1), "8")
    assert "did not open" in tab.wait().paste("hello").said
    tab.drag((6, 6))
    assert tab.think().said.startswith("Several answers.")


def test_a_count_typed_inside_the_board_is_told_where_it_goes():
    tab = editing(example_link(GENRES.find("stitches")))
    put(tab, (1, 1), "2")
    assert (clues(tab), "above the board" in tab.said) == ({}, True)


def test_a_first_circle_of_irupu_is_not_called_a_conflict():
    tab = editing(example_link(GENRES.find("irupu")))
    put(tab, (2, 2), "o")
    assert "Further givens may mend that." in tab.wait().said
    tab.press("unfinished")
    assert "The ringed clue cannot be met." in tab.wait().said


def test_a_number_stays_with_its_room_when_a_drag_takes_its_cell():
    tab = Tab().paste("heyawake\n2 4\n1 - 2 -\n- - - -\n1 1 2 2\n1 1 2 2")
    tab.press("edit", "borrow")
    tab.drag((0, 1), (0, 2))
    assert clues(tab) == {(0, 0): (1,), (1, 2): (2,)}


def test_a_room_that_shift_and_the_arrows_extend_is_one_undo_step():
    tab = editing("lits")
    tab.keys("r", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowDown")
    assert tab.view.picture.problem.puzzle.rooms[0].bit_count() == 4
    tab.press("undo")
    assert tab.view.picture.problem.puzzle.rooms[0].bit_count() == 1


@pytest.mark.parametrize(
    ("way", "before", "after"),
    [
        ("quarter turn", "left-right", "top-bottom"),
        ("left-right", "diagonal", "other diagonal"),
        ("left-right", "top-bottom", "top-bottom"),
    ],
)
def test_the_axis_of_symmetry_turns_with_the_board_and_comes_back_on_undo(way, before, after):
    tab = editing()
    put(tab, (1, 2), "3")
    tab.press(f"symmetry {before}", f"reflect {way}")
    assert tab.view.controls.fields["symmetry"] == after
    tab.reload().press("undo")
    assert tab.view.controls.fields["symmetry"] == before


def test_finish_removes_the_pencil_marks_that_its_answer_contradicts():
    tab = editing()
    put(tab, (3, 3), "3")
    tab.press(ChoosePencil(0))
    tab.drag((0, 0), (0, 7), (1, 7), (1, 0))
    tab.press("finish")
    draft = tab.wait().session.screen.draft
    answer = read_answer(draft.problem.marking, te.solve(draft.puzzle).answers[0])
    assert (draft.shading.agree_with(answer), any(draft.shading)) == (True, True)
    assert "pencil marks that did not fit" in tab.said
