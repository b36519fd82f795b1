"""Irupu."""

from tapa_engine.board.grid import bits
from tapa_engine.board.puzzle import Puzzle
from tapa_engine.formats.layers import BitLayer
from tapa_engine.formats.notation import ClueNotation
from tapa_engine.genre import Draft, Genre
from tapa_engine.genres.families import MORE
from tapa_engine.guide import Guide
from tapa_engine.making.trial_setter import TrialSetter
from tapa_engine.marking.bars import Barring
from tapa_engine.rules.bars import Bars, TwoContacts
from tapa_engine.rules.base import Rule
from tapa_engine.rules.way_out import Joined


def rules(puzzle: Puzzle) -> list[Rule]:
    bars = Bars(puzzle)
    return [bars, TwoContacts(bars), Joined(puzzle)]


class Setter(TrialSetter):
    def first_trial(self) -> tuple[Puzzle, int] | None:
        if not (chain := self._chain()):
            return None
        return self.with_symbols(sum(map(self.chance.bit, chain)), "circle"), sum(chain)

    def changed(self, draft: Draft, spot: int) -> Puzzle:
        """A circle near the spot moves: along its bar, or now and then off it."""
        grid, chance, (puzzle, answer, circles) = self.grid, self.chance, draft
        bars = Bars(puzzle)
        circle = chance.bit(bars.cover(bars.covering(spot)) & circles)
        places = (
            bars.cover(bars.covering(circle) & answer)
            if chance.percent(70)
            else grid.around(circle)
        )
        return self.with_symbols(circles ^ circle | chance.bit(places & ~circles), "circle")

    def _chain(self) -> list[int]:
        """A random walk of bars that backs out of dead ends, until it closes at a good length."""
        grid, chance = self.grid, self.chance
        lines = (
            cell * (1 | 1 << step | 1 << 2 * step)
            for cell in bits(grid.cells)
            for step in (1, grid.stride)
        )
        every = chance.shuffled(bar for bar in lines if not bar & ~grid.cells)
        stack = [[every[0]]]
        for _ in range(self.share(400)):
            if not stack:
                break
            chain = stack.pop()
            barred, shore = sum(chain) | grid.beside(sum(chain[1:-1])), grid.beside(chain[-1])
            for bar in chance.shuffled(bar for bar in every if bar & shore and not bar & barred):
                if len(chain) == 1 or not bar & grid.beside(chain[0]):
                    stack.append([*chain, bar])
                elif 3 * len(chain) + 3 >= self.share(46):
                    return [*chain, bar]
        return []


GENRE = Genre(
    id="irupu",
    summary="Bars of three make one closed chain.",
    rules_text=(
        "Lay straight bars of three cells that do not overlap. Each covers exactly one circle, and "
        "each circle is covered.",
        "Each bar shares a side with exactly two other bars, and together they form one chain.",
    ),
    rules=rules,
    notation=ClueNotation(
        layer=BitLayer(("circle",)), symbols={"o": "circle"}, spellings={"1": "o"}
    ),
    setter=Setter,
    marking=Barring,
    terms={"shaded": "in a bar", "white": "empty", "wall": "chain"},
    guide=Guide(
        "irupu/6/6/h2282000",
        tips=(
            "Start with circles that the edge or other circles leave few bars.",
            "Once a bar has its two neighbours, dot the other cells beside it.",
        ),
    ),
    family=MORE,
    rarely_hard=True,
)
