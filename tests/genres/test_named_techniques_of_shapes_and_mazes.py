"""One small position for each technique, with just what it decides there."""

from dataclasses import replace

import pytest

import tapa_engine as te
from tapa_engine.board.naming import cell_name
from tapa_engine.board.rooms import as_rooms
from tapa_engine.genres import GENRES
from tapa_engine.genres.lits import rooms
from tapa_engine.genres.lits.depths import RoomDepths
from tapa_engine.rules.protocol import EVERYTHING
from tests.genres.positions import assert_decides, step_at

EXAMPLES = """
nurikabe 6/6/j2g2o4g1g2s6g ....../....#./##..../.#..../#...../......
  Corner cell: R1C2 /
nurikabe 6/6/h1h2p3i3i4q ##.#../x##.#./x...../....../....x#/...###
  One clue in reach: / R4C1
nurikabe 6/6/j2g2o4g1g2s6g .##.../....#./##..../.#..../#...../......
  Reach the square: / R6C2 R6C3 R6C4
nurikabe 6/6/v2g2p1i9h .....#/.....#/..x#../.#x..#/....#./....##
  Spoken for: R1C5 /
nurikabe 6/6/j2g2o4g1g2s6g ###x.#/.x####/##x#../.#.#../###.../.xxx..
  Island shapes: R5C5 R5C6 / R3C6 R4C5 R4C6
nurikabe 6/6/j2g2o4g1g2s6g ....../....../....../....../....../......
  Ways to grow: / R3C3
nurikabe 6/6/h2h2n1g2g2p7l #x.#x./######/x#.#../.##..#/##x.../.xx...
  Whose island?: R5C4 R5C5 R6C1 / R6C4 R6C5 R6C6
nurikabe 6/6/v2g2p1i9h ..####/.xx#x#/.#x#.#/.#x.##/.#..#./....##
  Island for a square: R6C1 /
kurotto 6/6/k34h7g4j5h5j4g5h24k ....#./....../....../....../....../.#....
  Needed for the total: R1C4 /
kurotto 6/6/k34h7g4j5h5j4g5h24k ...##./....../....../....../....../.###..
  Share the total: R2C5 / R1C3
kurotto 6/6/g1k1g6l5334l5g1k0g #.x.../x...../..x.../....../#...../...x.x
  Mind the neighbours: R2C5 R2C6 /
kurotto 6/6/h88g22o71j7.3m.1g2 ....#./...#x#/...#../....../....../......
  Ways to grow: R4C4 /
canal 6/6/g5s5g23g3s7g ....../....../....../....#./....#./...#..
  Arm lengths: R3C3 / R4C4
sashikabe 6/6/v5ti.kis x#xxx./x###../.xx#.#/####x./.x.#.#/x###..
  Each L in turn: R1C6 R2C6 R3C5 / R2C5
lits 6/6/oti4h932jtsg ..####/..x.xx/###.xx/#xx.##/.##.x#/.x..x.
  Each piece in turn: R4C4 / R6C6
lits 6/6/oti4h932jtsg ...###/..x.x./.##.xx/#xx.##/....x#/......
  Two at once: R1C3 / R2C6
tasquare 6/6/h2g2h1n2h3n1k11 ....../...x.x/x.x.../....xx/x.xx.#/..x#..
  Each set of squares: R1C4 /
nurimisaki 6/6/l3g.g3p3j.o #...##/.....#/....../....../....../......
  No room to turn: R1C2 /
nurimisaki 6/6/i2s4g.j4i3h2j ##...#/xxx#.#/x#xxx./x.#x##/.#xx.#/#.x###
  Way through the square: / R1C5
nurimisaki 6/6/l3g.g3p3j.o ######/.....#/....../....../....../......
  Cape directions: R3C4 R4C3 /
nurimisaki 6/6/.h.g3g.zg6j6g ..#.x./...#x#/....x#/...#x#/xxxxx./...#.#
  Ways through: R4C2 / R4C1
nurimisaki 6/6/l3j2o2h2g.o ##..../.xx#../#...../....../.#..../......
  Two routes: R4C3 /
nurimisaki 6/6/j3l.h.t.g3g.h .....#/....../....../....../....../#.....
  Paths out: R6C6 /
nurimaze 6/6/ifjuveeu7rmv52k4464d1354 ..xx##/....#x/....#x/.....x/....../....x.
  Room makes a pool: / R2C4 R3C2 R3C3 R3C4
nurimaze 6/6/pvrsuvrfnnul392g3c354715 .x..../.#..../....../....../x....x/.....#
  Room closes a loop: R3C5 R4C4 R4C5 R4C6 /
nurimaze 6/6/ifjuveeu7rmv52k4464d1354 #.xx##/###x#x/#xxx#x/..#..x/....../....x.
  Room misleads the route: R5C1 R6C1 R6C2 /
nurimaze 6/6/pvrsuvrfnnul392g3c354715 .x...x/.#...x/..xx#x/...###/x....x/.....#
  Room cuts the maze: / R5C3 R6C3
nurimaze 6/6/vuvvru7pj1mtm14c3a2 x#..../x#x.../x#x.../....../x#...#/xxx#x.
  Room on every route: / R3C4 R4C4 R5C3 R5C4
nurimaze 6/6/pvrsuvrfnnul392g3c354715 .x...x/.#...x/..xx#x/...###/x.x..x/..x..#
  Follow the route: / R1C3 R1C4 R1C5 R2C3
nurimaze 6/6/vlruj3avftjv82a4393d4717 ....../...xx./....x./....xx/x...../xx.x..
  Second link: R4C4 R5C2 R5C3 R5C4 /
guidearrow 6/6/64gceyckd .....x/.x.x#x/....xx/...x#./...#x#/..xx.x
  Break the square: / R3C3
oasis 6/6/h22k4h4l3h4l1l #x..../xx#.../.#x.../x...../x#x.../xxx...
  Bottleneck: / R3C4
oasis 6/6/h3i3j2h3n3i6g2j2g ....../...x../....x#/....x./....#./...x.x
  Ways on: R3C4 /
oasis 6/6/m2l2g22g2l1m1g ....x./x...../x#..../x.#x../...#x./.x.x..
  Walks to a circle: R5C1 R6C3 / R5C2
sukoro 6/6/d2a3a3g1d1b13g1a1 232x.1/.4.23x/23xx.x/x2x.x./...?.?/x.x.x.
  Which neighbours?: R5C3 / R6C2
golemgrad 6/6/m0h0903m0l0k50 xxxxxx/..#x../..###./#xx.x./####.#/xxxx..
  Follow the snakes: / R2C1
""".strip().splitlines()


@pytest.mark.parametrize(
    ("position", "expected"), list(zip(EXAMPLES[::2], EXAMPLES[1::2], strict=True))
)
def test_a_technique_decides_just_these_cells(position, expected):
    assert_decides(position, *expected.strip().split(":"))


def test_sukoro_says_and_shows_why_a_cell_with_no_number_has_its_count():
    steps = te.explain(te.load("sukoro/6/6/d2a3a3g1d1b13g1a1"))
    step = next(step for step in steps if "can be no more than" in step.text)
    assert step.text.startswith("The filled cell at")
    assert any(f"at {cell_name(cell)} is beside it" in step.text for cell in step.basis)


def test_following_the_snakes_lights_only_the_marks_that_it_needs():
    position = next(line for line in EXAMPLES if line.startswith("golemgrad"))
    assert len(step_at(position, "Follow the snakes").basis) == 3


def test_a_double_lits_of_one_room_has_no_answer():
    assert te.solve(GENRES.find("lits-double").blank(10, 10)).status == "none"


@pytest.mark.parametrize("link", ["lits/6/6/oti4h932jtsg", "lits-double/6/6/0uho11a2i6s0"])
def test_a_lits_room_has_the_same_steps_when_it_is_worked_out_at_the_top(link, monkeypatch):
    in_place = te.explain(te.load(link))
    monkeypatch.setattr(rooms, "SHORT_INTEGER", 0)
    assert te.explain(te.load(link)) == in_place


def test_a_piece_lies_within_four_cells_of_another_room():
    board = GENRES.find("lits").blank(10, 10)
    grid = board.grid
    puzzle = replace(board, rooms=as_rooms(grid, [grid.row(0), grid.cells ^ grid.row(0)]))
    (found,) = RoomDepths(puzzle).deduce(0, 0, EVERYTHING)
    assert found.clear == grid.rectangle((5, 0), (9, 9))
