"""Assembles the static site."""

import base64
import hashlib
import json
from html import escape
from pathlib import Path

import tapa_engine
import tapa_web
from tapa_cli.site.catalogue import catalogue
from tapa_cli.site.licences import licences
from tapa_cli.site.runtime import PINS, compile_archives, installed, runtime_files
from tapa_cli.site.writing import was_built_from, write_site
from tapa_engine.genre import DEFAULT_GENRE, find_genre

_WEB = Path(tapa_web.__file__).parent
_ENGINE = Path(tapa_engine.__file__).parent
_COUNTED_WHILE_LOADING = ("runtime/pyodide.asm.wasm", "runtime/python_stdlib.zip", "app.zip")


def build(target: Path) -> None:
    packages = installed()
    files = static_files() | runtime_files(packages) | compile_archives(packages, python_sources())
    files["catalogue.json"] = catalogue()
    files["licences.txt"] = licences(packages)
    files["index.html"] = _filled_page(files)
    files["service-worker.js"] = _filled_service_worker(files)
    write_site(target, files, _fingerprint())


def is_current(target: Path) -> bool:
    return was_built_from(target, _fingerprint())


def static_files() -> dict[str, bytes]:
    # A wheel carries the page and its configuration among the static files; a checkout, on top.
    top_level = [_WEB.parent / name for name in ("index.html", "pyscript.toml")]
    paths = [*top_level, *sorted((_WEB / "static").iterdir())]
    return {path.name: path.read_bytes() for path in paths if path.is_file()}


def python_sources() -> dict[str, bytes]:
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for package in (_ENGINE, _WEB)
        for path in sorted(package.rglob("*.py"))
        if path.parent != _WEB / "static"
    }


def _filled_page(files: dict[str, bytes]) -> bytes:
    sizes = {name.rpartition("/")[2]: len(files[name]) for name in _COUNTED_WHILE_LOADING}
    rules = "".join(f"<li>{escape(rule)}</li>" for rule in find_genre(DEFAULT_GENRE).rules_text)
    page = files["index.html"].decode()
    return page.replace("@SIZES@", json.dumps(sizes)).replace("@RULES@", rules).encode()


def _filled_service_worker(files: dict[str, bytes]) -> bytes:
    integrity = {
        "./" + name.removesuffix("index.html"): "sha256-"
        + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in sorted(files.items())
        if name != "service-worker.js"
    }
    listing = json.dumps(integrity, indent=1)
    script = files["service-worker.js"].decode()
    release = hashlib.sha256((script + listing).encode()).hexdigest()[:16]
    return script.replace("@RELEASE@", release).replace("@FILES@", listing).encode()


def _fingerprint() -> str:
    tools = [*sorted(PINS.iterdir()), *sorted(Path(__file__).parent.glob("*.py"))]
    inputs = [*static_files().values(), *python_sources().values()]
    inputs += [path.read_bytes() for path in tools if path.is_file()]
    return hashlib.sha256(b"\0".join(inputs)).hexdigest()
