import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from e2e.driver import Player
from e2e.host import Host
from tapa_cli.bench.chromium import launch
from tapa_cli.site.build import build, is_current

IDLE_SCRIPT = {"body": "", "content_type": "text/javascript"}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def web_root(tmp_path_factory, worker_id):
    """A folder with the built site under a sub-path, shared by pytest's processes."""
    base = tmp_path_factory.getbasetemp()
    root = (base if worker_id == "master" else base.parent) / "www"
    with FileLock(f"{root}.lock"):
        if not is_current(root / Host.SUB_PATH):
            build(root / Host.SUB_PATH)
    return root


@pytest.fixture(scope="session")
def host(web_root):
    with Host(web_root) as serving:
        yield serving


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def visit(browser, host):
    """Opens the game in a fresh profile. Any uncaught error or outside request fails the test."""
    players = []

    def open_game(query="", at=host, before=None, wait=True, worker=False, **profile):
        """A second Python costs as much to start as the first, so a test asks for the `worker`."""
        players.append(Player(browser, at, **profile))
        if not worker:
            players[-1].context.route("**/worker.js", lambda route: route.fulfill(**IDLE_SCRIPT))
        if before:
            before(players[-1].page)
        return players[-1].go(query, wait=wait)

    yield open_game
    for player in players:
        player.close()


@pytest.fixture(scope="session")
def shared_player(browser, host):
    player = Player(browser, host, has_touch=True).go()
    yield player
    player.close()


@pytest.fixture
def player(shared_player):
    """A running page with a fresh small puzzle, since starting Python is the slow part."""
    shared_player.start_over()
    yield shared_player
    shared_player.assert_no_faults()
