import json
from dataclasses import replace

import pytest
from PIL import Image

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tests.boards import SMALL, problem_of
from tests.cli.test_commands import tapa
from tests.pictures.test_reading_pictures import screenshot

pytestmark = pytest.mark.slow
PROBLEM = problem_of(te.load(SMALL))
TURNED = 0x0112, 6
"""The EXIF tag by which a phone says that it was held upright."""


def test_convert_and_hint_take_a_picture_as_a_phone_saves_it(tmp_path):
    image, exif = screenshot(PROBLEM, Marks(PROBLEM.grid.bit(0, 0)))[0], Image.Exif()
    exif[TURNED[0]] = TURNED[1]
    image.rotate(90, expand=True).save(file := tmp_path / "IMG 1.JPG", exif=exif)
    reply = json.loads(tapa("convert", file, "--json").stdout)
    assert (te.load(reply["puzzle"]), reply["marks"][0]) == (PROBLEM.puzzle, "#....")
    assert "R1C1" not in tapa("hint", file).stdout


def test_a_reading_with_no_single_answer_is_not_given_in_silence(tmp_path):
    loose = problem_of(replace(PROBLEM.puzzle, clues=PROBLEM.puzzle.clues[:1]))
    screenshot(loose)[0].save(file := tmp_path / "loose.png")
    assert "no single answer" in tapa("convert", file, "-g", "tapa", code=1).stderr


def test_a_broken_or_huge_picture_is_refused(tmp_path):
    screenshot(PROBLEM)[0].save(cut := tmp_path / "cut.png")
    cut.write_bytes(cut.read_bytes()[:900])
    Image.new("1", (9000, 9000)).save(huge := tmp_path / "huge.png")
    assert "damaged" in tapa("convert", cut, code=2).stderr
    assert "too large" in tapa("convert", huge, code=2).stderr
