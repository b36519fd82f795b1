"""A picture as the command's input."""

import warnings
from pathlib import Path

from tapa_cli.words import warn
from tapa_engine.board.directions import away
from tapa_engine.board.naming import cell_name
from tapa_engine.errors import PuzzleError
from tapa_engine.formats.transcripts import Doubt, Transcript
from tapa_engine.genres import GENRES
from tapa_engine.tasks import finish
from tapa_engine.words.say import Say, Text, all_of
from tapa_web.picture_files import MOST_BYTES, TOO_LARGE, UNREADABLE, size_to_read

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif", ".heic")


def is_picture(source: str) -> bool:
    return source.lower().endswith(_SUFFIXES) and len(source) < 250 and Path(source).is_file()


def read_picture(path: Path, genre: str | None) -> Transcript:
    """It warns of whatever the user should compare with the picture."""
    import numpy as np  # Every other command would pay.
    from PIL import Image, ImageOps

    from tapa_pictures.scan import scan_of
    from tapa_pictures.transcribing import transcribed

    if path.stat().st_size > MOST_BYTES:
        raise PuzzleError(TOO_LARGE)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as file:
            size_to_read(*file.size)
            image = ImageOps.exif_transpose(file).convert("RGBA")
    except Image.DecompressionBombError:
        raise PuzzleError(TOO_LARGE) from None
    except (OSError, SyntaxError):
        raise PuzzleError(UNREADABLE) from None
    image = image.resize(size_to_read(*image.size))
    image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    transcript = finish(transcribed(scan_of(np.asarray(image)), GENRES, genre, GENRES.default))
    if not transcript.has_one_answer:
        warn(Say("command.picture-unsound"))
    if transcript.doubts:
        warn(Say("command.picture-doubts", places=all_of(map(_place_of, transcript.doubts))))
    return transcript


def is_trusted(transcript: Transcript) -> bool:
    return transcript.has_one_answer and all(doubt.is_settled for doubt in transcript.doubts)


def _place_of(doubt: Doubt) -> Text:
    if not doubt.side:
        return cell_name(doubt.cell)
    other = cell_name(away(doubt.cell, doubt.side))
    return Say("command.wall-between", first=cell_name(doubt.cell), second=other)
