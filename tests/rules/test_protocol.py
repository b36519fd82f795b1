"""The promises that every deducer makes, whatever its genre."""

import random

import pytest

from tapa_engine.board.grid import bits, union
from tapa_engine.genres import GENRES
from tapa_engine.play.lessons import example_of, exercises_of
from tapa_engine.rules.cases import ListsCases
from tapa_engine.rules.drafts import InDrafts, LimitsGivens
from tapa_engine.rules.feedback import GivesFeedback
from tapa_engine.rules.highlights import Highlights
from tapa_engine.rules.options import HasOptions
from tapa_engine.rules.protocol import EVERYTHING
from tapa_engine.rules.search_aids import AidsSearch
from tapa_engine.solver.propagation import deductions_of, propagate
from tests.boards import all_answers

EVERY_GENRE = pytest.mark.parametrize("genre", list(GENRES), ids=lambda genre: genre.id)
PROTOCOLS = (AidsSearch, GivesFeedback, HasOptions, Highlights, InDrafts, LimitsGivens, ListsCases)


def problems_of(genre):
    return list({lesson.problem.puzzle: lesson.problem for lesson in exercises_of(genre)}.values())


def settled_afresh(deducers, on, off):
    """As `propagate`, but every round looks at the whole board."""
    while found := deductions_of(deducers, on, off, EVERYTHING):
        if any(each.is_contradiction for each in found):
            return None
        on, off = (
            on | union(each.shade for each in found),
            off | union(each.clear for each in found),
        )
        if on & off:
            return None
    return on, off


@EVERY_GENRE
def test_what_is_found_step_by_step_equals_what_is_found_afresh(genre, seeds):
    chance, compared = random.Random(genre.id), 0
    while compared < 10 * seeds:
        model = chance.choice(problems_of(genre)).model
        (answer,) = all_answers(model)
        every = [each for own in model.deducers for each in own if not each.finds_more_afresh]
        deducers = chance.sample(every, chance.randint(1, len(every)))
        marks = settled_afresh(deducers, *model.given)
        while marks and (blank := list(bits(model.variables & ~(marks[0] | marks[1])))):
            bit, (on, off) = chance.choice(blank), marks
            is_on = bool(bit & answer) != (chance.random() < 0.15)
            on, off = (on | bit, off) if is_on else (on, off | bit)
            marks = settled_afresh(deducers, on, off)
            assert propagate(deducers, on, off, bit) == marks
            compared += 1


@EVERY_GENRE
def test_a_deducer_that_offers_more_has_taken_on_the_protocol_for_it(genre):
    """Otherwise nothing would ever ask it."""
    for deducers in example_of(genre).model.deducers:
        for deducer in deducers:
            for protocol in (each for each in PROTOCOLS if not isinstance(deducer, each)):
                own = {name for name, value in vars(protocol).items() if callable(value)}
                assert not [name for name in own if callable(getattr(type(deducer), name, None))]
