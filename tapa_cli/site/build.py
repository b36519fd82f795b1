"""Assembles the static site."""

import hashlib
import json
from html import escape
from pathlib import Path

import tapa_engine
import tapa_pictures
import tapa_web
from tapa_cli.site.dailies import daily_pictures, first_day
from tapa_cli.site.gallery import gallery
from tapa_cli.site.licences import licences
from tapa_cli.site.page_words import with_ids, with_words, word_files, word_values
from tapa_cli.site.runtime import PINS, compile_archives, installed, runtime_files
from tapa_cli.site.writing import was_built_from, write_site
from tapa_engine.words.catalogues import ENGLISH
from tapa_web.pictures.job import READER

_WEB = Path(tapa_web.__file__).parent
_ENGINE = Path(tapa_engine.__file__).parent
_COUNTED_WHILE_LOADING = ("pyodide.asm.wasm", "python_stdlib.zip", "app.zip")
_CARD = "card.png"
_AT_THE_TOP = (
    "index.html",
    "service-worker.js",
    "manifest.json",
    "icon-192.png",
    "icon-512.png",
    _CARD,
)
"""Their addresses must not change. All else is in a folder that is named by its content."""
_PACKED = (".py", ".po", ".txt", ".npz")
_TEMPLATES = ("index.html", "interpreter.js", "pyscript.toml")


def build(target: Path, address: str = "") -> None:
    """`address` is where the site will be. Chat programs want its picture by a full one."""
    packages = installed()
    runtime = runtime_files(packages)
    sources = {name: data for name, data in python_sources().items() if not _is_translated(name)}
    app = static_files() | compile_archives(packages, sources)
    app |= {"gallery.json": gallery(), **(dailies := daily_pictures())}
    page = app["index.html"]
    app |= {"index.html": with_words(with_ids(page)), **(languages := word_files(page))}
    app["manifest.json"] = with_words(app["manifest.json"], lambda s: json.dumps(s)[1:-1])
    folders = {"@RUNTIME@": f"runtime-{_digest(runtime)}", "@APP@": f"app-{_digest(runtime | app)}"}
    values = folders | _page_values(runtime | app) | word_values(page)
    values["@ADDRESS@"] = escape(address.rstrip("/") + "/") if address else ""
    app |= {name: _filled(app[name], values) for name in _TEMPLATES}
    files = {name: app.pop(name) for name in _AT_THE_TOP} | {"licences.txt": licences(packages)}
    files["embed.html"] = files["index.html"].replace(b"<html ", b"<html data-embed ", 1)
    for folder, contents in zip(folders.values(), (runtime, app), strict=True):
        files |= {f"{folder}/{name}": content for name, content in contents.items()}
    worker = files.pop("service-worker.js")
    on_demand = {*dailies, *languages, READER, _CARD}
    kept = {name: files[name] for name in files if name.rpartition("/")[2] not in on_demand}
    words = {f"{folders['@APP@']}/{name}": content for name, content in languages.items()}
    hashes = {"@FILES@": _hashes(kept), "@WORD_FILES@": _hashes(words)}
    files["service-worker.js"] = _filled(worker, folders | hashes)
    write_site(target, files, _fingerprint())


def is_current(target: Path) -> bool:
    return was_built_from(target, _fingerprint())


def static_files() -> dict[str, bytes]:
    # A wheel carries the page and its configuration among the static files; a checkout, on top.
    top_level = [_WEB.parent / name for name in ("index.html", "pyscript.toml")]
    paths = [*top_level, *sorted((_WEB / "static").iterdir())]
    return {
        path.name: path.read_bytes()
        for path in paths
        if path.is_file() and not _is_hidden(Path(path.name))
    }


def python_sources() -> dict[str, bytes]:
    """The code that runs in the browser, with its catalogues and lessons."""
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for package in (_ENGINE, _WEB, Path(tapa_pictures.__file__).parent)
        for path in sorted(package.rglob("*"))
        if path.suffix in _PACKED
        and path.parent != _WEB / "static"
        and not _is_hidden(path.relative_to(package))
    }


def _is_translated(name: str) -> bool:
    return name.endswith(".po") and not name.endswith(f"/{ENGLISH}.po")


def _is_hidden(path: Path) -> bool:
    """Editors and file managers leave such files about, and hosts refuse to serve them."""
    return any(part.startswith(".") for part in path.parts)


def _page_values(files: dict[str, bytes]) -> dict[str, str]:
    sizes = {name: len(files[name]) for name in _COUNTED_WHILE_LOADING}
    months = " ".join(name for name in files if name.startswith("dailies-"))
    return {"@SIZES@": json.dumps(sizes), "@MONTHS@": months}


def _filled(template: bytes, values: dict[str, str]) -> bytes:
    for name, value in values.items():
        template = template.replace(name.encode(), value.encode())
    return template


def _hashes(files: dict[str, bytes]) -> str:
    hashes = {
        "./" + name.removesuffix("index.html"): hashlib.sha256(content).hexdigest()
        for name, content in sorted(files.items())
    }
    return json.dumps(hashes, indent=1)


def _digest(files: dict[str, bytes]) -> str:
    return hashlib.sha256(_hashes(files).encode()).hexdigest()[:12]


def _fingerprint() -> str:
    tools = [*sorted(PINS.iterdir()), *sorted(Path(__file__).parent.glob("*.py"))]
    inputs = [str(first_day()).encode(), *static_files().values(), *python_sources().values()]
    inputs += [path.read_bytes() for path in tools if path.is_file()]
    return hashlib.sha256(b"\0".join(inputs)).hexdigest()
