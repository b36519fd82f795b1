"""The catalogues, and the sentences that are made from them."""

import re

import pytest

import tapa_cli  # noqa: F401 (it names its catalogue, and so does the page)
import tapa_web  # noqa: F401
from tapa_engine.explain.arguments import argument_for
from tapa_engine.explain.pictures import captioned
from tapa_engine.explain.reasoner import Reasoner
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import exercises_of
from tapa_engine.tasks import finish
from tapa_engine.words.catalogues import ENGLISH, catalogue, catalogue_of, has_entry
from tapa_engine.words.reader import FIELD, written
from tapa_engine.words.say import Place, Say, Within
from tools.catalogues import ROOT, catalogue_files, entries, laid_out, missing_and_unused

EVERY_CATALOGUE = pytest.mark.parametrize(
    "path", catalogue_files(), ids=lambda path: path.parent.name
)
LOOKS = ("marked", "marked-room", "ringed", "tinted", "outlined")
GARBLED = re.compile(
    r"[{}]|\b(\w{2,}) \1\b|\b[Tt]he (the|a)\b| [,.:]|\.\.|  |(?<!start )\bat the (marked|tinted)"
)


def test_the_code_names_every_entry_and_none_that_is_missing():
    assert missing_and_unused() == (set(), set())


@EVERY_CATALOGUE
def test_our_reader_agrees_with_babel_on_a_catalogue_that_babel_has_laid_out(path):
    ours = catalogue(".".join(path.parent.relative_to(ROOT).parts), ENGLISH)
    assert {id: tuple(ours.forms(id)) for id in ours.entries} == entries(path)
    assert path.read_text(encoding="utf-8") == laid_out(path), "run python -m tools.catalogues"


def parts_of(id):
    """The parts that an entry needs, with those of any entry that it refers to."""
    for name in FIELD.findall(" ".join(catalogue_of(id, ENGLISH).forms(id))):
        yield from parts_of(name.lower()) if "." in name else [name.lower()]


@EVERY_CATALOGUE
def test_every_entry_is_written_with_a_picture_and_without(path):
    for id in entries(path):
        parts = dict.fromkeys(parts_of(id), "‹part›")
        stem, _, look = id.rpartition(".")
        for count in (1, 2):
            plain = written(Say(id, **parts | {"count": count}))
            assert plain
            assert not FIELD.search(plain), id
            if look in LOOKS and has_entry(stem):
                place = Place(stem, 1, **parts | {"count": count})
                assert written(Within(place, picture={look: {1}})) == plain


def sentences_in(problem, step):
    yield written(step.sentence)
    yield written(captioned(problem.puzzle, step))
    yield from (written(way.sentence) for way in step.ways)
    for link in step.chain:
        yield from sentences_in(problem, link)


@pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
def test_the_steps_of_real_solves_read_as_sentences_with_a_picture_and_without(genre):
    lessons = exercises_of(genre)
    steps = [(lesson.problem, lesson.step) for lesson in lessons]
    problem, answer = lessons[-1].problem, lessons[-1].answer
    solve = finish(Reasoner(problem, answer).whole_solve())
    steps += ((problem, argument_for(problem, inference)) for inference in solve)
    for problem, step in steps:
        for text in sentences_in(problem, step):
            assert re.fullmatch(r"[^a-z].*\.", text)
            assert not GARBLED.search(re.sub(r"\d+", lambda n: f"{n.start()}", text)), text
            assert text.count("the marked cell ") < 3, text
