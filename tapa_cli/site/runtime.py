"""PyScript, Pyodide and NumPy: pinned, fetched by npm and pip, and kept in the user's cache."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from tapa_cli.errors import SetupError
from tapa_engine.words.say import Say

PINS = Path(__file__).parent.parent / "runtime"
_WEBASSEMBLY = (
    "--platform=pyemscripten_2026_0_wasm32",
    "--python-version=3.14",
    "--ignore-requires-python",
)
_PYSCRIPT_CHUNKS = re.compile(
    r"core\.js|(core|toml|codemirror|deprecations-manager|donkey|error|py-editor|py-game"
    r"|py-terminal)-[\w-]{8}\.js"
)
# Some plain hosts serve .mjs with a type that browsers refuse to run.
_PYODIDE_FILES = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
}


def cache_folder() -> Path:
    return Path(os.environ.get("TAPA_CACHE") or user_cache_path("tapa"))


def installed(pins: Path = PINS) -> Path:
    """A folder where npm has installed exactly what the lock file in `pins` names."""
    lock = (pins / "package-lock.json").read_bytes()
    folder = cache_folder() / f"npm-{hashlib.sha256(lock).hexdigest()[:12]}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            staging = Path(scratch) / "npm"
            staging.mkdir()
            for name in ("package.json", "package-lock.json"):
                shutil.copyfile(pins / name, staging / name)
            run_node_tool("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=staging)
            if not folder.exists():
                staging.rename(folder)
    return folder


def reader_libraries() -> Path:
    """A folder where pip has unpacked the WebAssembly wheels that the picture reader needs."""
    wheels = PINS / "wheels.txt"
    folder = cache_folder() / f"wheels-{hashlib.sha256(wheels.read_bytes()).hexdigest()[:12]}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            staging = Path(scratch) / "wheels"
            install = "install", "--no-deps", "--no-compile", "--only-binary=:all:", *_WEBASSEMBLY
            places = f"--target={staging}", f"--requirement={wheels}"
            _run("pip", [sys.executable, "-m", "pip", *install, *places], Path(scratch))
            if not folder.exists():
                staging.rename(folder)
    return folder


def runtime_files(packages: Path) -> dict[str, bytes]:
    """What the page loads of the two, less the standard library, by name."""
    modules = packages / "node_modules"
    files = {
        target: (modules / "pyodide" / source).read_bytes()
        for source, target in _PYODIDE_FILES.items()
    }
    # The page installs no package, and Pyodide would download and parse the list of them all.
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    for path in (modules / "@pyscript/core/dist").iterdir():
        if _PYSCRIPT_CHUNKS.fullmatch(path.name):
            files[path.name] = path.read_bytes()
    return files


def compile_archives(packages: Path, sources: dict[str, bytes]) -> dict[str, bytes]:
    """The app, the picture reader and the trimmed standard library as Pyodide's bytecode."""
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        shutil.copytree(reader_libraries(), work / "reader", ignore=shutil.ignore_patterns("tests"))
        for name, source in sources.items():
            path = work / ("reader" if name.startswith("tapa_pictures/") else "app") / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(source)
        pyscript = packages / "node_modules/@pyscript/core/src/stdlib/pyscript"
        shutil.copytree(pyscript, work / "app/pyscript")
        shutil.copyfile(PINS / "bytecode.py", work / "bytecode.py")
        script = (PINS / "compile.mjs").read_text(encoding="utf-8")
        run_node_tool("node", "--input-type=module", "-", scratch, cwd=packages, script=script)
        return {path.name: path.read_bytes() for path in sorted(work.glob("*.zip"))}


def run_node_tool(name: str, *arguments: str, cwd: Path, script: str = "") -> None:
    program = shutil.which(name)
    if program is None:
        raise SetupError(Say("command.needs-node", program=name))
    _run(name, [program, *arguments], cwd, script)


def _run(name: str, command: list[str], cwd: Path, script: str = "") -> None:
    done = subprocess.run(
        command, cwd=cwd, input=script, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise SetupError(
            Say("command.node-failed", program=name, output=done.stderr[-2000:].strip())
        )
