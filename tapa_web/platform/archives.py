"""Python code that start-up does not need, which is fetched when it is first wanted."""

import sys
from pathlib import Path

from pyodide.ffi import JsException
from pyscript import window

from tapa_engine.errors import PuzzleError
from tapa_engine.words.say import Say
from tapa_web.platform.dom import file_address


async def load_archive(name: str) -> None:
    """Make the modules of one of the site's archives importable."""
    path = Path("/", name)
    if not path.exists():
        try:
            response = await window.fetch(file_address(name))
            data = (await response.arrayBuffer()).to_bytes() if response.ok else b""
        except JsException:
            data = b""
        if not data:
            raise PuzzleError(Say("page.download-failed"))
        path.write_bytes(data)
        sys.path.append(str(path))
