"""What the page and the command both ask of a picture's file."""

from tapa_engine.errors import PuzzleError
from tapa_engine.words.say import Say

MOST_BYTES, MOST_PIXELS = 40_000_000, 70_000_000
PIXELS_READ = 2_500_000
"""A larger picture is scaled down to so many before it is read."""
UNREADABLE = Say("page.picture-unreadable")
TOO_LARGE = Say(
    "page.picture-too-large", megabytes=MOST_BYTES // 10**6, megapixels=MOST_PIXELS // 10**6
)


def size_to_read(width: int, height: int) -> tuple[int, int]:
    if width * height > MOST_PIXELS:
        raise PuzzleError(TOO_LARGE)
    scale = min(1.0, (PIXELS_READ / max(1, width * height)) ** 0.5)
    return max(1, round(width * scale)), max(1, round(height * scale))
