"""Walls that lie inside a room."""

import pytest

import tapa_engine as te
from tapa_engine.drawing.svg import board_svg
from tapa_engine.marking.shading import DOT
from tapa_engine.play import advice
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.boards import editor_of, game_of, problem_of

ONE_ROOM = "2 4\n- - - -\n- - - -\n1 1 1 1\n1 1 1 1\n"


@pytest.mark.parametrize(
    ("text", "walls", "board", "rule"),
    [
        (f"heyawake\n{ONE_ROOM}", "R1C1-R1C2 R1C3-R1C4", ".... #...", "two borders"),
        (f"heyablock\n{ONE_ROOM}", "R1C1-R1C2", "##.. ....", "blocks apart"),
        ("lits\n2 4\n1 1 1 1\n1 1 1 1\n", "R1C2-R1C3", "#### ....", "tetromino"),
        (f"aqre\n{ONE_ROOM}", "R1C2-R1C3", "###. ..#.", None),
    ],
)
def test_a_loose_wall_counts_where_the_rules_speak_of_borders(text, walls, board, rule):
    plain, walled = te.load(text), te.load(f"{text}walls {walls}")
    assert te.check(plain, board.split()) == []
    assert {violation.rule for violation in te.check(walled, board.split())} == {rule} - {None}
    assert len({plain, walled}) == 2
    assert te.load(te.dump(walled)) == te.load(te.dump(walled, "text")) == walled
    assert (
        'class="borders"' in board_svg(problem_of(walled)),
        "borders" in board_svg(problem_of(plain)),
    ) == (True, False)


def test_a_hint_rests_on_loose_walls():
    game = game_of(f"heyawake\n{ONE_ROOM}walls R1C1-R1C2 R1C2-R1C3")
    game.drag([(0.5, 0.5), (0.5, 1.5)], DOT)
    argument = finish(advice.hint(game))
    assert written(argument.technique.name) == "Two borders"
    assert game.problem.grid.cells_of(argument.decided.on) == ((0, 2),)


@pytest.mark.parametrize("wall", ["R1C1-R1C3", "R1C4-R1C5", "R1C1"])
def test_a_wall_that_parts_no_two_neighbours_is_refused(wall):
    with pytest.raises(te.PuzzleError, match=f"{wall}. is not a wall"):
        te.load(f"heyawake\n{ONE_ROOM}walls {wall}")


def test_the_editor_draws_keeps_and_removes_them():
    editor = editor_of(te.load(f"heyawake\n{ONE_ROOM}"))
    editor.toggle_wall((0, 0), "right")
    editor.draw_room([(0, 3), (1, 3)])
    editor.resize(3, 4)
    assert te.dump(editor.puzzle, "text").endswith("1 1 1 2\n3 3 3 3\nwalls R1C1-R1C2\n")
    editor.toggle_wall((1, 1), "left")
    assert (len(editor.puzzle.rooms), any(editor.puzzle.loose_walls)) == (4, False)
    editor.toggle_wall((0, 1), "left")
    assert te.dump(editor.puzzle, "text").endswith("walls R2C1-R2C2\n")


def test_a_question_mark_in_uso_one_never_lies():
    puzzle = te.load("usoone\n1 3\n? 0 -\n1 1 1")
    assert te.solve(puzzle).answers == (("..#",),)
    assert te.load(te.dump(puzzle)) == puzzle
    with pytest.raises(te.PuzzleError, match="cannot have a liar"):
        te.load("usoone\n1 2\n? -\n1 1")
