"""What taps and drags do where the answer is more than shading."""

import pytest

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tapa_engine.explain.faults import clue_states
from tapa_engine.formats.answers import write_answer
from tapa_engine.genres import GENRES
from tapa_engine.play import advice
from tapa_engine.storage.game_record import read_game, write_game
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.boards import example_link, game_of


class Board:
    def __init__(self, text):
        self.game = game_of(text)
        self.tools = {written(tool.label): tool for tool in self.game.problem.marking.tools}

    def drag(self, label, *cells):
        self.game.drag([(row + 0.5, col + 0.5) for row, col in cells], self.tools[label])
        game = self.game
        return " ".join(write_answer(game.problem.marking, game.with_givens(game.marks).on))

    def spoken(self, row, col):
        game = self.game
        return written(game.problem.marking.spoken(game.marks, game.puzzle.grid.bit(row, col)))


def test_a_palette_places_replaces_and_rubs_out():
    board = Board("hakoiri\n1 4\nc - - -\n1 1 1 1")
    assert board.drag("Square", (0, 0), (0, 2)) == "css."
    assert board.drag("Triangle", (0, 2)) == "cst."
    assert board.game.solved
    assert board.drag("Note", (0, 3)) == "cst."
    assert (board.game.solved, board.spoken(0, 3)) == (False, "noted")
    assert board.drag("Empty", (0, 2), (0, 3)) == "cs.."
    assert board.drag("Square", (0, 1)) == "c..."


def test_sukoro_needs_the_right_digits_and_not_only_the_right_cells():
    board = Board("sukoro\n1 3\n1 - 1")
    assert board.drag("3", (0, 1)) == "131"
    assert not board.game.solved
    assert "A 3 at R1C2" in written(advice.check(board.game).text)
    board.drag("2", (0, 1))
    assert board.game.solved


def test_a_stitch_is_tapped_or_dragged_and_can_be_crossed_out():
    board = Board("stitches\n2 2\n- -\n- -\n1 2\n1 2")
    assert board.drag("Stitch", (0, 0), (0, 1)) == "ew .."
    assert board.drag("Stitch", (0, 0.4)) == ".. .."
    assert board.game.marks == Marks()
    assert board.drag("Stitch", (0, 0), (1, 0)) == ".. .."
    assert board.drag("Stitch", (1, 0.6)) == ".. ew"
    assert board.drag("Cross", (1, 1), (1, 0)) == ".. .."
    assert "no stitch joins R2C1 and R2C2" in board.spoken(1, 0)
    board.drag("Stitch", (0, 0))
    assert board.spoken(0, 0) == "noted"


def test_a_piece_snaps_to_its_distance_and_a_tap_goes_through_its_moves():
    board = Board("hamle\n3 3\n2 - -\n- - -\n- - -")
    assert board.drag("Move", (0, 0), (0.2, 1)) == "e.# ... ..."
    assert board.drag("Move", (0, 0), (5, 0)) == "s.. ... #.."
    assert board.drag("Move", (0, 0), (-1, 0)) == "s.. ... #.."
    assert [board.drag("Move", (0, 0))[0] for _ in range(3)] == ["e", ".", "s"]
    assert board.drag("Move", (2, 0)) == "... ... ..."


def test_a_piece_may_land_where_another_began():
    assert te.solve(te.load("hamle\n1 3\n2 - 2")).answers == (("E.W",),)


def test_a_bar_is_dragged_out_replaces_its_rivals_and_is_tapped_away():
    board = Board("irupu\n3 4\n- o - -\n- - - -\n- - - o")
    assert board.drag("Bar", (0, 0), (0, 2)) == "hhh. .... ...."
    assert board.drag("Bar", (0, 1), (1, 1)) == ".v.. .v.. .v.."
    assert board.drag("Bar", (2, 3), (2, 1)) == ".... .... .hhh"
    assert board.drag("Bar", (1, 0), (1, 2)) == ".... .... .hhh"
    assert board.drag("Bar", (0, 2), (0, 4)) == ".... .... .hhh"
    assert board.drag("Bar", (2, 2)) == ".... .... ...."
    assert board.game.marks == Marks()


def test_a_tap_marks_a_whole_room():
    assert Board("paintarea\n2 2\n- -\n- -\n1 1\n1 2").drag("Shade", (0, 1)) == "## #."


def test_a_liar_note_is_saved_and_means_nothing_to_the_rules():
    board = Board("usoone\n1 3\n- 0 1\n1 1 1")
    board.drag("Shade", (0, 1))
    assert (board.spoken(0, 1), board.spoken(0, 2)) == ("liar", "")
    assert read_game(write_game(board.game), GENRES).marks == board.game.marks
    assert not isinstance(finish(advice.hint(board.game)), advice.Mistake)


@pytest.mark.parametrize("genre", te.genres(), ids=lambda genre: genre.id)
def test_hints_alone_win_and_the_game_is_saved_whole(genre):
    game = game_of(example_link(genre))
    while not game.solved:
        assert not advice.check(game).broken
        step = finish(advice.hint(game))
        assert written(step.technique.name) != "Reveal"
        advice.apply(game, step)
    saved = read_game(write_game(game), GENRES)
    assert saved.solved
    assert not clue_states(game.model, game.with_givens(game.marks))[1]
    while saved.history.can_undo:
        saved.history.undo()
    assert saved.marks == Marks()
