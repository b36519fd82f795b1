import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tapa_engine as te
from tapa_engine.formats.pzprv3 import write_pzprv3
from tapa_engine.formats.reading import read
from tapa_engine.genres import GENRES
from tapa_engine.storage import backup
from tapa_engine.tasks import finish
from tapa_web.files import text_of_file
from tests.boards import marks_of, tapas
from tests.memory import format_1

CLEAN = "tapa\n4 5\n2 - - - -\n- - 1,4 - -\n- - - - -\n- ? - - 1\n"
PUZZLE = te.load(CLEAN)
GRID = CLEAN.removeprefix("tapa\n4 5\n")
CELLS = [["" if token == "-" else token for token in line.split()] for line in GRID.splitlines()]
FILE = "pzprv3\ntapa\n4\n5\n2 # . . . \n+ # 1,4 . . \n. . . . . \n. - . . 1 \n"


def exported(delimiter, rows=CELLS):
    lines = (delimiter.join(f'"{c}"' if delimiter in c else c for c in row) for row in rows)
    return "\r\n".join(lines) + "\r\n"


def test_grid_text_is_written_with_its_genre_and_size():
    assert PUZZLE.clues == (((0, 0), (2,)), ((1, 2), (1, 4)), ((3, 1), (None,)), ((3, 4), (1,)))
    assert te.dump(PUZZLE, "text") == CLEAN


@given(tapas(36), st.sampled_from(["text", "pzprv3"]))
def test_every_form_goes_there_and_back(puzzle, form):
    assert te.load(te.dump(puzzle, form)) == puzzle


TYPED = {
    "no header": GRID,
    "title and footer": f"Sunday's Tapa, no. 12\n\n{CLEAN}\nSet by me\n",
    "title, no size": f"A small one\n{GRID}",
    "capitals": CLEAN.upper(),
    "size with a cross": CLEAN.replace("4 5", "4×5"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "Unicode line ends": CLEAN.replace("\n", "\u2028"),
    "doubled line ends": CLEAN.replace("\n", "\r\r\n"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "ideographic spaces": CLEAN.replace(" ", "\u3000").replace("2", "\uff12"),
    "dashes": CLEAN.replace("-", "–", 3).replace("-", "\u2014", 3).replace("-", "−", 3),
    "indented with tabs": "".join(f"\t{line}\n" for line in CLEAN.splitlines()),
    "code fence": f"```\n{CLEAN}```",
    "quoted reply": "".join(f"> {line}\n" for line in CLEAN.splitlines()),
    "brackets": f"({GRID.strip()})",
    "full stop": GRID.strip() + ".",
    "short footer": GRID + "by Al",
    "run together": CLEAN.replace("1,4", "41"),
    "comma and space": CLEAN.replace("1,4", "4, 1"),
    "tabs": exported("\t"),
    "commas": exported(","),
    "semicolons": "sep=;\n" + exported(";"),
    "decimal points": exported("\t").replace("1,4", "1.4").replace("2", "2.0"),
    "sheet with a title": exported(",", [["My puzzle", "", "", "", ""], *CELLS]),
    "sheet with a size and margins": exported(
        ";", [["4", "5", "", "", "", ""], *([*row, ""] for row in CELLS), [""] * 6]
    ),
    "dashes in a sheet": GRID.replace(" ", ";").replace("\n", ";\n") + ";;;;;\n",
    "Markdown table": "".join(f"| {' | '.join(row)} |\n" for row in CELLS).replace(
        "\n", "\n|---|---|---|---|---|\n", 1
    ),
    "pzprv3": FILE,
    "pzprv3 on one line": FILE.replace("\n", "/"),
    "pzprv3 with extras": FILE.replace("v3", "v3.1") + '0 0 0 0 \ninfo:{"author":"a/b"}\n',
}


@pytest.mark.parametrize("text", TYPED.values(), ids=TYPED)
def test_text_as_people_save_it(text):
    assert te.load(text) == PUZZLE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_editors_encode_them(encoding):
    for short in ("– – 3\n– – –\n", "·1··\n····\n", "8×8\n1\t.\t2"):
        assert text_of_file(short.encode(encoding)) == short
    assert te.load(text_of_file(f"Café\n{CLEAN.replace('-', '–')}".encode(encoding))) == PUZZLE


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_byte_order_mark_is_the_same_puzzle_or_refused(encoding):
    assert te.load(text_of_file(CLEAN.encode(encoding))) == PUZZLE
    with pytest.raises(te.PuzzleError):
        te.load(text_of_file("– – 3\n– – –\n– – –\n".encode(encoding)))


def test_two_clues_in_the_first_row_of_a_sheet_are_not_a_size():
    assert te.load("3\t\t\t2\n\t\t\t\n\t4\t\t\n\t\t\t\n") == te.load("tapa/4/4/3h2k4l")


def test_a_pzprv3_file_keeps_its_marks():
    problem, marks, *_ = read(FILE, GENRES)
    assert marks == marks_of(problem.puzzle, ".#... x#... ..... .....")
    assert write_pzprv3(problem, marks) == FILE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("- ? -", "- ?"), "Row 4 has 4 cells, not 5"),
        (CLEAN.replace("- - - - -\n", ""), "3 rows, but its size line says 4"),
        (GRID.replace("2", "q"), "row 1, column 1, “q” is not"),
        (GRID.replace("2", "two"), "row 1, column 1, “two” is not"),
        (GRID.replace("1,4", "90"), "row 2, column 3"),
        (GRID.replace("1,4", "1,0"), "row 2, column 3"),
        (exported(",", [["Title", "", "", "", ""], [""] * 5, *CELLS]), "Put the size"),
        (CLEAN.replace("4 5", "400 5"), "size limit"),
        (f"nurikabe\n{GRID}", "not a clue of Nurikabe"),
        (f"{GRID}\n{GRID}", "Line 5 is empty"),
        (FILE[:-12], "incomplete"),
        (FILE.replace("#", "%", 1), "row 1, column 2"),
        (FILE.replace("tapa", "masyu"), "masyu"),
    ],
    ids=lambda value: value[-20:],
)
def test_bad_text_names_the_cause_and_the_place(text, cause):
    with pytest.raises(te.PuzzleError, match=cause):
        te.load(text)


@given(
    st.sampled_from([*TYPED.values(), te.dump(PUZZLE, "link")]),
    st.lists(
        st.tuples(st.integers(0, 99), st.integers(0, 9), st.text('09?-.,;/\t\n |"a', max_size=3))
    ),
)
@settings(max_examples=600)
def test_damaged_text_gives_a_puzzle_or_a_puzzle_error(text, edits):
    for place, cut, inserted in edits:
        text = text[:place] + inserted + text[place + cut :]
    try:
        puzzle = te.load(text)
    except te.PuzzleError:
        return
    assert te.load(te.dump(puzzle, "link")) == puzzle


def test_a_backup_is_not_taken_for_one_of_its_games():
    with pytest.raises(te.PuzzleError, match="Import it"):
        te.load(finish(backup.export(format_1(), GENRES)))
