"""Damaged input of every kind gives a PuzzleError or works. `--seeds 5000` makes a long run."""

import json
import random
import re
from contextlib import suppress
from datetime import date

import pytest

import tapa_engine as te
from tapa_engine.drawing.svg import board_svg
from tapa_engine.formats.penpa.payload import pack, unpack
from tapa_engine.genres import GENRES
from tapa_engine.play import advice
from tapa_engine.storage import backup, results
from tapa_engine.storage.game_record import read_game
from tapa_engine.storage.options import Options
from tapa_engine.storage.saved_games import GAMES, SavedGames
from tapa_engine.tasks import finish
from tapa_web.files import text_of_file
from tests.boards import SMALL, example_link, game_of, problem_of
from tests.memory import Memory, format_1, load_draft, unfinished

PIECES = [
    *'0123456789abcdefghnoswxz.-+=@%*$/?#,; \t\n"[]{}:',
    *("", "", "00", "99999", "-1", "1e9", "9" * 5000, "\0", "²", "٣", "İ", "\ud800", "v:/", "null"),
]
VALUES = [None, True, -1, 0, 2, 10**30, 1.5, "", "x", "+", "-s1", "s99999", [], [1], ["d0"], {}]


def damaged(text, chance):
    for _ in range(chance.choice((1, 1, 2, 5))):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice((0, 1, 1, 3, len(text)))
        text = text[:start] + chance.choice([*PIECES, text[start:end] * 2]) + text[end:]
    return text


def damaged_record(text, chance):
    record = json.loads(text)
    name = chance.choice(list(record))
    if chance.random() < 0.3:
        return damaged(text, chance)
    in_text = isinstance(record[name], str) and chance.random() < 0.5
    value = damaged(record[name], chance) if in_text else chance.choice(VALUES)
    return json.dumps(record | {name: value})


@pytest.mark.parametrize("genre", te.genres(), ids=lambda genre: genre.id)
def test_links_text_files_and_answers(genre, seeds):
    example, chance = te.load(example_link(genre)), random.Random(genre.id)
    forms = [
        te.dump(example, form)
        for form in ("link", "text", "penpa", "pzprv3")[: 3 + bool(genre.notation.host)]
    ]
    (answer,) = te.solve(example).answers
    refused = 0
    for _ in range(3 * seeds):
        text = damaged(chance.choice(forms), chance)
        if chance.random() < 0.3:  # Damage to the packing seldom gets past the inflater.
            drawing = damaged(unpack(re.search("&p=([^&]*)", forms[2])[1]), chance)
            text = "#m=solve&p=" + pack(drawing.encode(errors="replace").decode())
        try:
            puzzle = te.load(
                chance.choice((text, text_of_file(text.encode(errors="replace")))), genre.id
            )
        except te.PuzzleError:
            refused += 1
            continue
        assert te.load(te.dump(puzzle)) == te.load(te.dump(puzzle, "text")) == puzzle, text
        board_svg(problem_of(puzzle))
        advice.check(game_of(puzzle))
        assert not any(te.check(puzzle, found) for found in te.solve(puzzle, 0.02).answers), text
    assert refused
    signs = "." + genre.marking.signs
    for _ in range(seeds):
        rows = [
            "".join(s if chance.random() < 0.9 else chance.choice(signs) for s in r) for r in answer
        ]
        assert bool(te.check(example, rows)) == (tuple(rows) != answer)
        with suppress(te.PuzzleError):
            te.check(example, damaged(" ".join(answer), chance))


def test_saved_games(seeds):
    chance, opened = random.Random(1), 0
    saves = [text for key, text in format_1().items() if key.startswith(GAMES)]
    for _ in range(20 * seeds):
        try:
            game = read_game(damaged_record(chance.choice(saves), chance), GENRES)
        except te.PuzzleError:
            continue
        opened += 1
        results.clock(game.seconds)
        for step in (game.history.undo, game.history.redo):
            for _ in game.history.changes:
                step()
                board_svg(game.problem, game.marks)
    assert opened


def test_backups_and_the_records_in_them(seeds):
    chance = random.Random(2)
    whole = finish(backup.export(format_1(), GENRES))
    for _ in range(4 * seeds):
        store, source = Memory(), format_1()
        key = chance.choice(list(source))
        source[key] = damaged_record(source[key], chance)
        exported = finish(backup.export(source, GENRES))
        try:
            finish(
                backup.merge(
                    store, GENRES, chance.choice((damaged_record(whole, chance), exported))
                )
            )
        except te.PuzzleError:
            assert not store
        Options.load(store)
        results.times(results.results(store))
        results.streaks(results.results(store), date(2027, 1, 1))
        saved_games = SavedGames(store, GENRES, lambda _: None)
        list(map(saved_games.open, unfinished(saved_games)))
        with suppress(te.PuzzleError):
            load_draft(store, GENRES, "tapa:draft:tapa")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("tapa/101/5/z", "100×100"),
        ("lits/99999999/99999999/0", "100×100"),
        ("creek\n5 101\n- -", "100×100"),
        ("pzprv3/tapa/500/500/.", "100×100"),
        ("- " * 101, "100×100"),
        ("1\n" * 400_000, "100×100"),
        (SMALL + " " * 1_000_000, "1 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_past_a_limit_the_refusal_names_it(text, limit):
    with pytest.raises(te.PuzzleError, match=limit):
        te.load(text)
