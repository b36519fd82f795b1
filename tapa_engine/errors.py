"""The engine's one error."""


class PuzzleError(ValueError):
    """Bad input. The message names the cause and, where there is one, the place."""


def quoted(text: object) -> str:
    """Quote a piece of the user's input for a message, cut to a readable length."""
    shown = str(text)
    return f"“{shown[:30]}…”" if len(shown) > 30 else f"“{shown}”"
