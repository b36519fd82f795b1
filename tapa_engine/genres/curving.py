"""Curving Road."""

from collections.abc import Iterable

from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.layers import BitLayer
from tapa_engine.formats.links import MIRROR
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import SCATTER_RULE, WHITES
from tapa_engine.guide import Guide
from tapa_engine.making.scatters import grow_scatter
from tapa_engine.making.trial_setter import TrialSetter
from tapa_engine.rules.base import Rule
from tapa_engine.rules.givens import Givens
from tapa_engine.rules.routes import TwoTurns, in_view
from tapa_engine.rules.scatter import scatter_rules


def rules(puzzle: Puzzle) -> list[Rule]:
    return [Givens(puzzle), TwoTurns(puzzle), *scatter_rules(puzzle)]


class Setter(TrialSetter):
    patience = 2

    def first_trial(self) -> tuple[Puzzle, int]:
        answer = grow_scatter(self.grid, 0, self.grid.cells, self.chance)
        return self._filled(0, answer), answer

    def changed(self, draft: Draft, spot: int) -> Puzzle:
        """A circle comes or goes. One that comes may drive out those that it would see."""
        _, answer, circles = draft
        if spot & circles:
            return self.with_symbols(circles ^ spot, "circle")
        if not spot & answer and self.chance.percent(50):
            return self._filled(circles & ~in_view(self.grid, spot, ~answer) | spot, answer)
        return self.with_symbols(circles & ~self.grid.beside(spot) | spot, "circle")

    def shortfalls(self, draft: Draft) -> Iterable[int]:
        return (self.share(22) - draft.answer.bit_count(),)

    def _filled(self, circles: int, answer: int) -> Puzzle:
        while free := self.grid.cells & ~answer & ~in_view(self.grid, circles, ~answer):
            circles |= self.chance.bit(free)
        return self.with_symbols(circles, "circle")


GENRE = Genre(
    id="curving",
    summary="Every road between two circles turns twice.",
    rules_text=(
        f"{SCATTER_RULE} Circles stay white.",
        "No white road joins two circles in a straight line, or with only one turn.",
    ),
    rules=rules,
    notation=ClueNotation(
        layer=BitLayer(("circle",)), symbols={"o": "circle"}, spellings={"1": "o"}
    ),
    setter=Setter,
    guide=Guide(
        "curving/6/6/l02805g0",
        tips=(
            "Shade a single cell between two circles, and both cells beside a diagonal pair.",
            "Each new dot may leave a road with only one cell to block it.",
        ),
    ),
    family=WHITES,
    on_puzz_link=True,
    host=MIRROR,
)
