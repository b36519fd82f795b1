"""Penpa+ links, pzprv3 files of every genre, and titles."""

import json
import re
from dataclasses import replace
from urllib.parse import quote

import pytest

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tapa_engine.board.symmetry import Symmetry
from tapa_engine.drawing.booklet import single_markup
from tapa_engine.editor.geometry import turned
from tapa_engine.formats.answers import read_answer
from tapa_engine.formats.credits import shared_query
from tapa_engine.formats.penpa.payload import pack, unpack
from tapa_engine.formats.penpa.writing import penpa_link
from tapa_engine.formats.pzprv3 import write_pzprv3
from tapa_engine.formats.reading import read
from tapa_engine.genre import Problem
from tapa_engine.genres import GENRES
from tapa_engine.words.reader import written
from tests.boards import SMALL, example_link, problem_of

NOT_SHADING = ("fobidoshi", "hakoiri", "sukoro", "stitches", "hamle", "irupu")
WITH_FILES = [genre for genre in te.genres() if genre.notation.host]
UNSIGNED = (
    "https://swaroopg92.github.io/penpa-edit/#m=solve&p=dVPBbtswDL37KwgB2UkIaq8dilyGtGuP2yEBdjCCQ"
    "LZpW60sZZI8wwjS39gH7ccmWk7SHgbZFsn3SD5TtvvVC4v8M617fsNTWnfZdGe3dN3Mayu9whU8fPoJW3EQfN371tgVc"
    "P6wyJ5icLnIvm1aUSGUqJQDb6DoparAaIRBKLXIHuHFSI0VOBlogUD7Eh5Vf05yXowwtNIjlVtDSVAjf2Oo1yIo1I1vH"
    "Zh6ch21C9W8RV+2gSP1FEfZtH6uaE2vK5CeugdY6BGMrdCSP0jfxm5QoB8Qp/RuCWv4CtKBOJemhpQZ+5O07wayv38yc"
    "NMMJ7JSsyDCt0FGrDzJoG70LiQx7IFEEaGcgdrYbprRQWKJUZP+UH3Jfzw/8zqwMcnnI9klOUsZZ1m4U7Z7Y663tSiRv"
    "eWM8XSXHFlpuk7oam+xMmx1ZPu9YKt8d+IXJEzmP4jFgxLjR+zcYXUMju67Ai0RstuAs/vQdFJywTaR6MauMCraKhz+1"
    "XqKJn0a0SpFM8MVKvT4jlRbxGv22ZvBcGa2M6SSM2GtGVy0K2mx9NLo6MZh1lZ0GAMHo8bmjL5KpdCShDlbm6JXxbX2K"
    "Uny9Mv0k9xdn3QOm3kwNHRn1P4yKG97PP0D&a=i45WMjRT0lEyNAcRFkDCyBhEmAIJYwMQYQgijJRidaJRUCwA"
)


def penpa(layer, header="square,2,2", cells="[14,1,5,1]"):
    """A 2×2 board, whose cells are 14, 15, 20 and 21, and whose corners start at 36."""
    lines = [header, "[0,0,0,0]", "", layer, "", cells]
    return "https://example.org/penpa/#m=edit&p=" + pack("\n".join(lines))


@pytest.mark.parametrize("genre", te.genres(), ids=lambda genre: genre.id)
def test_every_rule_set_goes_to_penpa_and_back(genre):
    puzzle = replace(te.load(example_link(genre)), title="Zig, zag", author="A=z & co")
    link = te.dump(puzzle, "penpa")
    for back in (te.load(link, genre.id), te.load(f"Try ({quote(link, safe=':/#&=')}).")):
        assert (back, back.title, back.author) == (puzzle, puzzle.title, puzzle.author)
    assert ("&a=" in link) == (genre.id not in NOT_SHADING)


def test_the_header_and_the_check_are_as_penpa_reads_them():
    link = te.dump(te.load("tapa/3/3/j8j"), "penpa")
    payload, check = map(unpack, re.findall("&[pa]=([^&]*)", link))
    assert payload.startswith(
        "square,3,3,38,0,1,1,152,152,24,24,0,0,0,0,Title: Tapa,Author: ,,Tapa."
    )
    assert json.loads(check) == [["16", "17", "18", "23", "25", "30", "31", "32"], *[[]] * 5]


@pytest.mark.parametrize(
    ("layer", "genre", "text"),
    [
        ('{zN:{"14":["1?",1,"4"]}}', "tapa", "1,? -\n- -"),
        ('{z1:{"200":["1",1],"203":[1,1]}}', "tapa", "1,1 -\n- -"),
        ('{zN:{"21":[" ",6,"1"],"14":[2,6,"1"]}}', "kurotto", "2 -\n- o"),
        ('{zN:{"15":["1_1",1,"2"]}}', "yajikazu", "- 1w\n- -"),
        ('{zN:{"43":[1,6,"1"]}}', "creek", "1 - -\n- - -\n- - -"),
        ('{zN:{"43":[1,7,"1"]}}', "creek", "1 - -\n- - -\n- - -"),
        ('{zN:{"43":[1,1,"1"]},zY:{"43":[8,"circle_M",2]}}', "creek", "1 - -\n- - -\n- - -"),
        ('{zN:{"14":["1  1",1,"4"]}}', "tapa", "1,1 -\n- -"),
        ('{zN:{"14":[1,6,"1"],"21":[1,6,"1"]}}', "nurikabe", "1 -\n- 1"),
        ('{zN:{"14":[2,1,"1"],"21":[1,4,"1"]},zT:[[]],z6:[[]]}', "nurikabe", "2 -\n- -"),
        ('{zY:{"14":[0,"circle_L",1]}}', "curving", "o -\n- -"),
        ('{zY:{"14":[1,"circle_L",1],"21":[0,"star",1]}}', "fobidoshi", "o -\n- x"),
        ('{zN:{"14":[1,1,"1"]},zY:{"14":[[0,1],"arrow_fouredge_B",1]}}', "yajikazu", "1s -\n- -"),
        ('{zN:{"14":["★",1,"1"],"20":["→",1,"1","U"]}}', "guidearrow", "* -\nn -"),
        ('{zE:{"44,50":3,"50,56":3}}', "aqre", "- -\n- -\n1 2\n1 2"),
        ('{zN:{"20":[1,1,"1"]},zE:{"44,50":2,"50,56":2,"43,44":2}}', "aqre", "1 -\n- -\n1 2\n1 2"),
    ],
)
def test_drawings_as_setters_make_them(layer, genre, text):
    assert te.load(penpa(layer), genre) == te.load(f"{genre}\n2 2\n{text}")


@pytest.mark.parametrize(
    ("view", "seen"),
    [
        ("0,1,1", "2e - -\n- - -"),
        ("90,1,1", "- 2s\n- -\n- -"),
        ("180,1,1", "- - -\n- - 2w"),
        ("0,-1,1", "- - 2w\n- - -"),
        ("0,1,-1", "- - -\n2e - -"),
        ("90,-1,1", "2s -\n- -\n- -"),
    ],
)
def test_a_turned_or_mirrored_board_is_the_one_that_is_seen(view, seen):
    link = penpa('{zN:{"16":["2_2",1,"2"]}}', f"square,3,2,38,{view}", "[16,1,1,5,1,1]")
    assert te.load(link, "yajikazu") == te.load(seen, "yajikazu")


@pytest.mark.parametrize("name", ["creek", "heyawake", "stitches"])
def test_points_borders_and_margins_turn_with_the_board(name):
    genre = GENRES.find(name)
    puzzle = te.load(example_link(genre))
    payload = unpack(re.search("&p=([^&]*)", te.dump(puzzle, "penpa"))[1])
    link = "#m=solve&p=" + pack(payload.replace(",38,0,1,1,", ",38,90,1,1,", 1))
    assert te.load(link, name) == turned(genre, puzzle, Marks(), Symmetry.QUARTER_TURN)[0]


def test_our_links_are_known_however_their_rules_are_reworded_but_not_if_a_setter_adds_one():
    genre = GENRES.find("tapa-bw")
    puzzle = te.load(example_link(genre))
    reworded = replace(genre)
    vars(reworded)["guide"] = genre.guide._replace(rules=("Other words.",))
    link = penpa_link(Problem(reworded, puzzle)).address
    payload = unpack(re.search("&p=([^&]*)", link)[1])
    assert (te.load(link), te.load(link).title, "&" in payload) == (puzzle, "", False)
    with pytest.raises(te.PuzzleError, match="does not name its rule set"):
        te.load("#m=solve&p=" + pack(payload.replace("Other words.", "Other words. No twos.")))


def test_a_link_that_a_release_wrote_with_no_id_still_opens():
    assert te.load(UNSIGNED) == te.load("tapa-bw/3/3/j8j")


@pytest.mark.parametrize(
    ("name", "tool", "caveat"),
    [
        ("tapa", "Surface", ""),
        ("sukoro", "Number Normal", "more than shading"),
        ("hakoiri", "Shape", "more than shading"),
        ("stitches", "Line Normal", "more than shading"),
    ],
)
def test_a_link_offers_the_tool_for_its_answer_and_says_if_it_has_no_check(name, tool, caveat):
    link = penpa_link(problem_of(example_link(GENRES.find(name))))
    assert tool in json.loads(unpack(re.search("&p=([^&]*)", link.address)[1]).split("\n")[6])
    assert (caveat in written(link.caveat), bool(link.caveat)) == (True, "&a=" not in link.address)


@pytest.mark.parametrize(
    ("link", "genre", "cause"),
    [
        (penpa("{}"), None, "does not name its rule set"),
        (penpa('{zS:{"14":1}}'), "tapa", "given shading"),
        (penpa("{zT:[[14,15]]}"), "tapa", "thermo"),
        (penpa('{zE:{"44,50":2}}'), "tapa", "room borders"),
        (penpa('{zN:{"14":["11",1,"4"]}}'), "nurikabe", "1,1. at row 1, column 1"),
        (penpa('{zN:{"14":[1,6,"1"],"21":[1,1,"1"]}}'), "nurikabe", "circle"),
        (penpa('{zY:{"14":[2,"square_LL",1]}}'), "tasquare", "given shading"),
        (penpa('{zY:{"14":[0,"triup_L",1]}}'), "nurikabe", "triangle"),
        (penpa('{zN:{"14":["6",1,"1","L"]}}'), "nurikabe", "turned"),
        (penpa("{}", header="square,2,2,38,30,1,1"), "tapa", "turned by 30 degrees"),
        (penpa("{}", "square,2,2" + "," * 19 + pack('{"url":"a.png"}')), "tapa", "background"),
        (penpa("[" * 10_000), "tapa", "nested more than"),
        (penpa('{zN:{"8":[1,1,"1"]}}'), "nurikabe", "outside the board"),
        (penpa("{}", header="hex,2,2"), "tapa", "Only square"),
        (penpa("{}", cells="[14,1,5]"), "tapa", "not a full rectangle"),
        (penpa(" " * 3_000_000), "tapa", "2 MB"),
        (penpa("{}")[:-9], "tapa", "cut short"),
        (te.dump(te.load(SMALL), "penpa"), "tapa-pata", "own answer breaks the rules of Pata"),
        ("https://tinyurl.com/2abc", "tapa", "shortened link"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_what_a_genre_cannot_hold_is_refused(link, genre, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        te.load(link, genre)


@pytest.mark.parametrize("genre", WITH_FILES, ids=lambda genre: genre.id)
def test_files_hold_the_puzzle_and_its_marks(genre):
    problem = problem_of(te.load(example_link(genre)))
    answer = read_answer(problem.marking, te.solve(problem.puzzle).answers[0])
    upper = problem.grid.stacked(problem.grid.rectangle((0, 0), (2, problem.grid.cols - 1)))
    marks = Marks(answer & ~problem.model.given.on, problem.marking.playable & ~answer)
    for each in (marks, marks.within(upper)):
        reading = read(write_pzprv3(problem, each), GENRES)
        assert reading.problem.puzzle == problem.puzzle
        assert reading.marks == (Marks() if genre.id == "golemgrad" else each)
    assert len(WITH_FILES) == 25


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("pzprv3/lits/1/8/2/0 0 0 0 1 1 1 1/. . . . . . . ./", "lits\n1 8\n1 1 1 1 2 2 2 2"),
        ("pzprv3/sashikabe/2/3/o3 . #/1 # o/", "sashikabe\n2 3\n3 - -\nn - o"),
        ("pzprv3/guidearrow/1/2/3 1/4 ./. ./", "guidearrow\n1 2\ne *"),
        ("pzprv3/yajikazu/1/2/4,- 3,0/. ./", "yajikazu\n1 2\n?e 0w"),
    ],
)
def test_files_as_puzz_link_spells_them(file, text):
    assert te.load(file) == te.load(text)


def test_a_title_and_an_author_travel_with_a_link_and_stay_text():
    puzzle = replace(te.load(SMALL), title="<b>ü & a/v/1/ 50%.", author="pzprv3/ (me)")
    back = te.load(f"See https://example.org/?{shared_query(problem_of(puzzle))}.")
    assert (back, back.title, back.author) == (puzzle, puzzle.title, puzzle.author)
    assert "&lt;b&gt;ü &amp;" in single_markup(problem_of(back))
    assert "<b>ü" not in single_markup(problem_of(back))


def test_of_several_links_the_first_opens_with_its_own_check_and_credits():
    first, second = te.load(SMALL), te.load(example_link(GENRES.find("nurikabe")))
    checked, other = te.dump(first, "penpa"), te.dump(second, "penpa")
    for link in (checked, checked.partition("&a=")[0]):
        assert te.load(f"https://blog.example/?p=12\n[1]({link}),[2]({other})") == first
    assert te.load(f"?{SMALL}\n{te.dump(second)}&title=B&author=C").byline == ""
    assert te.load(f"'?{SMALL}&title=It's%20A' {te.dump(second)}&title=B").byline == "It's A"


def test_a_penpa_link_opens_from_inside_a_redirect():
    link = quote(te.dump(te.load(SMALL), "penpa"), safe="")
    assert te.load(f"https://mail.example/url?q={link}&sa=D") == te.load(SMALL)


@pytest.mark.parametrize("link", ["tapa/3/3/j8j", "nurikabe/6/6/j2g2o4g1g2s6g"])
def test_a_pzprv3_file_with_too_small_a_height_is_refused(link):
    puzzle = te.load(link)
    header, genre, height, *rest = te.dump(puzzle, "pzprv3").splitlines()
    with pytest.raises(te.PuzzleError, match="more rows than its height"):
        te.load("\n".join([header, genre, str(int(height) - 1), *rest]))
    assert te.load("\n".join([header, genre, height, *rest, "Have fun, all!"])) == puzzle
