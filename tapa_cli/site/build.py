"""Assembles the static site."""

import base64
import hashlib
import json
from html import escape
from pathlib import Path

import tapa_engine
import tapa_web
from tapa_cli.errors import SetupError
from tapa_cli.site.catalogue import catalogue
from tapa_cli.site.runtime import PINS, compile_archives, installed, runtime_files
from tapa_engine.genre import DEFAULT_GENRE, find_genre

RECORD = ".tapa-build.json"
"""Lists what a build wrote, so that the next one replaces that and nothing else."""

_WEB = Path(tapa_web.__file__).parent
_ENGINE = Path(tapa_engine.__file__).parent
_COUNTED_WHILE_LOADING = ("runtime/pyodide.asm.wasm", "runtime/python_stdlib.zip", "app.zip")


def build(target: Path) -> None:
    packages = installed()
    files = static_files() | runtime_files(packages) | compile_archives(packages, python_sources())
    files["catalogue.json"] = catalogue()
    files["index.html"] = _filled_page(files)
    files["service-worker.js"] = _filled_service_worker(files)
    _write(target, files)


def is_current(target: Path) -> bool:
    record = _record(target)
    return record.get("inputs") == _fingerprint() and all(
        (target / name).is_file() for name in record.get("files", ())
    )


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


def _write(target: Path, files: dict[str, bytes]) -> None:
    ours = set(_record(target).get("files", ()))
    for name in files:
        if name not in ours and (target / name).exists():
            raise SetupError(
                f"{target / name} was not written by tapa build, and would be overwritten. "
                "Choose another folder."
            )
    target.mkdir(parents=True, exist_ok=True)
    (target / RECORD).write_text(json.dumps({"files": sorted(ours | files.keys())}))
    for name in ours - files.keys():
        if (target / name).resolve().is_relative_to(target.resolve()):
            (target / name).unlink(missing_ok=True)
    for name, content in files.items():
        (target / name).parent.mkdir(exist_ok=True)
        (target / name).write_bytes(content)
    (target / RECORD).write_text(json.dumps({"inputs": _fingerprint(), "files": sorted(files)}))


def _record(target: Path) -> dict[str, str | list[str]]:
    try:
        return dict(json.loads((target / RECORD).read_text()))
    except (OSError, TypeError, ValueError):
        return {}


def _fingerprint() -> str:
    tools = [*sorted(PINS.iterdir()), *sorted(Path(__file__).parent.glob("*.py"))]
    inputs = [*static_files().values(), *python_sources().values()]
    inputs += [path.read_bytes() for path in tools if path.is_file()]
    return hashlib.sha256(b"\0".join(inputs)).hexdigest()
