"""Where a user's file becomes text, for the page and for the command."""

import codecs
from json import detect_encoding

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.reading import MAX_TEXT
from tapa_engine.words.say import Say

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_AS_WINDOWS_1252 = "as-windows-1252"


def text_of_file(data: bytes, limit: int = MAX_TEXT) -> str:
    """Read UTF-8 or UTF-16. A byte that is neither is taken for Windows-1252."""
    if data.startswith(_WORKBOOKS):
        raise PuzzleError(Say("formats.workbook"))
    if len(data) > limit:
        raise PuzzleError(Say("formats.file-too-large", megabytes=limit // 1_000_000))
    return data.decode(detect_encoding(data), _AS_WINDOWS_1252)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_AS_WINDOWS_1252, _as_windows_1252)
