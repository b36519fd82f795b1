import pytest
from hypothesis import given
from hypothesis import strategies as st

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tapa_engine.genres import GENRES
from tapa_engine.marking.shading import DOT, SHADE
from tapa_engine.play.keys import Key, Shortcut, cursor_after, shortcut_for
from tapa_engine.storage.game_record import read_game, write_game
from tests.boards import SMALL, SMALL_ANSWER, game_of, marks_of

ROW = te.load("1 - - - -")


def dragged(picture, mark, *columns):
    game = game_of(ROW)
    game.history.move_to(marks_of(ROW, picture))
    stroke = game.stroke(mark)
    for col in columns:
        stroke.reach((0, col))
    return stroke.marks


@pytest.mark.parametrize(
    ("before", "mark", "columns", "after"),
    [
        (".....", SHADE, [1], ".#..."),
        (".#...", SHADE, [1], "....."),
        (".x...", SHADE, [1], ".#..."),
        (".....", SHADE, [0], "....."),
        ("..x#.", SHADE, [0, 4], ".####"),
        (".#x#.", SHADE, [0, 4], "..x.."),
        (".x#x.", DOT, [1, 4], "..#.."),
        (".....", DOT, [1, 3, 1], ".xxx."),
        (".....", DOT, [3, 9], "...xx"),
    ],
)
def test_strokes(before, mark, columns, after):
    assert dragged(before, mark, *columns) == marks_of(ROW, after)


@pytest.mark.parametrize(
    ("key", "command"),
    [
        (Key("H", shift=True), Shortcut.HINT),
        (Key("s", control=True), None),
        (Key("d", alt=True), None),
        (Key("z", control=True), Shortcut.UNDO),
        (Key("Z", control=True, shift=True), Shortcut.REDO),
        (Key("y", control=True), Shortcut.REDO),
        (Key("z"), None),
    ],
)
def test_keys(key, command):
    assert shortcut_for(key) is command


def test_the_cursor_stops_at_the_edges_and_leaves_browser_shortcuts_alone():
    assert cursor_after(Key("ArrowRight"), (0, 4), ROW.grid) == (0, 4)
    assert cursor_after(Key("ArrowLeft"), (0, 4), ROW.grid) == (0, 3)
    assert cursor_after(Key("ArrowLeft", alt=True), (0, 4), ROW.grid) is None


def test_the_wall_alone_wins_and_undo_takes_it_back():
    game = game_of(SMALL)
    game.history.move_to(marks_of(game.puzzle, " ".join(SMALL_ANSWER)))
    assert game.solved
    game.history.undo()
    assert not game.solved


def test_nested_trials_are_kept_or_dropped_in_one_action():
    game = game_of(ROW)
    history = game.history
    for col in (1, 2):
        history.begin_trial()
        history.move_to(game.marks.joined(Marks(ROW.grid.bit(0, col))))
    history.move_to(game.marks.joined(Marks(off=ROW.grid.bit(0, 3))))
    history.drop_trial()
    assert (game.marks, len(history.trials)) == (marks_of(ROW, ".#..."), 1)
    history.keep_trial()
    assert (game.marks, history.trials) == (marks_of(ROW, ".#..."), [])


EDITS = st.one_of(
    st.tuples(st.integers(0, 4), st.integers(0, 4), st.sampled_from([SHADE, DOT])),
    st.sampled_from(["begin_trial", "keep_trial", "drop_trial", "undo", "reset"]),
)


@given(st.lists(EDITS, max_size=30))
def test_a_saved_history_undoes_and_redoes_through_every_state(edits):
    game = game_of(SMALL)
    states = [(Marks(), [])]
    for edit in edits:
        if isinstance(edit, tuple):
            game.tap(edit[:2], edit[2])
        else:
            getattr(game if edit == "reset" else game.history, edit)()
        history = game.history
        if history.position == len(history.changes):
            states[history.position :] = [(history.marks, history.trials[:])]
    history = read_game(write_game(game), GENRES).history
    for step, possible in ((history.undo, "can_undo"), (history.redo, "can_redo")):
        while getattr(history, possible):
            step()
            assert (history.marks, history.trials) == states[history.position]
    assert history.position == len(states) - 1
