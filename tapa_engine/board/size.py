"""The size of a board, as people write it."""

import re
from typing import NamedTuple

from tapa_engine.errors import PuzzleError
from tapa_engine.words.say import Say, quoted


class Size(NamedTuple):
    rows: int
    cols: int

    @classmethod
    def of(cls, text: str) -> "Size":
        """
        >>> Size.of("10"), Size.of("10x18")
        (Size(rows=10, cols=10), Size(rows=10, cols=18))
        """
        if not (sides := re.fullmatch(r"([0-9]{1,9})(?:[x×]([0-9]{1,9}))?", text.lower())):
            raise PuzzleError(Say("board.not-a-size", given=quoted(text)))
        return cls(int(sides[1]), int(sides[2] or sides[1]))

    @property
    def text(self) -> str:
        """The shortest that `of` reads."""
        return str(self.rows) if self.rows == self.cols else f"{self.rows}x{self.cols}"

    @property
    def area(self) -> int:
        return self.rows * self.cols

    def __str__(self) -> str:
        return f"{self.rows}×{self.cols}"
