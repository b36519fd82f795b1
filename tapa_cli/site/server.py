"""Serves a folder on loopback."""

from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

LOOPBACK = "127.0.0.1"
SUB_PATH = "/tapa/"
_RETIRING_WORKER = b"skipWaiting(); onactivate = () => registration.unregister();"
"""Replaces a service worker that a site served from the root has left on this port."""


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


class SubPathHandler(SiteHandler):
    """Serves the site below `SUB_PATH`, so that its service worker claims no more than that."""

    def send_head(self) -> BytesIO | BinaryIO | None:
        if self.path.startswith(SUB_PATH):
            self.path = self.path.removeprefix(SUB_PATH[:-1])
            return super().send_head()
        if self.path == "/service-worker.js":
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()
            return BytesIO(_RETIRING_WORKER)
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", SUB_PATH + self.path.removeprefix(SUB_PATH[:-1]).lstrip("/"))
        self.end_headers()
        return None


def site_server(
    folder: Path, port: int = 0, handler: type[SiteHandler] = SiteHandler
) -> ThreadingHTTPServer:
    """Port 0 takes any free one."""
    return ThreadingHTTPServer((LOOPBACK, port), partial(handler, directory=str(folder)))
