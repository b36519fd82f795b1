"""Tapa's dailies are fixed for good. If this fails, the change is wrong, and not the test."""

import pytest

import tapa_engine as te
from tapa_engine.board.symmetry import SYMMETRIC
from tapa_engine.genres.tapa.ring import RingClues
from tapa_engine.rules.connectivity.connected import Connected

PINNED = [
    ("2024-02-29", "easy", "tapa/8/8/g0ia7l7g3h3k12iabia8i6jabk2jagg2h5ia7h"),
    ("2024-02-29", "medium", "tapa/8/8/o3ga9bngabh3j6q5halha8l3h6habp"),
    ("2024-02-29", "hard", "tapa/10/10/h2g02j3labm5ja7mabl3a9la72l4ma8jafm6l4j31g2h"),
    ("2026-12-25", "easy", "tapa/8/8/h0l0ga7gafabg0n3ga8n5g6n1g6abg7g2la7h"),
    ("2026-12-25", "medium", "tapa/8/8/n2hagg6h3l4ja8la7j5l4h6gagh4n"),
    ("2026-12-25", "hard", "tapa/10/10/1n1ga8laek54laajalh2na7j54l7ja9r5gabafha94g3p"),
    ("2027-01-01", "easy", "tapa/8/8/g0n2g6g6g0ha9ha9h2m4l2hbqhaeialg7g7ha7l"),
    ("2027-01-01", "medium", "tapa/8/8/ja8j6j5ha9g6p5h4pa9g3h5j4ja8j"),
    ("2027-01-01", "hard", "tapa/10/10/0la8l4j30kbmaak6ma9laahaflaajabl3k23l6j11l0h"),
    ("2027-07-15", "easy", "tapa/8/8/ha8h4h5l5habh7qa8gal7gbnraa6i23j42"),
    ("2027-07-15", "medium", "tapa/8/8/p6haaha8la8n1gafh8g3w3g12g2g"),
    ("2027-07-15", "hard", "tapa/10/10/ha7h4g2o2g12jalkbmoaegagraag3o2kaaj13g5oa7ga8h2h"),
    ("2030-10-31", "easy", "tapa/8/8/ma70g4i7h1h7ka8iaai3iaaha7h7i2g7i7na7"),
    ("2030-10-31", "medium", "tapa/8/8/g1j2ja83j5j6oael5i6aar2jaeg"),
    ("2030-10-31", "hard", "tapa/10/10/0n2ialafbn6ja9l5k6bnj4n3ibnhbnt4l4q0h2ha9h1"),
    ("2099-12-31", "easy", "tapa/8/8/h5i2ga8i7g3jabkafjbmhabj6kagj5g7i2g2i3h"),
    ("2099-12-31", "medium", "tapa/8/8/h4k2i6ga8qa9ia9h4iafq5g4i3ka7h"),
    ("2099-12-31", "hard", "tapa/10/10/h2g20g0r1a7l11h5g6bnga9tbmj5la8abu8labj4ha8i"),
]


@pytest.mark.parametrize(("day", "grade", "link"), PINNED)
@pytest.mark.slow
def test_a_date_keeps_its_puzzle_which_is_as_good_as_a_generated_one(day, grade, link):
    puzzle = te.daily(day, "tapa", grade)
    assert puzzle == te.load(link)
    steps = te.explain(puzzle)
    win = max(number for number, step in enumerate(steps) if step.shaded)
    assert te.grade(puzzle) == grade
    assert sum(step.difficulty == grade for step in steps[: win + 1]) >= 3
    cells = set(dict(puzzle.clues))
    assert any({kind.partner(puzzle.grid, cell) for cell in cells} == cells for kind in SYMMETRIC)


def test_dailies_owe_nothing_to_the_search_the_generator_or_the_order_of_steps(monkeypatch):
    monkeypatch.setattr("tapa_engine.solver.search.Search.__init__", None)
    monkeypatch.setattr("tapa_engine.generator.orders.generate", None)
    for rule in (RingClues, Connected):
        monkeypatch.setattr(rule, "deduce", lambda *args, plain=rule.deduce: plain(*args)[::-1])
    for day, grade, link in PINNED[:3]:
        assert te.daily(day, "tapa", grade) == te.load(link)
