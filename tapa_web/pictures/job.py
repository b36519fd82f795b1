"""Reading a picture, as work for the worker."""

import sys
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from tapa_engine.errors import PuzzleError
from tapa_engine.formats.transcripts import Transcript
from tapa_engine.registry import Registry
from tapa_engine.session.background.jobs import Job
from tapa_engine.tasks import Task
from tapa_engine.words.reader import written

READER = "reader.zip"
_UNPACKED = Path("/reader")
Corners = list[tuple[float, float]]


class Picture(NamedTuple):
    width: int
    height: int
    rgba: bytes


@dataclass(frozen=True)
class ReadPicture(Job[tuple[Transcript, Corners]]):
    reader: bytes
    """The archive with NumPy and `tapa_pictures`. The page fetches it, since a job cannot wait."""
    picture: Picture
    corners: Corners | None
    named: str | None
    current: str
    language: str

    def run(self, genres: Registry) -> Task[tuple[Transcript, Corners]]:
        if not _UNPACKED.exists():
            # Compiled modules cannot be imported from inside an archive.
            ZipFile(BytesIO(self.reader)).extractall(_UNPACKED)
            sys.path.insert(0, str(_UNPACKED))
        import numpy as np

        from tapa_pictures.scan import scan_of
        from tapa_pictures.transcribing import transcribed

        yield 0.0
        width, height, rgba = self.picture
        try:
            pixels = np.frombuffer(rgba, np.uint8).reshape(height, width, 4)[..., :3]
            scan = scan_of(pixels, self.corners)
            return (yield from transcribed(scan, genres, self.named, self.current)), scan.corners
        except PuzzleError as error:  # The page has not the reader's catalogue.
            raise PuzzleError(written(error.said, self.language)) from None
