import pytest

import tapa_engine as te
from tapa_engine.session.commands import Action
from tests.boards import HARD, SMALL
from tests.session.tab import Tab


def test_a_hint_explains_and_a_second_marks_it_as_one_step(tab):
    step = te.explain(te.load(SMALL))[0]
    tab.press("hint")
    assert tab.said.startswith(f"{step.technique}: ")
    assert (tab.cells_with("to-shade"), tab.cells_with("about")) == (
        list(step.shaded),
        list(step.clues),
    )
    assert "#" not in "".join(tab.rows())
    tab.press("hint")
    assert "".join(tab.rows()).count("#") == len(step.shaded)
    tab.press("undo")
    assert "#" not in "".join(tab.rows())


def test_one_position_counts_one_hint_however_often_it_is_asked_for(tab):
    tab.press("hint", "check", "hint")
    again = Tab(store=tab.store)
    again.press("hint")
    assert again.session.playing.game.hints == 1
    again.press("hint", "hint")
    assert again.session.playing.game.hints == 2


def test_a_wrong_mark_is_reported_first_with_a_way_back(tab):
    for cell in ((0, 0), (1, 1), (0, 1)):
        tab.drag(cell)
    tab.press("hint")
    assert ("R2C2 is wrong" in tab.said, tab.cells_with("wrong")) == (True, [(1, 1)])
    assert tab.notice.message.text == "The outlined mark is wrong. All was right 2 moves ago."
    tab.press("Go back")
    assert tab.rows()[:2] == ["#...?", "..?.."]


def test_with_no_step_to_explain_hint_offers_to_reveal_a_cell():
    tab = Tab("tapa/4/4/v")
    tab.press("hint")
    assert "No step that can be explained" in tab.said
    tab.press("Reveal a cell")
    assert "".join(tab.rows()).count("#") == 1


def test_a_slow_hint_can_be_cancelled_and_a_move_ends_it():
    tab = Tab("tapa/30/30/" + "z" * 45)
    for stop in (lambda: tab.press("Cancel"), lambda: tab.drag((0, 0), secondary=True)):
        tab.session.command(Action.HINT)
        for _ in range(30):
            tab.session.work(0)
        assert tab.said == "Looking for a step…"
        stop()
        assert (tab.session.busy, tab.said, tab.session.playing.game.hints) == (False, "", 0)


def test_check_tells_three_states_apart(tab):
    tab.drag((0, 0), (0, 1))
    tab.press("check")
    assert "Nothing wrong so far" in tab.said
    tab.drag((1, 0), (1, 1))
    tab.press("check")
    assert ("pool" in tab.said, tab.cells_with("wrong")) == (True, [(0, 0), (0, 1), (1, 0), (1, 1)])
    tab.press("reset")
    tab.win()
    tab.press("check")
    assert "Solved" in tab.said


def test_a_fully_marked_wrong_board_says_so_unasked():
    tab = Tab("tapa-balance/4/1/4j")
    tab.drag((0, 0), (0, 2))
    assert tab.said == ""
    tab.drag((0, 3), secondary=True)
    assert ("pivot" in tab.said, tab.notice.message.tone) == (True, "wrong")


@pytest.mark.parametrize("in_a_lesson", [False, True])
def test_a_hint_that_another_message_has_replaced_is_told_again_before_it_is_marked(
    tab, in_a_lesson
):
    if in_a_lesson:
        tab.lesson(0)
    tab.press("hint")
    rows, said = tab.rows(), tab.said
    tab.paste("no puzzle").press("hint")
    assert (tab.rows(), tab.said) == (rows, said)
    tab.press("hint")
    assert tab.rows() != rows


def test_hint_on_a_solved_board_keeps_the_ways_on(tab):
    tab.win()
    tab.press("hint")
    assert ("nothing left" in tab.said, "Next puzzle" in tab.notice.offers) == (True, True)


def test_the_page_and_the_function_give_the_same_hint_and_faint_dots_come_with_it():
    puzzle, tab, faint = te.load(HARD), Tab(HARD), 0
    tab.drag((5, 5), secondary=True)
    tab.drag((5, 5), secondary=True)
    last = (5, 5)
    while not tab.view.picture.solved:
        step = te.hint(puzzle, tab.rows(), near=last)
        tab.press("hint")
        assert (tab.notice.message.spoken, tab.cells_with("routine")) == (
            step.text,
            [*step.routine],
        )
        faint += len(step.routine)
        for last in step.shaded or step.cleared:
            tab.drag(last, secondary=not step.shaded)
    assert faint


def test_why_this_cell_takes_the_next_tap_as_a_question_and_marks_its_steps_if_asked(tab):
    tab.press("hint", "Why this cell?")
    tab.drag((4, 0))
    tab.think()
    assert ("#" in "".join(tab.rows()), tab.cells_with("to-shade")) == (False, [(4, 0)])
    assert "steps to see that the marked cell is shaded" in tab.notice.message.text
    for _ in tab.notice.message.lines:
        tab.keys("]")
        assert any(tab.view.highlight.classes.values())
    tab.press("hint")
    assert (tab.rows()[4][0], tab.session.playing.game.hints) == ("#", 1)
    tab.drag((0, 0))
    assert tab.rows()[0][0] == "#"


def test_a_wrong_mark_shows_what_it_leads_to_and_is_not_overwritten(tab):
    tab.drag((0, 3), secondary=True)
    for ask in (lambda: tab.keys("?"), lambda: tab.press("hint", "What it leads to")):
        ask()
        assert tab.notice.message.text.startswith("If the marked cell is white, a rule breaks")
    tab.press("hint")
    assert ("R1C4 is wrong" in tab.said, tab.rows()[0]) == (True, "...x?")
