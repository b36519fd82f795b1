"""One file with the licences of everything that the site bundles."""

import json
from pathlib import Path

from tapa_cli.site.runtime import PINS, reader_libraries

_NOT_BUNDLED = ("@types/emscripten", "ws")
"""Installed with Pyodide, but only for use under Node."""


def licences(packages: Path) -> bytes:
    modules = packages / "node_modules"
    sections = []
    for manifest in sorted([*modules.glob("*/package.json"), *modules.glob("@*/*/package.json")]):
        package = json.loads(manifest.read_text(encoding="utf-8"))
        if package["name"] in _NOT_BUNDLED:
            continue
        # Pyodide's package carries no text, so there is a copy beside the pins.
        texts = [*manifest.parent.glob("LICENSE*"), *PINS.glob(f"licences/{package['name']}.txt")]
        repository = package.get("repository", "")
        source = repository.get("url", "") if isinstance(repository, dict) else repository
        title = f"{package['name']} {package['version']}, under {package['license']}"
        sections.append(_section(title, source.removeprefix("git+"), texts))
    texts = sorted(reader_libraries().glob("numpy-*.dist-info/licenses/**/*.*"))
    sections.append(_section("NumPy, for the picture reader", "https://numpy.org/", texts))
    python = "Python and its standard library, as built into Pyodide"
    sections.append(_section(python, "https://www.python.org/", [PINS / "licences/python.txt"]))
    return "\n\n".join(["This site bundles the software below.", *sections]).encode()


def _section(title: str, source: str, texts: list[Path]) -> str:
    terms = "\n".join(text.read_text(encoding="utf-8") for text in texts)
    return f"{'=' * 78}\n{title}\nSource: {source}\n{'=' * 78}\n\n{terms}"
