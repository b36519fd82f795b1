"""Runs inside Pyodide: packs the app, and the standard library that it uses, as bytecode.

Start-up is bound by the processor, and most of it would go on compiling sources.
"""

import ast
import contextlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

BUILD = Path("/build")
LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
WHOLE_PACKAGES = ("pyodide/", "_pyodide/")
IMPORTED_LATE = (
    *("encodings.cp1252", "encodings.utf_16", "encodings.utf_16_le", "encodings.utf_16_be"),
    *("encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8_sig"),
    *("encodings.utf_32", "encodings.utf_32_le", "encodings.utf_32_be"),
    *("traceback", "linecache", "tokenize", "copy"),
)
READER_IMPORTS = ("tapa_pictures.transcribing", "numpy.ma")
"""NumPy imports the second only when it takes a median."""
PAUSE_COLLECTOR = b"import gc; gc.disable()"
"""Imports make much and free nothing. Each entry point starts the collector again."""
UNCHECKED_HASH_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def imports_of(source: bytes) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def compiled(name: str, source: bytes, optimize: int) -> bytes:
    tree = ast.parse(source)
    for node in ast.walk(tree) if optimize else ():
        # Each annotated function would bring a second one, which nothing calls.
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    code = compile(tree, name, "exec", dont_inherit=True, optimize=optimize)
    return UNCHECKED_HASH_HEADER + marshal.dumps(code)


def pack(target: str, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(BUILD / target, "w") as archive:
        for name, source in sorted(sources.items()):
            if name.endswith(".py"):
                # Pyodide's own modules read their docstrings; the rest need none.
                optimize = 0 if name.startswith(WHOLE_PACKAGES) else 2
                name, source = name + "c", compiled(name, source, optimize)
            archive.writestr(zipfile.ZipInfo(name), source, zipfile.ZIP_DEFLATED)


def files_in(folder: Path) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def main() -> None:
    files = files_in(BUILD / "app")
    pack("app.zip", files)
    app = {name: files[name] for name in files if name.endswith(".py")}
    imported = {name for source in app.values() for name in imports_of(source)}
    for name in imported | set(IMPORTED_LATE):
        if name.partition(".")[0] in sys.stdlib_module_names:
            with contextlib.suppress(ImportError):
                importlib.import_module(name)
    with zipfile.ZipFile(LIBRARY) as library:
        names = [name for name in library.namelist() if name.endswith(".py")]
        needed = {name for name in names if name.startswith(WHOLE_PACKAGES)} | imported_from(
            LIBRARY
        )
        sources = {name: library.read(name) for name in names if name in needed}
        pack("python_stdlib.zip", sources | {"sitecustomize.py": PAUSE_COLLECTOR})
        reader = reader_files()
        more = {name: library.read(name) for name in imported_from(LIBRARY) - needed}
    pack("reader.zip", reader | more)


def reader_files() -> dict[str, bytes]:
    """The picture reader, and as much of NumPy as it imports."""
    folder = BUILD / "reader"
    sys.dont_write_bytecode = True
    sys.path[:0] = str(folder), str(BUILD / "app")
    for name in READER_IMPORTS:
        importlib.import_module(name)
    own = {f"tapa_pictures/{name}" for name in files_in(folder / "tapa_pictures")}
    return {name: (folder / name).read_bytes() for name in own | imported_from(str(folder))}


def imported_from(place: str) -> set[str]:
    files = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
    return {file.removeprefix(f"{place}/") for file in files if file.startswith(f"{place}/")}


main()
