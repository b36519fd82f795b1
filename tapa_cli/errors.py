"""How the command ends."""

from enum import IntEnum

from tapa_engine.words.reader import written
from tapa_engine.words.say import Text


class Exit(IntEnum):
    OK = 0
    NEGATIVE = 1
    """The command worked, and the verdict is no: not one answer, or a wrong one."""
    BAD_INPUT = 2
    TIMEOUT = 3
    ENVIRONMENT = 4
    PIPE_CLOSED = 141
    """As a shell reports any program whose reader has gone."""


class SetupError(Exception):
    """The machine lacks something, or refuses something. The message says what."""

    def __init__(self, said: Text) -> None:
        super().__init__(written(said))
