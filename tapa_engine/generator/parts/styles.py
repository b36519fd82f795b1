"""The styles that several families share."""

from collections.abc import Sequence
from dataclasses import replace

from tapa_engine.board.grid import Bitboard
from tapa_engine.board.puzzle import Clue
from tapa_engine.board.symmetry import SYMMETRIC
from tapa_engine.difficulty import EASY, HARD, Difficulty
from tapa_engine.generator.parts import traits
from tapa_engine.recipe import Aim, Context, Style, Theme


def _figure(context: Context) -> Bitboard:
    """Diagonals, diamonds or frames round the middle, close enough for clues to see most cells."""
    grid, kind = context.grid, context.stream.below(3)
    phase, cells = context.stream.below(3), []
    for row, col in grid.all_cells():
        down, across = abs(2 * row + 1 - grid.rows) // 2, abs(2 * col + 1 - grid.cols) // 2
        if (down - across, down + across - phase, max(down, across) - phase)[kind] % 3 == 0:
            cells.append((row, col))
    return grid.mask(cells)


SYMMETRIC_CLUES = Theme("symmetric clues", symmetries=SYMMETRIC)
SCATTERED_CLUES = Style("scattered clues", symmetries=(None,))
CLUES_IN_A_FIGURE = Style("clues in a figure", symmetries=SYMMETRIC, figure=_figure)
SYMMETRIC_ROOMS = Theme("symmetric rooms", symmetries=SYMMETRIC)
NO_ZEROS = Theme("no zeros", [Aim(traits.zeros, 0, 0, firm=True)])
NO_ONES = Theme("no ones", [Aim(traits.ones, 0, 0, firm=True)])
A_HUGE_ROOM = Theme("a huge room", [Aim(traits.largest_room, 24, 60, firm=True)])


def one_repeated_number(
    *palettes: Sequence[Clue], aims: Sequence[Aim] = (), **method: object
) -> Theme:
    """Each palette has one number. The aims that would ask for others are lifted."""
    lifted = map(Aim, (traits.zeros, traits.ones, traits.mean_number, traits.largest_number))
    enough = Aim(traits.stated_numbers, 4, firm=True)
    return Theme("one repeated number", [*lifted, enough, *aims], palettes=palettes, method=method)


def on_request(style: Style, easiest: Difficulty = EASY) -> Style:
    return replace(style, drawn_up_to=0, easiest=easiest, hardest=HARD)


def few_clues(percent: int) -> Style:
    return Style("few clues", [Aim(traits.clues, 0, percent, 3)])


def high_numbers(mean: int) -> Style:
    """The mean is in hundredths."""
    return Style("high numbers", [Aim(traits.mean_number, mean, firm=True)])


def low_numbers(largest: int) -> Style:
    aims = Aim(traits.numbers(largest + 1), 0, 0, firm=True), Aim(traits.mean_number)
    return Theme(f"nothing above {largest}", aims)


def rooms_of(name: str, low: int, high: int) -> Style:
    """So many rooms for each hundred cells."""
    return Style(name, [Aim(traits.rooms, low, high)])


def clues_capped(percent: int, *grades: Difficulty) -> Aim:
    return Aim(traits.crowding, 0, percent, firm=True, grades=grades, is_a_cap=True)
