"""The ways in which a site or a printer may draw a board, chosen at random."""

from colorsys import hls_to_rgb
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from PIL import ImageFont

CELL = 64
Colour = tuple[int, int, int]
FONTS = Path("/usr/share/fonts")
TRAINING_FONTS = (
    *("DejaVuSans", "DejaVuSerif", "Liberation", "Roboto", "OpenSans", "FreeSans", "FreeSerif"),
    *("Carlito", "Inter-", "ComicNeue", "ipagp", "ipamp", "NimbusSans", "URWGothic", "C059"),
    *("Quicksand", "Comfortaa", "Cabin", "FiraCode", "LeagueSpartan"),
)
"""Debian has them in fonts-dejavu, -liberation, -roboto-unhinted, -open-sans, -freefont-ttf,
-crosextra-carlito, -inter, -comic-neue, -ipafont, -urw-base35, -quicksand, -comfortaa, -cabin,
-firacode and -league-spartan."""
UNSEEN_FONTS = ("Lato", "Cantarell", "Caladea", "URWBookman", "P052", "Karla", "Oxygen", "Dosis")
"""Kept out of training, for measuring."""


class Look(NamedTuple):
    font: str
    paper: Colour
    ink: Colour
    text: Colour
    line: Colour
    shade: Colour
    text_on_shade: Colour
    mark: Colour
    clue_paper: Colour
    circle_paper: Colour
    line_width: int
    wall_width: int
    text_size: float
    """As a share of the cell."""
    radius: float
    dot: str
    """One of `dot`, `square`, `cross` and `green`."""
    is_dashed: bool
    has_corner_numbers: bool
    outlines_dark_walls: bool


@cache
def font_files(families: tuple[str, ...]) -> list[list[str]]:
    """For each family that is installed, its upright faces."""
    files = sorted(path for path in FONTS.rglob("*.?tf"))
    unusual = ("ita", "oblique", "thin", "hair", "extra")
    upright = [path for path in files if not any(word in path.name.lower() for word in unusual)]
    found = ([str(path) for path in upright if path.name.startswith(name)] for name in families)
    return [faces for faces in found if faces]


@cache
def font_of(file: str, size: int) -> ImageFont.FreeTypeFont:
    """With no file, the font that comes with Pillow."""
    font = ImageFont.truetype(file, size) if file else ImageFont.load_default(size)
    assert isinstance(font, ImageFont.FreeTypeFont)
    return font


def random_look(chance: Random, families: tuple[str, ...] = ()) -> Look:
    is_dark = chance.random() < 0.2

    def colour(least: float, most: float, saturation: float = 0.1) -> Colour:
        """From 0 for the paper's end of the greys to 1 for the ink's."""
        depth = chance.uniform(least, most)
        shares = hls_to_rgb(chance.random(), depth if is_dark else 1 - depth, saturation)
        red, green, blue = (round(255 * share) for share in shares)
        return red, green, blue

    paper = colour(0, chance.choice((0, 0.08, 0.22)), chance.choice((0, 0.2)))
    ink = colour(chance.choice((0.8, 1)), 1, 0.3)
    is_black = chance.random() < 0.25
    line_width = chance.choice((1, 1, 2, 2, 3))
    return Look(
        font=chance.choice(chance.choice(font_files(families))) if families else "",
        paper=paper,
        ink=ink,
        text=chance.choice((ink, ink, colour(0.6, 0.9, 0.8))),
        line=ink if chance.random() < 0.25 else colour(0.32, 0.7),
        shade=ink if is_black else colour(0.52, 0.85, chance.choice((0, 0, 0.25))),
        text_on_shade=colour(0, 0.45) if is_black or chance.random() < 0.6 else colour(1, 1),
        mark=chance.choice((ink, colour(0.5, 0.7, 0.8), colour(0.45, 0.6))),
        clue_paper=paper if chance.random() < 0.8 else colour(0, 0.15, 0.5),
        circle_paper=chance.choice((paper, paper, colour(0, 0.25))),
        line_width=line_width,
        wall_width=line_width + chance.randint(2, 5),
        text_size=chance.uniform(0.45, 0.85),
        radius=chance.uniform(0.36, 0.46),
        dot=chance.choice(("dot", "dot", "square", "cross", "cross", "green")),
        is_dashed=chance.random() < 0.15,
        has_corner_numbers=chance.random() < 0.3,
        outlines_dark_walls=is_black and chance.random() < 0.4,
    )
