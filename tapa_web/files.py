"""Where a user's file becomes text, for the page and for the command."""

from charset_normalizer import from_bytes

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import MAX_TEXT
from tapa_engine.words.say import Say

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]
_ANY_MESS = 9
"""A grid of signs looks like noise to the library, which would otherwise refuse it."""


def text_of_file(data: bytes, limit: int = MAX_TEXT) -> str:
    if data.startswith(_WORKBOOKS):
        raise PuzzleError(Say("formats.workbook"))
    if len(data) > limit:
        raise PuzzleError(Say("formats.file-too-large", megabytes=limit // 1_000_000))
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_MESS).best()
    if text is None:
        raise PuzzleError(Say("formats.not-text"))
    return str(text)
