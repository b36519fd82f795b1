"""Format 1, which every release must open, and merging it from a backup."""

import json
from datetime import date, datetime

import pytest

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tapa_engine.formats.answers import write_answer
from tapa_engine.genres import GENRES
from tapa_engine.marking.shading import SHADE
from tapa_engine.storage import backup, results
from tapa_engine.storage.options import Options
from tapa_engine.storage.saved_games import GAMES, SavedGames
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.boards import SMALL, game_of
from tests.memory import Memory, format_1, load_draft

BOARDS = [
    ("paintarea", ".#.... ...... ..#... .#.#.# ...#.# .#####", "shaded"),
    ("usoone", ".#.#.. ...... ...#.. ...... ...... ......", "liar"),
    ("hakoiri", ".t..tc ....s. ....c. t....s .s.t.t t..scs", "R5C4 holds a triangle"),
    (
        "sukoro",
        "....21 3.32.. ....1. ...1.. 13.... ...1.1",
        "noted, R3C2 holds no 2 and R3C2 holds no 4",
    ),
    ("stitches", "...... .....s .....n ..ews. ....n. ......", "a stitch joins R2C6 and R3C6"),
    (
        "hamle",
        "...... ..#.w. ...... .e...# ...... ......",
        "blank and the 4 at R6C6 does not move up",
    ),
    (
        "irupu",
        "...... .....v .....v .....v ...... ......",
        "blank and no bar lies from R1C2 to R3C2",
    ),
    ("tapa", ".###. ...## .##.. ..... ..##.", "shaded"),
]


@pytest.mark.parametrize(("genre", "board", "spoken"), BOARDS)
def test_a_format_1_game_of_each_kind_of_marking_opens_whole(genre, board, spoken):
    store = format_1()
    (key,) = store.names(f"{GAMES}{genre}/")
    game = SavedGames(store, GENRES, pytest.fail).open(key)
    marking, history = game.problem.marking, game.history
    assert " ".join(write_answer(marking, game.with_givens(game.marks).on)) == board
    assert spoken in [
        written(marking.spoken(game.marks, marking.grid.bit(*c))) for c in marking.grid.all_cells()
    ]
    assert (len(history.trials), history.can_redo, game.seconds, game.hints) == (1, True, 75, 2)
    while history.can_undo:
        history.undo()
    assert (game.marks, history.trials) == (Marks(), [])


def test_format_1_results_options_drafts_and_pointers_open():
    store, day = format_1(), date(2026, 12, 25)
    saved_games = SavedGames(store, GENRES, pytest.fail)
    assert results.streaks(results.results(store), day) == (1, 1)
    assert Options.load(store).theme == "dark"
    assert load_draft(store, GENRES, "tapa:draft:tapa").puzzle == te.load(SMALL)
    assert saved_games.to_resume(day).key == saved_games.daily("tapa", "easy", day).key


def played(*cells, hour=1):
    store = Memory()
    saved_games = SavedGames(store, GENRES, pytest.fail)
    game = saved_games.take_up(game_of(SMALL))
    for cell in cells:
        game.tap(cell, SHADE)
    saved_games.save(game, datetime(2027, 1, 1, hour))
    return store


def merged(ours, theirs):
    finish(backup.merge(ours, GENRES, finish(backup.export(theirs, GENRES))))
    return [json.loads(ours[key])["history"] for key in sorted(ours.names(GAMES))]


def test_of_two_copies_of_a_game_the_one_that_went_further_stays():
    assert merged(played((0, 0), hour=9), played((0, 0), (0, 1))) == ["s0 s1"]
    assert merged(played((0, 0), (0, 1)), played((0, 0), hour=9)) == ["s0 s1"]


def test_copies_that_went_different_ways_are_both_kept_however_often_they_are_merged():
    ours, theirs = played((0, 0)), played((0, 1), hour=9)
    assert merged(ours, theirs) == merged(ours, theirs) == ["s0", "s1"]


def test_everything_travels_and_what_cannot_be_read_is_put_aside():
    source, target = format_1(), Memory({"tapa:options": '{"format":9}'})
    source[GAMES + "x"] = "{cut"
    finish(backup.merge(target, GENRES, finish(backup.export(source, GENRES))))
    assert target == format_1() | {GAMES + "x~": "{cut", "tapa:options~": '{"format":9}'}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("tapa backup", "shopping", "not a backup"),
        ('{"format":1,', '{"format":2,', "newer version"),
        ("tapa:options", "other:options", "does not hold"),
        ("stitches/", "knitting/", None),
    ],
)
def test_a_bad_backup_changes_nothing(old, new, cause):
    store = played((0, 0))
    before = dict(store)
    with pytest.raises(te.PuzzleError, match=cause):
        finish(
            backup.merge(store, GENRES, finish(backup.export(format_1(), GENRES)).replace(old, new))
        )
    assert store == before


@pytest.mark.parametrize("simultaneous", [False, True])
def test_two_tabs_on_one_game_end_with_the_moves_of_both(simultaneous):
    store, now = played(), datetime(2027, 1, 2)
    saved_games = SavedGames(store, GENRES, pytest.fail)
    first, second = (saved_games.open(GAMES + SMALL) for _ in range(2))
    before = dict(store)
    first.tap((0, 0), SHADE)
    saved_games.save(first, now)
    if simultaneous:
        store.update(before)
    second.tap((0, 1), SHADE)
    saved_games.save(second, now)
    for game in (first, second):
        saved_games.save(game, now)
    assert first.marks == second.marks == Marks(first.puzzle.grid.mask([(0, 0), (0, 1)]))


def test_an_import_says_what_it_did_and_applies_the_options():
    ours = played((0, 1)) | {"tapa:options": '{"format":1,"theme":"light"}'}
    ours = Memory(ours | {"tapa:draft:tapa": '{"format":1,"puzzle":"- -"}'})
    text = finish(backup.export(format_1(), GENRES))
    report = written(finish(backup.merge(ours, GENRES, text)))
    for said in (
        "added 7 games",
        "both versions of 1 game",
        "both versions of 1 draft",
        "added 1 result",
    ):
        assert said in report
    assert Options.load(ours).theme == "dark"
    assert written(finish(backup.merge(ours, GENRES, text))) == "The backup holds nothing new."


@pytest.mark.parametrize(
    ("old", "new", "cause"), [("2026-12-25", "0001-01-01", "dated"), (":75", ":-75", "negative")]
)
def test_an_impossible_result_is_refused_and_one_that_is_stored_is_passed_over(old, new, cause):
    store = format_1()
    (key,) = store.names(results.RESULTS)
    store[key] = store[key].replace(old, new)
    text = json.dumps({"format": 1, "kind": backup.KIND, "records": store, "unreadable": {}})
    with pytest.raises(te.PuzzleError, match=cause):
        finish(backup.merge(Memory(), GENRES, text))
    assert results.streaks(results.results(store), date(2026, 12, 25)) == (0, 0)
