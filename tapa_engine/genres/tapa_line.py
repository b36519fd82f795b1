"""Tapa Line."""

from dataclasses import replace

from tapa_engine.genres.tapa_variant import variant
from tapa_engine.making.searching_setter import SearchingSetter
from tapa_engine.rules.runs import ShortRuns


class Setter(SearchingSetter):
    clue_percent = (22, 20, 17)


GENRE = replace(
    variant(
        "tapa-line",
        "No more than three shaded cells follow one another in a row or column.",
        lambda puzzle: [ShortRuns(puzzle.grid, longest=3)],
        Setter,
        summary="The wall never runs straight for four cells.",
        example="6/6/1j2ha9aao7h7oa73h",
        tip="Dot both ends of every three in a line, and any gap that would join up four.",
    ),
    glances=True,
)
