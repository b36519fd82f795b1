"""Variants in links to their base genre, other sites' files and links, and stray separators."""

import pytest
from typer.testing import CliRunner

import tapa_engine as te
from tapa_cli.main import app
from tapa_engine.board.puzzle import Marks
from tapa_engine.formats.pzprv3 import write_pzprv3
from tapa_engine.formats.reading import read
from tapa_engine.genres import GENRES
from tapa_engine.words.reader import written
from tests.boards import SMALL, example_link, problem_of

VARIANTS = [genre for genre in te.genres() if genre.base and genre.id != "tapa-balance"]
SHEET = (
    "\n".join(te.dump(te.load(SMALL), "text").splitlines()[2:]).replace("-", "").replace(" ", ";")
)
WITH_STRAY_SEPARATORS = "\n".join([*(f"{row};" for row in SHEET.splitlines()), ";" * 5])


@pytest.mark.parametrize("extra", ["", "v:/"])
@pytest.mark.parametrize("genre", VARIANTS, ids=lambda genre: genre.id)
def test_a_named_variant_wins_over_a_link_to_its_base_genre(genre, extra):
    link = f"https://puzz.link/p?{genre.base.id}/{extra}{genre.example}"
    assert te.load(link, genre.id) == te.load(example_link(genre))


def test_a_variant_that_is_only_assumed_or_is_of_another_genre_does_not():
    assert read(SMALL, GENRES, assumed="tapa-line").problem.genre.id == "tapa"
    assert te.load(SMALL, "nurikabe-line").genre == "tapa"


@pytest.mark.parametrize(
    ("text", "genre", "cause"),
    [
        (SMALL, "tapa-balance", "does not say where"),
        ("tapa/v:/3/3/j8j", "tapa", "extra rules"),
        ("https://pedros.works/paper-puzzle-player?W=6x6&G=lits", None, "Kudamono"),
        ("https://www.puzzle-tapa.com/?e=MjoxLDAwMCwwMDE=", None, "only a puzzle's number"),
        ("begin\npuzzle tapa\nsize 2\nsolution\nx -\n- -\nend", None, "a solution, but no"),
        ("pzprv3.1/aqre/2/2/b/1 /0 /0 0 /. . /. . /. . /. . /", None, "Borders variant"),
        ("Check,1,\n2,,\n,,1", "nurikabe", "row 1, column 1, “Check”"),
        ("2,,\n,,1\nCheck,1,", "nurikabe", "row 3, column 1, “Check”"),
        ("\n" * 999_999, None, "no puzzle"),
        ("x\n\n" * 300_000, None, "too many lines"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_cause(text, genre, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        te.load(text, genre)


@pytest.mark.parametrize(
    ("text", "same_as"),
    [
        ("hitori/3/2/112...", "hitori\n2 3\n1 1 2\n- - -"),
        ("hitori/3/2/112231...", "hitori\n2 3\n1 1 2\n2 3 1"),
        ("puzzle airando\nsize 2\nproblem\n1 -\n- -", "island\n1 -\n- -"),
        ("puzzle tapa, yinyang\nsize 2\nproblem\n1 -\n- -", "tapa-bw\n1 -\n- -"),
        ("puzzle sashikabe\nsize 2\nproblem\n0 -\n- -", "sashikabe\no -\n- -"),
        (',,\r\n,"1\r\n3",\r\n,,', "- - -\n- 1,3 -\n- - -"),
        ("| | | |\n| | 1<br>3 | |\n| | | |", "- - -\n- 1,3 -\n- - -"),
        ("Puzzle,12,\n2,,\n,,1", "2 - -\n- - 1"),
        ('pzprv3\ntapa\n1\n2\n1 . \ninfo:{"a":"https://a.b/penpa/#m=solve&p=abc"}', "1 -"),
    ],
    ids=lambda value: value[:20],
)
def test_it_opens_as_the_plain_form_does(text, same_as):
    assert te.load(text) == te.load(same_as)


@pytest.mark.parametrize("name", ["aqre", "heyawake", "heyablock", "lits"])
def test_the_later_pzprv3_is_written_only_for_a_wall_that_lies_loose(name):
    puzzle = te.load(example_link(GENRES.find(name)))
    rooms = "1 1 1\n1 1 1\nwalls R1C1-R1C2"
    loose = te.load(f"{name}\n2 3\n{rooms}" if name == "lits" else f"{name}\n- - -\n- - -\n{rooms}")
    for each, version in ((puzzle, "pzprv3"), (loose, "pzprv3.1")):
        assert te.dump(each, "pzprv3").split()[0] == version
        assert te.load(te.dump(each, "pzprv3")) == each


def test_sashikabes_dot_and_uso_ones_notes_are_as_pzprjs_has_them():
    problem = problem_of("sashikabe/3/3/3r")
    dot = Marks(off=problem.grid.bit(0, 1))
    assert "o3 _ ." in write_pzprv3(problem, dot)
    assert read(write_pzprv3(problem, dot), GENRES).marks == dot
    for token, spoken in (("o", "true"), ("+o", "true"), ("x", "liar")):
        problem, marks, *_ = read(
            f"pzprv3/usoone/2/2/1/0 0 /0 0 /1 . /. . /{token} . /. . /", GENRES
        )
        assert written(problem.marking.spoken(marks, problem.grid.bit(0, 0))) == spoken


def test_the_command_tells_of_stray_separators_and_gives_the_trimmed_puzzle():
    stray, clean = (
        CliRunner().invoke(app, ["solve", text]) for text in (WITH_STRAY_SEPARATORS, SHEET)
    )
    assert (stray.exit_code, clean.exit_code, clean.stderr) == (1, 0, "")
    assert te.load(stray.stderr) == te.load(SMALL)


def test_a_title_holds_nothing_that_xml_cannot():
    assert te.load(f"{SMALL}&title=a%EF%BF%BEb").title == "ab"


def test_in_tapa_islands_a_question_mark_is_one_number_for_the_ring_and_the_island():
    puzzle = te.load("tapa-islands\n? - -\n- - -")
    assert te.check(puzzle, ["..#", "###"]) == []
    assert [each.rule for each in te.check(puzzle, [".#.", "##."])][-1:] == ["island size"]
