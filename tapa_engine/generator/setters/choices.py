"""A setter for answers that are made of options, which the search finds and varies."""

from tapa_engine.board.grid import Bit, Bitboard
from tapa_engine.board.puzzle import Marks, Puzzle
from tapa_engine.generator.setters.clues import ClueSetter
from tapa_engine.rules.placements.choices import Choices

SEARCH_STEPS = 250


class ChoiceSetter(ClueSetter):
    open_clues = False
    flip_percent = 12

    def mended(
        self, board: Puzzle, answer: Bitboard, white: Bitboard, changed: Bitboard, spot: Bit
    ) -> Bitboard:
        """Keep the options that are far from the spot, choose a new one there, and solve."""
        grid, model, answer = self.grid, self.model(board), answer ^ changed
        if not changed and not answer & ~model.variables and model.accepts(answer):
            return answer
        rule = next(rule for rule in model.rules if isinstance(rule, Choices))
        far = answer & rule.layers & ~rule.covering(grid.around(grid.around(spot)))
        new = self.stream.bit(rule.covering(changed) & ~answer)
        return self.searched(model, Marks(far | new), answer, SEARCH_STEPS)
