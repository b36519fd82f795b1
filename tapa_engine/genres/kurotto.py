"""Kurotto."""

from tapa_engine.formats.notation import ClueNotation, numbers_from
from tapa_engine.genre import Genre
from tapa_engine.genres.families import REACH
from tapa_engine.guide import Guide
from tapa_engine.making.total_setter import TotalSetter
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.group_totals import GroupTotals


class Setter(TotalSetter):
    clue_percent = 38
    shade_percent = 45
    hidden_percent = 12


GENRE = Genre(
    id="kurotto",
    summary="Circles add up the shaded groups that touch them.",
    rules_text=(
        "Shade cells. Circles stay white, and nothing has to be connected.",
        "A number is the total size of the shaded groups that share a side with its circle. An "
        "empty circle says nothing.",
    ),
    rules=lambda puzzle: [Givens(puzzle), GroupTotals(puzzle)],
    notation=ClueNotation(numbers=numbers_from(0), hidden="o?", frame="circle"),
    setter=Setter,
    guide=Guide(
        "kurotto/6/6/k34h7g4j5h5j4g5h24k",
        tips=(
            "Start with each 0, and with circles that others hem in.",
            "A cell beside a small number cannot join a large group.",
        ),
    ),
    family=REACH,
    on_puzz_link=True,
)
