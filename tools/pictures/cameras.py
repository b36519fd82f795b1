"""What becomes of a drawn board on its way here: a screenshot, or a simulated photograph."""

from io import BytesIO
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tapa_pictures.arrays import UNIT_SQUARE, Floats
from tools.pictures.drawing import BORDER
from tools.pictures.looks import CELL, Look, font_of


def scaled(board: Image.Image, cell: float) -> tuple[Image.Image, Floats]:
    """The board with cells of so many pixels, and the corners of its grid."""
    size = round(board.width * cell / CELL), round(board.height * cell / CELL)
    corners = UNIT_SQUARE * (np.array(board.size) - 2 * BORDER) + BORDER
    return board.resize(size, Image.Resampling.BILINEAR), corners * size / board.size - 0.5


def on_a_page(board: Image.Image, look: Look, chance: Random) -> Image.Image:
    """With a title, a button and a frame round it."""
    left, top = chance.randint(10, 200), chance.randint(50, 200)
    size = (
        left + board.width + chance.randint(10, 200),
        top + board.height + chance.randint(60, 300),
    )
    page = Image.new("RGB", size, look.paper)
    page.paste(board, (left, top))
    pen, font, below = ImageDraw.Draw(page), font_of(look.font, 22), top + board.height
    pen.text((left + 10, top - 30), f"No. {chance.randint(1, 999)}  03:41", look.ink, font)
    pen.rectangle((left + 10, below + 5, left + 130, below + 45), look.clue_paper, look.line)
    pen.text((left + 25, below + 12), "Check", look.ink, font)
    if chance.random() < 0.5:
        pen.rectangle((3, 3, size[0] - 4, size[1] - 4), None, look.line, 2)
    return page


def tilted(page: Image.Image, chance: Random) -> Image.Image:
    """Lying on a table, and seen from one side."""
    width, height = round(page.width * 1.2), round(page.height * 1.2)
    seen = (UNIT_SQUARE + 0.1) * page.size
    seen += [[chance.uniform(-0.09, 0.09) * side for side in page.size] for _ in range(4)]
    equations: list[list[float]] = []
    for (u, v), (x, y) in zip(seen, UNIT_SQUARE * page.size, strict=True):
        equations += [u, v, 1, 0, 0, 0, -u * x, -v * x], [0, 0, 0, u, v, 1, -u * y, -v * y]
    perspective = np.linalg.solve(np.array(equations), (UNIT_SQUARE * page.size).ravel())
    table = chance.randint(60, 160), chance.randint(50, 110), chance.randint(30, 90)
    way, filter_ = Image.Transform.PERSPECTIVE, Image.Resampling.BILINEAR
    return page.transform((width, height), way, perspective.tolist(), filter_, fillcolor=table)


def photographed(image: Image.Image, cell: float, chance: Random) -> Image.Image:
    """With blur, a shadow, noise and JPEG's losses."""
    pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(chance.uniform(0, cell / 38))), "f")
    down, across = np.ogrid[-1 : 1 : image.height * 1j, -1 : 1 : image.width * 1j]
    slant = chance.uniform(-1, 1) * across + chance.uniform(-1, 1) * down + chance.uniform(-1, 1)
    shadow = chance.uniform(0, 0.4) / (1 + np.exp(-chance.uniform(1, 8) * slant))
    light = (chance.uniform(0.7, 1) * (1 - shadow)).astype("f")
    noise = np.random.default_rng(chance.getrandbits(32)).standard_normal(light.shape, "f")
    pixels = pixels * light[..., None] * np.array([1, 0.97, chance.uniform(0.82, 1)], "f")
    pixels += chance.uniform(0, 5) * noise[..., None]
    return compressed(Image.fromarray(np.clip(pixels, 0, 255).astype(np.uint8)), chance)


def compressed(image: Image.Image, chance: Random) -> Image.Image:
    image.save(file := BytesIO(), "JPEG", quality=chance.randint(50, 90))
    return Image.open(file).convert("RGB")
