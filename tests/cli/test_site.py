"""The server's and the builder's guards."""

from http.client import HTTPConnection
from urllib.request import urlopen

import pytest

from e2e.host import Host
from tapa_cli.errors import SetupError
from tapa_cli.site import build
from tapa_cli.site.server import SubPathHandler
from tapa_cli.site.writing import write_site


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/inside.txt", 200),
        ("/../secret.txt", 404),
        ("/%2e%2e/secret.txt", 404),
        ("/link.txt", 404),
        ("/inside.txt%00", 404),
        ("/", 404),
    ],
)
def test_the_server_gives_nothing_outside_the_site(tmp_path, path, status):
    site = tmp_path / "site"
    site.mkdir()
    (site / "inside.txt").write_text("public")
    (tmp_path / "secret.txt").write_text("private")
    (site / "link.txt").symlink_to(tmp_path / "secret.txt")
    with Host(site) as host:
        connection = HTTPConnection(*host.server.server_address)
        connection.request("GET", path)
        assert connection.getresponse().status == status


def test_a_build_replaces_what_it_wrote_and_nothing_else(tmp_path):
    (tmp_path / "mine.txt").write_text("mine")
    write_site(tmp_path, {"old.js": b"", "index.html": b"1"}, "first")
    write_site(tmp_path, {"index.html": b"2"}, "second")
    visible = {path.name: path.read_text() for path in tmp_path.glob("[!.]*")}
    assert visible == {"mine.txt": "mine", "index.html": "2"}
    with pytest.raises(SetupError, match="was not written by tapa build"):
        write_site(tmp_path, {"mine.txt": b""}, "third")
    assert (tmp_path / "mine.txt").read_text() == "mine"


def test_serve_keeps_to_its_own_sub_path_and_retires_a_worker_at_the_root(tmp_path):
    (tmp_path / "index.html").write_text("game")
    with Host(tmp_path, SubPathHandler) as host:
        moved = urlopen(f"{host.origin}/?tapa/2/1/1g")
        assert (moved.url, moved.read()) == (f"{host.origin}/tapa/?tapa/2/1/1g", b"game")
        assert b"unregister" in urlopen(f"{host.origin}/service-worker.js").read()


def test_dot_files_stay_out_of_the_build(tmp_path, monkeypatch):
    for name in ("static/.DS_Store", "static/a.css", "._app.py", ".cache/b.py", "app.py"):
        (tmp_path / "web" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "web" / name).touch()
    monkeypatch.setattr(build, "_WEB", tmp_path / "web")
    assert list(build.static_files()) == ["a.css"]
    assert [name for name in build.python_sources() if name.startswith("web")] == ["web/app.py"]
