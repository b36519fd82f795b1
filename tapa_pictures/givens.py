"""What each place of a scan may hold, under one rule set."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from math import exp, log, prod

from tapa_engine.board.grid import Cell
from tapa_engine.board.puzzle import Clue, Place
from tapa_engine.genre import Genre
from tapa_engine.notation.notation import Notation
from tapa_pictures.glyphs import DOT, Writing
from tapa_pictures.scan import Scan, Side

Value = Clue | bool | None
"""A cell's clue or its lack of one, or whether a side has a wall."""
Chances = dict[Value, float]

LEAST_CHANCE = 0.005
"""Below this, a change that gives one answer more likely makes another puzzle than mends this."""
MOST_GLYPHS = 5
LEAST_FITTING = 0.8
"""The share of what is written that must be clues of a rule set, for it to be tried."""
COST_OF_A_LOOSE_END = 4
"""As a logarithm of odds. A wall seldom ends in the middle of a room."""


def is_readable(genre: Genre) -> bool:
    """Whether its givens are only numbers, circles and rooms."""
    notation = genre.notation
    return (
        notation.place in (Place.CELL, Place.ROOM, Place.NOWHERE)
        and notation.frame in ("", "circle")
        and set(notation.symbols) <= {"o"}
        and not (notation.arrows or notation.adjustments())
    )


def looks_like(scan: Scan, genre: Genre) -> bool:
    notation = genre.notation
    has_rooms = sum(chance > 0.5 for chance in scan.walls.values()) > 2
    if not is_readable(genre) or has_rooms != notation.rooms:
        return False
    written = [
        each for each in scan.writings.values() if text_of(each).strip(DOT) or each.circle > 0.5
    ]
    if notation.fills_cells and notation.signs:
        return len(written) > LEAST_FITTING * scan.rows * scan.cols
    if not notation.signs:
        return len(written) <= 2
    fitting = (
        max(clue_chances(each, notation).values()) > 0.3
        and (bool(notation.symbols) or (each.circle > 0.5) == bool(notation.frame))
        for each in written
    )
    return sum(fitting) >= LEAST_FITTING * len(written)


def text_of(writing: Writing) -> str:
    return max(_texts(writing), key=lambda each: each[1])[0]


def clue_chances(writing: Writing, notation: Notation) -> Chances:
    """They add up to less than 1 if it may be no clue of the rule set at all."""
    chances: Chances = {None: 0}
    circle = notation.read_clue("o")
    for text, chance in _texts(writing):
        if DOT in text:  # Where a clue's cell takes no dot, a number beside one is only a count.
            text = text.replace(DOT, "") if notation.rooms or notation.fills_cells else ""
        if text:
            shares = {clue: 1.0} if (clue := notation.read_clue(text)) else {}
        else:
            shares = {circle: writing.circle} if circle else {}
            chances[None] += chance * (1 - sum(shares.values()))
        for clue, share in shares.items():
            chances[clue] = chances.get(clue, 0) + chance * share
    if notation.fills_cells and notation.signs:
        chances[None] = 0
    return chances


def wall_chances(scan: Scan) -> dict[Side, Chances]:
    """A wall is less likely if it would have a loose end, and a gap if it would leave one."""
    has_wall = {side: chance > 0.5 for side, chance in scan.walls.items()}
    walls_at = Counter(point for side in has_wall if has_wall[side] for point in _ends(side))

    def odds_of_a_change(side: Side) -> float:
        chance = min(max(scan.walls[side], 0.001), 0.999)
        change = -1 if has_wall[side] else 1
        inner = [at for at in _ends(side) if 0 < at[0] < scan.rows and 0 < at[1] < scan.cols]
        mended = sum((walls_at[at] == 1) - (walls_at[at] + change == 1) for at in inner)
        return exp(change * log(chance / (1 - chance)) + COST_OF_A_LOOSE_END * mended)

    while odds_of_a_change(side := max(has_wall, key=odds_of_a_change)) > 1.001:
        walls_at.update(dict.fromkeys(_ends(side), -1 if has_wall[side] else 1))
        has_wall[side] = not has_wall[side]
    odds = {side: odds_of_a_change(side) for side in has_wall}
    return {
        side: {is_there: 1 / (1 + odds[side]), not is_there: odds[side] / (1 + odds[side])}
        for side, is_there in has_wall.items()
    }


def ranked(chances: Mapping[Value, float]) -> list[Value]:
    """The likeliest, and then any other that is worth a thought."""
    first, *others = sorted(chances, key=lambda value: -chances[value])
    return [first, *(value for value in others if chances[value] > LEAST_CHANCE)]


def _texts(writing: Writing) -> Iterator[tuple[str, float]]:
    choices = (
        sorted(glyph.chances.items(), key=lambda each: -each[1])[:3]
        for glyph in writing.glyphs[:MOST_GLYPHS]
    )
    for signs in product(*choices):
        yield "".join(sign for sign, _ in signs), prod(chance for _, chance in signs)


def _ends(side: Side) -> tuple[Cell, Cell]:
    (row, col), way = side
    return (row, col + 1) if way == "right" else (row + 1, col), (row + 1, col + 1)
