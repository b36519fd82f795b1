"""New releases, and neighbours on the same origin, with the service worker at work."""

import shutil

import pytest
from playwright.sync_api import expect

from e2e.driver import Player
from e2e.host import Host
from tapa_cli.site import build as builder
from tapa_cli.site.server import SiteHandler
from tests.boards import SMALL

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
        await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker?.state ?? "redundant";
}"""


@pytest.fixture
def root(web_root, tmp_path):
    return shutil.copytree(web_root, tmp_path / "www")


def installed(visit, host):
    player = visit(SMALL, at=host, service_workers="allow", worker=True)
    player.page.wait_for_selector("html[data-offline=ready]")
    return player


def release(player):
    """As the page, a style sheet and the Python each tell it."""
    style = "getComputedStyle(document.documentElement).getPropertyValue('--release')"
    player.press("Check")
    return {
        player.page.locator("html").get_attribute("data-release") or "old",
        player.page.evaluate(style) or "old",
        "new" if "Carry on" in player.status.inner_text() else "old",
    }


def deploy_a_new_release(site, monkeypatch):
    files, sources = builder.static_files(), builder.python_sources()
    files["index.html"] = files["index.html"].replace(b"<html ", b'<html data-release="new" ')
    files["theme.css"] += b":root { --release: new; }"
    advice = "tapa_engine/play/en.po"
    sources[advice] = sources[advice].replace(b"Keep going", b"Carry on")
    monkeypatch.setattr(builder, "static_files", lambda: files)
    monkeypatch.setattr(builder, "python_sources", lambda: sources)
    builder.build(site)


def reopened(player):
    """Close the only tab, and open the game again."""
    player.page.close()
    successor = Player(None, player.host, context=player.context)
    successor.page.wait_for_timeout(1000)
    return successor.go()


def test_a_release_arrives_whole_or_not_at_all(visit, root, monkeypatch):
    site = root / Host.SUB_PATH
    with Host(root) as host:
        player = installed(visit, host)
        player.drag((0, 0))
        deploy_a_new_release(site, monkeypatch)
        (archive,) = site.glob("app-*/app.zip")
        whole = archive.read_bytes()
        archive.write_bytes(whole[: len(whole) // 2])
        assert player.page.evaluate(UPDATE) == "redundant"
        player = reopened(player)
        assert release(player) == {"old"}

        archive.write_bytes(whole)
        player.page.evaluate("window.notReloaded = true")
        while player.page.evaluate(UPDATE) != "installed":
            pass  # An attempt that began while the file was still cut off has just failed.
        player.drag((0, 1))
        assert player.page.evaluate("window.notReloaded")
        assert release(player.reload()) == {"old"}
    player = reopened(player)
    assert (release(player), player.rows()[0]) == ({"new"}, "##..?")
    assert len(player.page.evaluate("caches.keys()")) == 1
    player.assert_no_faults()


def test_two_sites_on_one_origin_keep_each_others_caches(visit, root):
    shutil.copytree(root / Host.SUB_PATH, root / f"{Host.SUB_PATH}-beta")
    with Host(root) as host:
        player = installed(visit, host)
        beta = host.address.removesuffix("/") + "-beta/"
        player.page.goto(beta)
        player.page.wait_for_selector("html[data-offline=ready]", timeout=90_000)
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload()
    expect(player.go(SMALL).board).to_be_visible()
    assert len(player.page.evaluate("caches.keys()")) == 2


class Redirecting(SiteHandler):
    def send_head(self):
        if not self.path.partition("?")[0].endswith("/"):
            return super().send_head()
        self.send_response(302)
        self.send_header("Location", self.path.replace("tapa/", "tapa/index.html", 1))
        self.end_headers()
        return None


def test_on_a_host_that_redirects_and_adds_to_the_page_later_visits_work_offline(visit, root):
    page = root / Host.SUB_PATH / "index.html"
    page.write_bytes(page.read_bytes() + b"<!-- served by a host -->")
    with Host(root, Redirecting) as host:
        player = installed(visit, host)
        player.drag((0, 0))
    assert player.go().rows()[0] == "#...?"


def test_a_host_that_alters_another_file_is_reported(visit, root):
    (style,) = root.glob("**/theme.css")
    style.write_bytes(style.read_bytes().replace(b"\n", b""))
    with Host(root) as host:
        player = visit(SMALL, at=host, service_workers="allow", worker=True)
        expect(player.status).to_contain_text("theme.css")


def test_a_new_release_reuses_no_address_for_other_content(root, monkeypatch):
    site = root / Host.SUB_PATH
    before = {path: path.read_bytes() for path in site.glob("*/*")}
    deploy_a_new_release(site, monkeypatch)
    after = {path: path.read_bytes() for path in site.glob("*/*")}
    assert {path.parent.name[:4] for path in before.keys() & after.keys()} == {"runt"}
    assert all(after[path] == content for path, content in before.items() if path in after)
