"""Line Nurikabe."""

from dataclasses import replace

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.genres import nurikabe
from tapa_engine.making.island_setter import IslandSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.connected import Connected
from tapa_engine.rules.pool import NoPools
from tapa_engine.rules.runs import ShortRuns


def rules(puzzle: Puzzle) -> list[Rule]:
    kept = (rule for rule in nurikabe.rules(puzzle) if not isinstance(rule, NoPools))
    return [*kept, ShortRuns(puzzle.grid, longest=4)]


class Setter(IslandSetter):
    def answer_rules(self, board: Puzzle) -> list[Rule]:
        return [ShortRuns(self.grid, longest=4), Connected(self.grid)]


GENRE = replace(
    nurikabe.GENRE,
    id="nurikabe-line",
    summary="Pools are fine, but the wall never runs straight for five cells.",
    rules_text=(
        "The shaded cells form one wall, joined side to side. 2×2 squares are allowed.",
        nurikabe.GENRE.rules_text[1],
        "No more than four shaded cells follow one another in a row or column.",
    ),
    rules=rules,
    setter=Setter,
    guide=nurikabe.GENRE.guide._replace(example="nurikabe-line/6/6/g6u3j4h1n4g"),
    base="nurikabe",
    fewest_steps=2,
    on_puzz_link=False,
)
