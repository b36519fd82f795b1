"""Start-up with the processor slowed 4× and a link of 10 Mbit/s, from a host that compresses."""

import gzip
import tempfile
import threading
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from shutil import copytree

from playwright.sync_api import Browser, sync_playwright

from tapa_cli.bench.chromium import launch
from tapa_cli.bench.figures import Figure, figure
from tapa_cli.site.build import build
from tapa_cli.site.server import LOOPBACK, SiteHandler, site_server

_BYTES_A_SECOND = 10_000_000 / 8
_LINK = {"offline": False, "latency": 40, "downloadThroughput": _BYTES_A_SECOND}
_VISITS = ("first visit", "return")


@cache
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class _Compressing(SiteHandler):
    def send_head(self) -> BytesIO | None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(404)
            return None
        body = _compressed(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return BytesIO(body)


def starting_slowly(runs: int, against: Path | None) -> Iterator[Figure]:
    """`against` is another build of the site, which is started in turn with this one."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        root = Path(folder)
        build(root / "ours")
        sites = ["ours", *([copytree(against, root / "other").name] if against else [])]
        for path in filter(Path.is_file, root.rglob("*")):
            _compressed(path)
        with site_server(root, handler=_Compressing) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            browser, origin = launch(playwright), f"http://{LOOPBACK}:{server.server_port}"
            rounds = [
                [_visits(browser, f"{origin}/{site}/") for site in sites]
                for _ in range(max(1, runs // 20))
            ]
            server.shutdown()
    for number, visit in enumerate(_VISITS):
        pictures, pythons = zip(*(each[0][number] for each in rounds), strict=True)
        yield figure(f"{visit}: the picture", "ms", pictures)
        yield figure("  Python", "ms", pythons)
        yield figure(
            "  picture / Python", "×", [a / b for a, b in zip(pictures, pythons, strict=True)]
        )
        if against:
            ratios = [ours[number][1] / other[number][1] for ours, other in rounds]
            yield figure("  Python here / in the other build", "×", ratios)


def _visits(browser: Browser, address: str) -> list[tuple[float, float]]:
    """For each visit, when the picture showed and when Python took over."""
    with browser.new_context(viewport={"width": 360, "height": 560}) as context:
        context.add_init_script(path=Path(__file__).with_name("probes.js"))
        context.set_default_timeout(180_000)
        times = []
        for _ in _VISITS:
            page = context.new_page()
            tools = context.new_cdp_session(page)
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", _LINK | {"uploadThroughput": -1})
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            page.goto(address, wait_until="commit")
            started = page.evaluate("probes.started")
            times.append((page.evaluate("probes.previewed") or started, started))
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            page.click("[data-mark]")
            page.wait_for_selector("[data-offline=ready]")
            page.wait_for_selector("#new[data-ready=true]")
            page.close()
        return times
