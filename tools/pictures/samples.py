"""Training data: a board of random contents, cut out as the reader would cut it."""

from itertools import product
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tapa_pictures.board import CELL, cut_out
from tapa_pictures.glyphs import FAINTEST_INK, SIGNS, ink_of
from tapa_pictures.lattice import Lattice
from tapa_pictures.shading import tones_of
from tapa_pictures.walls import wall_features
from tools.pictures.cameras import compressed, photographed, scaled
from tools.pictures.drawing import Contents, drawn
from tools.pictures.looks import TRAINING_FONTS, random_look

SIDE, MOST_GLYPHS = 7, 4
_NO_GLYPH = -99


class Samples(NamedTuple):
    cells: NDArray[Any]
    glyphs: NDArray[Any]
    """For each cell and each of its glyphs: where it is, and the number of its sign."""
    circles: NDArray[Any]
    sides: NDArray[Any]
    walls: NDArray[Any]


def samples(seed: int) -> Samples:
    chance = Random(seed)
    contents, look = _contents(chance), random_look(chance, TRAINING_FONTS)
    image, placed = drawn(contents, look, chance)
    image, corners = scaled(image, cell := chance.uniform(22, 60))
    if (camera := chance.random()) < 0.35:
        image = photographed(image, cell, chance)
    elif camera < 0.5:
        image = compressed(image, chance)
    board = cut_out(np.asarray(image), Lattice(corners, SIDE, SIDE, 0))
    glyphs = np.full((SIDE, SIDE, MOST_GLYPHS, 3), _NO_GLYPH, np.float32)
    for at, sign, across, down in placed:
        free = int((glyphs[at][:, 0] > _NO_GLYPH).sum())
        glyphs[at][free] = across * CELL, down * CELL, SIGNS.index(sign)
    circles = np.zeros((SIDE, SIDE), np.float32)
    for at in contents.circles:
        circles[at] = 1
    walls = [np.zeros(shape, np.float32) for shape in ((SIDE, SIDE - 1), (SIDE - 1, SIDE))]
    for first, second in contents.walls:
        walls[first[0] != second[0]][first] = 1
    ink, most = ink_of(board)
    sides = [each.reshape(-1, each.shape[-1]) for each in wall_features(tones_of(board))]
    return Samples(
        (255 * ink[most > FAINTEST_INK]).astype(np.uint8),
        glyphs[most > FAINTEST_INK],
        circles[most > FAINTEST_INK],
        np.concatenate(sides).astype(np.float32),
        np.concatenate([each.ravel() for each in walls]),
    )


def _contents(chance: Random) -> Contents:
    cells = list(product(range(SIDE), range(SIDE)))
    kind = chance.choice(("tapa", "rooms", "rooms", "circles", "numbers"))
    dark = chance.choice((0, 0.25, 0.5))
    shaded = {cell for cell in cells if chance.random() < dark}
    rest = [cell for cell in cells if cell not in shaded]
    clues, circles = {}, set()
    for cell in cells if kind in ("rooms", "numbers") else rest:
        if chance.random() < (0.5 if kind == "rooms" else 0.85):
            clues[cell] = _tapa_clue(chance) if kind == "tapa" else [_number(chance)]
        if kind == "circles" and chance.random() < 0.8:
            circles.add(cell)
    dotted = {cell for cell in rest if cell not in {*clues, *circles} and chance.random() < 0.3}
    share = chance.uniform(0.2, 0.65) if kind == "rooms" else 0
    pairs = [((r, c), (r + down, c + 1 - down)) for r, c in cells for down in (0, 1)]
    walls = {pair for pair in pairs if max(pair[1]) < SIDE and chance.random() < share}
    return Contents(SIDE, SIDE, clues, circles, shaded, dotted, walls)


def _tapa_clue(chance: Random) -> list[str]:
    count = chance.choice((1, 2, 2, 2, 3, 3, 4))
    return chance.choices("012345678?" if count == 1 else "11223345?", k=count)


def _number(chance: Random) -> str:
    kinds = (
        chance.choice("0123456789"),
        str(chance.randint(10, 19)),
        str(chance.randint(20, 99)),
        "?",
        chance.choice("ACEFGHKMNRTUVW<>^*+#="),
    )
    return chance.choices(kinds, (60, 20, 10, 4, 6))[0]
