"""Japanese and German."""

import re
import shutil

import pytest

import tapa_engine as te
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import exercises_of
from tapa_engine.words.catalogues import ENGLISH, LANGUAGES
from tests.boards import SMALL
from tools.catalogues import ROOT, catalogue_files, translation_faults

OTHERS = [code for code in LANGUAGES if code != ENGLISH]
SENTENCE = {"de": r"[^a-z{}][^{}|]*\.", "ja": r"[^{}|a-z]*。"}


@pytest.mark.parametrize("language", OTHERS)
def test_every_entry_is_translated_from_todays_english(language):
    paths = [path.with_stem(language) for path in catalogue_files()]
    assert [fault for path in paths for fault in translation_faults(path)] == []


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("en.po", "Begin: {lesson}", "Start: {lesson}", "stale"),
        ("de.po", "Beginnen: {lesson}", "Beginnen: {name}", "other fields"),
        ("de.po", '"page.begin"', '"page.start"', "missing"),
    ],
)
def test_a_fault_is_found(tmp_path, file, old, new, fault):
    for name in ("en.po", "de.po"):
        shutil.copy(ROOT / "tapa_web" / name, tmp_path)
    path = tmp_path / file
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert f"{fault}: page.begin" in translation_faults(tmp_path / "de.po")


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_a_solve_is_explained_in_whole_sentences(genre, language):
    for step in te.explain(exercises_of(genre)[-1].problem.puzzle, language=language):
        assert re.fullmatch(SENTENCE[language], step.text.replace("Tapa", "")), step.text
        assert not re.search(r"\b(the|cell|shaded)\b", step.text), step.text


def test_a_language_changes_only_the_words_and_only_for_its_call():
    puzzle = te.load(SMALL)
    blank = ["." * puzzle.cols] * puzzle.rows
    japanese, english = te.hint(puzzle, blank, language="ja"), te.hint(puzzle, blank)
    assert ("黒マス" in japanese.text, english.text.isascii()) == (True, True)
    assert japanese.shaded == english.shaded
    with pytest.raises(te.PuzzleError, match="fr"):
        te.hint(puzzle, blank, language="fr")
