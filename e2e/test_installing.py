"""The command, installed into a clean environment outside the checkout."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from urllib.request import urlopen

import pytest

from tests.boards import SMALL

PROJECT = Path(__file__).parent.parent
SOURCES = ("pyproject.toml", "README.md", "index.html", "pyscript.toml")
PACKAGES = ("tapa_engine", "tapa_pictures", "tapa_web", "tapa_cli")


def run(*command, **options):
    return subprocess.run([*map(str, command)], capture_output=True, text=True, **options)


@pytest.fixture(params=["wheel", "git URL"])
def tapa(request, tmp_path):
    source = tmp_path / "source"
    for name in PACKAGES:
        shutil.copytree(PROJECT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in SOURCES:
        shutil.copy(PROJECT / name, source)
    pip = (sys.executable, "-m", "pip")
    if request.param == "wheel":
        run(*pip, "wheel", "--no-deps", "-w", tmp_path, source, check=True)
        (target,) = tmp_path.glob("*.whl")
    else:
        identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
        for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
            run("git", *arguments, cwd=source, check=True)
        target = f"git+{source.as_uri()}"
    venv.create(tmp_path / "env")
    run(*pip, "--python", tmp_path / "env/bin/python", "install", target, check=True)
    shutil.rmtree(source)
    return tmp_path / "env/bin/tapa"


def test_solve_build_and_serve_work_and_only_the_last_two_need_node(tapa, tmp_path):
    without_node = {**os.environ, "PATH": str(tapa.parent), "TAPA_CACHE": str(tmp_path / "cache")}
    assert "One answer" in run(tapa, "solve", SMALL, cwd=tmp_path, env=without_node).stdout
    for command in ("build", "serve"):
        refused = run(tapa, command, "site", cwd=tmp_path, env=without_node)
        assert (refused.returncode, "needs Node.js" in refused.stderr) == (4, True)

    (tmp_path / "site").mkdir()
    (tmp_path / "site/CNAME").write_text("mine")
    run(tapa, "build", "site", cwd=tmp_path, check=True)
    assert (tmp_path / "site/CNAME").read_text() == "mine"
    licences = (tmp_path / "site/licences.txt").read_text(encoding="utf-8")
    for name in ("Mozilla Public License", "Apache License", "PYTHON SOFTWARE FOUNDATION"):
        assert name in licences

    command = [tapa, "serve", "site", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[2]
            assert address.startswith("http://127.0.0.1:")
            assert b"Content-Security-Policy" in urlopen(address).read()
        finally:
            server.terminate()
