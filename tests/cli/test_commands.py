import json
import subprocess
import sys
from xml.etree import ElementTree

import psutil
import pytest

import tapa_engine as te
from tapa_engine.play.books import Entry
from tapa_engine.play.set_links import packed, write_set
from tests.boards import HARD, SMALL, SMALL_ANSWER

pytestmark = pytest.mark.slow


def tapa(*arguments, stdin="", code=0):
    done = subprocess.run(
        [sys.executable, "-m", "tapa_cli", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == code, done.stderr
    assert "Traceback" not in done.stderr
    return done


def test_solve_reads_a_link_a_file_or_standard_input(tmp_path):
    text = te.dump(te.load(SMALL), "text")
    (tmp_path / "p.txt").write_text(text, encoding="utf-16")
    for source in (SMALL, tmp_path / "p.txt", "-"):
        reply = json.loads(tapa("solve", source, "--json", stdin=text).stdout)
        assert reply == {"status": "unique", "answers": [list(SMALL_ANSWER)]}


def test_solve_draws_a_readable_board():
    lines = tapa("solve", SMALL).stdout.splitlines()
    assert lines[1] == "│████████████ 3 │"
    assert lines[-1] == "One answer."


@pytest.mark.parametrize(
    ("arguments", "code", "said"),
    [
        (["solve", "tapa/2/2/1i"], 1, "Several answers"),
        (["solve", "tapa/2/2/0i"], 1, "No answer"),
        (["solve", SMALL, "--timeout", "0"], 3, "Timed out"),
        (["check", SMALL, "/".join(SMALL_ANSWER)], 0, "Solved"),
        (["check", "tapa/2/2/j", "##/##"], 1, "pool"),
    ],
)
def test_verdicts_have_exit_codes(arguments, code, said):
    assert said in tapa(*arguments, code=code).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", SMALL[:-3]], "incomplete"),
        (["solve", "missing.txt"], "no file missing.txt"),
        (["solve", "puzzles/missing"], "no file"),
        (["convert", f"{SMALL}\n{HARD}"], "2 links"),
        (["render", SMALL, "-o", "board.gif"], "not .gif"),
        (["solve", "my puzzle (2).txt"], "no file"),
        (["solve", SMALL, "-g", "tapas bar"], "not supported"),
        (["render", f"{SMALL}\nslither/2/2/j\n{HARD}"], "Line 2: "),
        (["analyse", SMALL, "--suggest", "R1C1", "--finish", "easy"], "not both"),
        (["convert", "."], "cannot be read"),
        (["check", SMALL], "no answer to check"),
        (["generate", "--size", "big"], "not a size"),
        (["generate", "--size", "3", "-n", "2", "-j", "2"], "sides from 5"),
        (["daily", "soon"], "not a date"),
    ],
)
def test_bad_input_is_reported_on_stderr(arguments, cause):
    done = tapa(*arguments, code=2)
    assert cause in done.stderr
    assert done.stdout == ""


def test_check_takes_the_marks_of_a_pzprv3_file():
    done = tapa("check", "-", "--json", stdin="pzprv3/tapa/1/3/# . # /", code=1)
    assert json.loads(done.stdout)["violations"][0]["rule"] == "connected"


def test_check_takes_an_answer_with_spaced_cells_or_in_a_file_of_the_same_puzzle():
    tapa("check", SMALL, "-", stdin="\n".join(map(" ".join, SMALL_ANSWER)))
    tapa("check", "tapa/3/1/1h", "-", stdin="pzprv3/tapa/1/3/1 # . /")
    assert "another puzzle" in tapa("check", SMALL, "pzprv3/tapa/1/3/1 # . /", code=2).stderr


def test_a_sign_that_the_output_cannot_encode_is_no_verdict(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "Avoid 2?2" in tapa("explain", "tapa/7/6/2nabg9w8o0h").stdout


def test_explain_lists_the_steps():
    steps = te.explain(te.load(HARD))
    printed = tapa("explain", HARD).stdout
    assert all(step.text in printed for step in steps)
    reply = json.loads(tapa("explain", HARD, "--json").stdout)
    assert reply["grade"] == "hard"
    assert [step["technique"] for step in reply["steps"]] == [step.technique for step in steps]


def test_generate_gives_the_same_puzzles_for_any_number_of_jobs():
    order = ["generate", "--size", "6x7", "-d", "medium", "--seed", 4, "--count", 5]
    alone, together = tapa(*order), tapa(*order, "--jobs", 3)
    expected = [te.dump(te.generate("tapa", 6, 7, "medium", seed), "link") for seed in range(4, 9)]
    assert alone.stdout.split() == together.stdout.split() == expected
    assert "100%" in together.stderr


def test_generate_takes_a_style_and_a_technique():
    order = "generate", "-s", 8, "-d", "hard", "--seed", 1, "--json"
    made = json.loads(tapa(*order, "--style", "nothing above 4", "--technique", "bridge").stdout)
    assert made["style"] == "nothing above 4"
    assert "Bridge" in {step.technique for step in te.explain(te.load(made["puzzle"]))}
    assert "no single numbers" in tapa("genres", "--styles").stdout


def test_daily_and_genres():
    assert te.load(tapa("daily", "2027-01-02").stdout) == te.daily("2027-01-02")
    assert json.loads(tapa("genres", "--json").stdout)[0]["sizes"] == [6, 7, 8, 9, 10, 12, 15, 20]
    assert "tapa-1n" in tapa("genres").stdout


@pytest.mark.parametrize("form", ["link", "text", "pzprv3"])
def test_convert(form):
    assert (
        tapa("convert", SMALL, "--to", form).stdout.strip() == te.dump(te.load(SMALL), form).strip()
    )


def test_render_draws_svg_in_which_a_title_stays_text():
    svg = ElementTree.fromstring(tapa("render", SMALL, "--answer", "--title", '<b a="1">').stdout)
    assert svg.find("{*}title").text == '<b a="1">'
    assert svg.find("{*}path[@class='wall']").get("d").count("M") == "".join(SMALL_ANSWER).count(
        "#"
    )


def test_render_makes_a_booklet_with_answers_at_the_back(tmp_path):
    tapa("render", "-", "-o", tmp_path / "b.html", "--title", "<i>", stdin=f"{SMALL}\n{HARD}\n")
    front, back = (tmp_path / "b.html").read_text(encoding="utf-8").split("<h1>Answers")
    assert (front.count("<svg"), back.count("<svg")) == (4, 2)  # The rules have an example.
    assert front.count('class="wall"') == 1
    assert back.count('class="wall"') == 2
    assert "<i>" not in front


def test_a_list_of_links_may_have_headings_and_links_to_penpa():
    penpa = te.dump(te.load(HARD), "penpa")
    listed = f"Week 1, from https://blog.example/2027/01/02/\n\n1. {SMALL}\n2. {penpa}\n3. {HARD}\n"
    assert tapa("render", "-", stdin=listed).stdout.count("<svg") == 8
    assert "Line 5: " in tapa("render", "-", stdin=listed[:-4], code=2).stderr
    assert te.load(tapa("convert", f"{HARD}\n{penpa}").stdout) == te.load(HARD)


def test_a_genre_that_the_input_overrules_is_pointed_out():
    assert "names Tapa, so it is not read as Canal" in tapa("solve", SMALL, "-g", "canal").stderr


def test_bench_solves_a_file_beside_clingo(tmp_path):
    (tmp_path / "p.jsonl").write_text(f'{{"puzzle": "{SMALL}"}}\n{{"puzzle": "{HARD}"}}\n')
    lines = tapa("bench", tmp_path / "p.jsonl", "--json").stdout.splitlines()
    assert [(row["runs"], row["unit"]) for row in map(json.loads, lines)] == [
        (2, "ms"),
        (2, "ms"),
        (2, "×"),
    ]


def started(*arguments):
    command = [sys.executable, "-m", "tapa_cli", *arguments]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_generate_prints_as_it_goes_and_ends_quietly_with_its_reader(jobs):
    with started("generate", "-n", "1000000", "-j", jobs) as command:
        assert te.load(command.stdout.readline()).rows == 8
        command.stdout.close()
        assert "Traceback" not in command.stderr.read()
    assert command.returncode == 141


def test_workers_end_when_the_command_is_killed():
    with started("generate", "-n", "1000000", "-j", "2") as command:
        command.stdout.readline()
        assert len(psutil.Process(command.pid).children()) >= 2
        command.kill()
        command.communicate(timeout=60)  # The pipes close only when every worker has gone.


def test_a_closed_standard_input_is_bad_input():
    shell = f"{sys.executable} -m tapa_cli solve - <&-"
    done = subprocess.run(shell, shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)


@pytest.mark.parametrize(("title", "cause"), [("a\x01", "U+0001"), ("caf\udce9", "not UTF-8")])
def test_a_title_that_svg_cannot_hold_leaves_the_file_alone(tmp_path, title, cause):
    (tmp_path / "a.svg").write_text("mine")
    assert cause in tapa("render", SMALL, "-o", tmp_path / "a.svg", "--title", title, code=2).stderr
    assert (tmp_path / "a.svg").read_text() == "mine"


@pytest.mark.parametrize("command", [["explain"], ["render", "--answer"], ["render", "-f", "html"]])
def test_a_timeout_has_its_own_exit_code(command):
    result = tapa(*command, SMALL, "--timeout", "0", code=3)
    assert result.stdout == ""
    assert "Timed out" in result.stderr


def test_analyse_reports_suggests_and_finishes():
    draft = "tapa/6/6/m8zn"
    report = tapa("analyse", draft, code=1).stdout
    assert "Answers: several" in report
    assert "Forced shaded: R1C1 R1C2 R1C3" in report
    assert "needs more givens" in tapa("analyse", "nurikabe/5/5/1zj", "--unfinished", code=1).stdout
    fitting = json.loads(tapa("analyse", draft, "--suggest", "R5C5", "--json").stdout)
    assert [2, 4] in [each["clue"] for each in fitting]
    link = tapa("analyse", draft, "--finish", "easy").stdout
    assert json.loads(tapa("analyse", link.strip(), "--json").stdout)["grade"] == "easy"


def test_convert_speaks_penpa_and_render_draws_a_png(tmp_path):
    link = tapa("convert", SMALL, "--to", "penpa").stdout.strip()
    assert te.load(tapa("convert", link, "-g", "tapa").stdout) == te.load(SMALL)
    tapa("render", "lits/4/2/000", "-o", tmp_path / "board.png")
    assert (tmp_path / "board.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("command", [[], ["solve"], ["render"]], ids=str)
def test_help_is_given(command):
    assert "Usage" in tapa(*command, "--help").stdout


def test_hint_and_rate_give_what_the_functions_do():
    puzzle, rows = te.load(HARD), ["......"] * 6
    reply = json.loads(tapa("hint", HARD, "/".join(rows), "--near", "R6C6", "--json").stdout)
    assert reply["text"] == te.hint(puzzle, rows, near=(5, 5)).text
    assert "only through R5C1" in tapa("hint", SMALL, "--cell", "R5C1").stdout
    assert "Wrong mark" in tapa("hint", SMALL, "x..../...../...../...../.....").stdout
    assert json.loads(tapa("rate", HARD, "--json").stdout)["effort"] == te.rate(puzzle)
    assert "more than one" in tapa("rate", "tapa/2/2/1i", code=1).stderr


@pytest.mark.parametrize("command", ["solve", "rate", "explain"])
def test_a_list_gives_a_line_for_each_puzzle_and_goes_on_past_a_bad_one(command, tmp_path):
    (tmp_path / "a.txt").write_text(f"{SMALL}\ntapa/3/3/!!\n\n{HARD}\n", encoding="utf-16")
    (tmp_path / "b.txt").write_text(te.dump(te.load(SMALL), "text"))
    lines = [
        json.loads(line) for line in tapa(command, tmp_path, "-j", 2, code=2).stdout.splitlines()
    ]
    assert [(line["source"][-5:], line["line"], "error" in line) for line in lines] == [
        ("a.txt", 1, False),
        ("a.txt", 2, True),
        ("a.txt", 4, False),
        ("b.txt", None, False),
    ]
    assert lines[2]["puzzle"] == te.dump(te.load(HARD))
    assert lines[2].get("grade") == "hard" or lines[2]["status"] == "unique"


def test_render_makes_a_sets_booklet_with_its_answers_apart(tmp_path):
    entries = Entry(SMALL, "One", rules="Mind the 3."), Entry(HARD)
    link = "https://example.org/#" + packed(write_set("Club night", entries))
    tapa(
        "render",
        link,
        "-o",
        tmp_path / "club.html",
        "--answers",
        "apart",
        "--paper",
        "A4",
        "--per-page",
        1,
    )
    puzzles, answers = (
        (tmp_path / name).read_text("utf-8") for name in ("club.html", "club-answers.html")
    )
    assert all(part in puzzles for part in ("<h1>Club night</h1>", "Mind the 3.", '"booklet a4"'))
    assert (puzzles.count('"sheet of-1"'), answers.count("<svg")) == (2, 2)


def test_a_damaged_set_in_a_folder_does_not_stop_the_rest(tmp_path):
    (tmp_path / "a.txt").write_text("https://example.org/#set=abc")
    (tmp_path / "b.txt").write_text(SMALL)
    first, second = map(json.loads, tapa("solve", tmp_path, code=2).stdout.splitlines())
    assert ("damaged" in first["error"], second["status"]) == (True, "unique")
