"""Serves a folder on loopback."""

from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

LOOPBACK = "127.0.0.1"


class SiteHandler(SimpleHTTPRequestHandler):
    def handle(self) -> None:
        with suppress(ConnectionError):  # The browser went away in the middle of a download.
            super().handle()

    def send_head(self) -> BytesIO | BinaryIO | None:
        wanted = Path(self.translate_path(self.path.replace("%00", ""))).resolve()
        if "%00" in self.path or not wanted.is_relative_to(Path(self.directory).resolve()):
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        return super().send_head()

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def guess_type(self, path: object) -> str:
        """The system's table may lack these or, on Windows, have them wrong."""
        known = {".js": "text/javascript", ".wasm": "application/wasm", ".css": "text/css"}
        return known.get(Path(str(path)).suffix) or super().guess_type(str(path))

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth a line each."""


def site_server(folder: Path, port: int = 0) -> ThreadingHTTPServer:
    """Port 0 takes any free one."""
    return ThreadingHTTPServer((LOOPBACK, port), partial(SiteHandler, directory=str(folder)))
