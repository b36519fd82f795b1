"""The page's figures, in headless Chromium."""

import json
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

import tapa_engine as te
from tapa_cli.bench.chromium import launch
from tapa_cli.bench.figures import Figure, figure
from tapa_cli.bench.stock_site import build_stock
from tapa_cli.site.build import build
from tapa_cli.site.server import LOOPBACK, site_server
from tapa_engine.genres import GENRES
from tapa_engine.marking.shading import DOT, SHADE
from tapa_engine.play.game import Game
from tapa_engine.storage.game_record import write_game
from tapa_engine.storage.saved_games import GAMES

LONG_HISTORY = 10_000
MANY_GAMES = 1000
MOST_CELLS_HINTED = 100
_WORKER_IDLE = "#new[data-ready=true]"


@contextmanager
def _served() -> Iterator[tuple[Browser, str]]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        root = Path(folder)
        build(root / "ours")
        build_stock(root / "ours", root / "stock")
        with site_server(root) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            yield launch(playwright), f"http://{LOOPBACK}:{server.server_port}"
            server.shutdown()


def in_browser(runs: int) -> Iterator[Figure]:
    with _served() as (browser, origin):
        yield from _starting(browser, origin, max(1, runs // 20))
        yield from _playing(browser, f"{origin}/ours/", runs)


def hinting(puzzles: list[te.Puzzle]) -> Iterator[Figure]:
    """Every hint of each puzzle up to 10×10, from the key to the paint."""
    hints: list[float] = []
    with _served() as (browser, origin):
        page = _open(browser, f"{origin}/ours/")
        page.wait_for_selector(_WORKER_IDLE)
        page.evaluate("void probes.watchFrames()")
        for puzzle in puzzles:
            if (
                puzzle.rows * puzzle.cols <= MOST_CELLS_HINTED
                and len(te.solve(puzzle).answers) == 1
            ):
                hints += page.evaluate("link => probes.everyHint(link)", te.dump(puzzle))
        pauses = page.evaluate("probes.pauses")
    if not hints:
        raise te.PuzzleError("None of the puzzles is up to 10×10 with one answer.")
    yield figure("a hint in the page", "ms", hints)
    yield figure("  the quickest 99 in 100", "ms", sorted(hints)[: ceil(len(hints) * 0.99)])
    yield figure("  from one frame to the next", "ms", pauses)


def editing(puzzles: list[te.Puzzle], runs: int) -> Iterator[Figure]:
    """Clues are taken away and put back, one at a time."""
    times: list[float] = []
    with _served() as (browser, origin):
        page = _open(browser, f"{origin}/ours/")
        page.wait_for_selector(_WORKER_IDLE)
        for puzzle in (each for each in puzzles if each.clues):
            page.evaluate("link => probes.paste(link)", te.dump(puzzle))
            for command in ("edit", "borrow"):
                page.click(f"[data-command={command}]")
            page.wait_for_selector("#message[data-tone=right]")
            for index in range(max(1, runs // 20)):
                times += page.evaluate(f"probes.edit({7 * index})")
            page.click(".editing [data-command=resume]")
    if times:
        yield figure("from an edit to its overlay, 10×10", "ms", times)


def _open(browser: Browser, address: str, game: Game | None = None, others: int = 0) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
    page.set_default_timeout(120_000)
    page.add_init_script(path=Path(__file__).with_name("probes.js"))
    if game:
        saved = json.dumps([GAMES + game.query, write_game(game)])
        page.add_init_script(f"localStorage.setItem(...{saved})")
    if others:
        other = json.dumps(write_game(Game(GENRES.problem(te.daily("2026-01-01")))))
        page.add_init_script(
            f"for (let n = 0; n < {others}; n++) localStorage['{GAMES}' + n] = {other}"
        )
    page.goto(address + (f"?{game.query}" if game else ""))
    page.evaluate("probes.started")
    return page


def _starting(browser: Browser, origin: str, runs: int) -> Iterator[Figure]:
    times: dict[str, list[float]] = {"ours": [], "stock": []}
    for _ in range(runs):
        for site, samples in times.items():
            page = _open(browser, f"{origin}/{site}/")
            samples.append(page.evaluate("probes.started"))
            page.close()
    stocked = []
    for _ in range(runs):
        page = _open(browser, f"{origin}/ours/", _long_game(10), others=MANY_GAMES)
        stocked.append(page.evaluate("probes.started"))
        page.close()
    yield figure("start, with an empty cache", "ms", times["ours"])
    yield figure("  a stock PyScript page", "ms", times["stock"])
    yield figure("  ours / stock", "×", [a / b for a, b in zip(*times.values(), strict=True)])
    yield figure(f"  with {MANY_GAMES:,} games and a long history", "ms", stocked)


def _playing(browser: Browser, address: str, runs: int) -> Iterator[Figure]:
    for side in (10, 30):
        page = _open(browser, address, _long_game(side), others=MANY_GAMES)
        page.wait_for_selector(_WORKER_IDLE)
        moves = [page.evaluate(f"probes.move({index})") for index in range(runs)]
        yield figure(f"a move at {side}×{side}, after {LONG_HISTORY:,}", "ms", moves)
        page.close()

    page = _open(browser, address)
    page.select_option("#size", "10")
    page.select_option("#difficulty", "hard")
    new_puzzles, hints = [], []
    for _ in range(max(1, runs // 20)):
        page.wait_for_selector(_WORKER_IDLE)
        new_puzzles.append(page.evaluate("probes.newPuzzle()"))
        while page.get_attribute("[role=grid]", "data-solved") == "false":
            hints.append(page.evaluate("probes.hint()"))
    yield figure("a new 10×10, made ahead", "ms", new_puzzles)
    yield figure("a hint on a hard 10×10", "ms", hints)
    yield figure("memory of the page and its worker", "MB", [_renderer_megabytes()])


def _long_game(side: int) -> Game:
    game = Game(GENRES.problem(te.generate("tapa", side, side, "hard", 0)))
    cells = game.puzzle.grid.cells_of(game.problem.marking.playable)
    for number in range(LONG_HISTORY):
        game.tap(cells[number * 7 % len(cells)], SHADE if number % 3 else DOT)
    return game


def _renderer_megabytes() -> float:
    """What the largest renderer process does not share with any other."""
    children = psutil.Process().children(recursive=True)
    renderers = (child for child in children if "--type=renderer" in " ".join(child.cmdline()))
    return float(max(child.memory_full_info().uss for child in renderers) / 1e6)
