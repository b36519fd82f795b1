"""The engine's one error."""


class PuzzleError(ValueError):
    """Bad input. The message names the cause and, where there is one, the place."""


def place_name(cell: tuple[int, int]) -> str:
    """A place in the user's input. A clue outside the board has -1 for its row or column."""
    row, col = cell
    return ", ".join(f"{kind} {n + 1}" for kind, n in (("row", row), ("column", col)) if n >= 0)


def quoted(text: object) -> str:
    """Quote a piece of the user's input for a message, cut to a readable length."""
    shown = str(text)
    return f"“{shown[:30]}…”" if len(shown) > 30 else f"“{shown}”"
