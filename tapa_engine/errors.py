"""The engine's one error."""

from tapa_engine.words.reader import LANGUAGE, written
from tapa_engine.words.say import Say, Text


class PuzzleError(ValueError):
    """Bad input. The message names the cause and, where there is one, the place."""

    def __init__(self, said: Text) -> None:
        super().__init__(said)
        self.said, self.language = said, LANGUAGE.get()

    def __str__(self) -> str:
        return written(self.said, self.language)


def place_name(cell: tuple[int, int]) -> Say:
    """A place in the user's input. A clue outside the board has -1 for its row or column."""
    row, column = cell[0] + 1, cell[1] + 1
    if not row:
        return Say("words.column", number=column)
    if not column:
        return Say("words.row", number=row)
    return Say("words.row-and-column", row=row, column=column)
