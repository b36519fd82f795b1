"""Two tabs on one store, driven at random. Whatever was made and not removed is still there.

`--seeds 2000` makes it a long run.
"""

import json
from contextlib import contextmanager
from datetime import timedelta

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tapa_engine.genres import GENRES
from tapa_engine.session.address import Address
from tapa_engine.storage import backup
from tapa_engine.storage.drafts import DRAFTS, draft_keys, versions_in
from tapa_engine.storage.records import PREFIX
from tapa_engine.storage.removals import removals
from tapa_engine.storage.results import RESULTS
from tapa_engine.storage.saved_games import GAMES
from tapa_engine.tasks import finish
from tapa_engine.words.reader import written
from tests.boards import HARD, SMALL
from tests.memory import Memory
from tests.session.tab import NOON, Tab

LINKS = SMALL, HARD, "hitori/3/3/112231312", "heyawake/4/4/94g0002g"
TABS = st.integers(0, 1)
CELLS = st.tuples(st.integers(0, 2), st.integers(0, 2))
COMMANDS = "undo", "redo", "hint", "check", "reset", "begin-trial", "drop-trial", "forward"


def past_of(key, text):
    """Every state that a stored game or draft can be brought back to."""
    record = json.loads(text)
    if key.startswith(DRAFTS):
        return {version.text for part in versions_in(record) for version in part}
    return set(record["history"].split())


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.store = Memory()
        self.tabs = [Tab(SMALL, self.store), Tab("", self.store)]
        self.made = {}
        """For each record, the last thing that each tab made in it."""
        self.wins = set()
        self.backups = []

    @contextmanager
    def making(self, number):
        """What a tab makes here must last, until it is undone or removed."""
        tab = self.tabs[number]
        before = tab.view.picture
        yield tab
        after = tab.think().view.picture
        screen, store = tab.session.screen, tab.session.store
        self.wins |= set(store.names(RESULTS))
        if screen.name == "edit" and after.problem.puzzle != before.problem.puzzle:
            self.made[screen.draft.key.rstrip("~"), number] = screen.draft.version.text
        elif screen.name == "play" and screen.game.key and after.marks != before.marks:
            history = screen.game.history
            for change in history.changes[: history.position][-1:]:
                self.made[screen.game.key.rstrip("~"), number] = change

    def forget(self, key):
        for number in (0, 1):
            self.made.pop((key.rstrip("~"), number), None)

    def settle(self):
        for tab in self.tabs * 2:
            tab.session.storage_changed()
            tab.think()

    @rule(number=TABS, cell=CELLS, secondary=st.booleans())
    def stroke(self, number, cell, secondary):
        with self.making(number) as tab:
            tab.drag(cell, secondary=secondary)

    @rule(number=TABS, command=st.sampled_from(COMMANDS))
    def press(self, number, command):
        tab = self.tabs[number]
        screen = tab.session.screen
        tab.press(command)
        if command in ("undo", "hint") and screen.name in ("edit", "play"):
            self.forget(screen.draft.key if screen.name == "edit" else screen.game.key)

    @rule(number=TABS)
    def win(self, number):
        tab = self.tabs[number]
        if tab.view.screen == "play" and tab.link == SMALL:
            tab.press("reset")
            with self.making(number):
                tab.win()

    @rule(number=TABS, link=st.sampled_from(LINKS))
    def open_a_link(self, number, link):
        self.tabs[number].paste(link)

    @rule(number=TABS, place=st.sampled_from(["edit", "borrow", "play-test", "resume"]))
    def go(self, number, place):
        self.tabs[number].press(place)

    @rule(number=TABS, is_a_lesson=st.booleans())
    def learn(self, number, is_a_lesson):
        tab = self.tabs[number]
        if is_a_lesson:
            tab.lesson(0)
        elif tab.view.screen != "edit":
            tab.session.learning.walk()
        tab.think()

    @rule(number=TABS, cell=CELLS, sign=st.sampled_from("123"))
    def place_a_clue(self, number, cell, sign):
        tab = self.tabs[number]
        if tab.view.screen == "edit":
            tab.drag(cell)
            with self.making(number):
                tab.keys(sign)

    @rule(number=TABS, choice=st.integers(0, 9))
    def duplicate(self, number, choice):
        tab = self.tabs[number]
        if keys := draft_keys(tab.session.store):
            tab.session.workbench.duplicate(keys[choice % len(keys)])

    @rule(number=TABS, choice=st.integers(0, 9), undo=st.booleans())
    def remove(self, number, choice, undo):
        tab = self.tabs[number]
        store = tab.session.store
        keys = store.names(GAMES) + store.names(DRAFTS)
        if not keys:
            return
        key = keys[choice % len(keys)]
        place = tab.shelf() if key.startswith(GAMES) else tab.session.workbench
        removal = place.remove(key)
        if undo:
            place.restore(removal)
        else:
            self.forget(key)
        tab.think()

    @rule(number=TABS)
    def restore_everything(self, number):
        tab = self.tabs[number]
        for removal in removals(tab.session.store):
            is_a_game = removal.key.startswith(GAMES)
            (tab.shelf() if is_a_game else tab.session.workbench).restore(removal)
        tab.think()

    @rule(number=TABS)
    def export(self, number):
        self.backups.append(finish(backup.export(self.tabs[number].session.store, GENRES)))

    @precondition(lambda self: self.backups)
    @rule(number=TABS, choice=st.integers(0, 9))
    def import_twice(self, number, choice):
        session, text = self.tabs[number].session, self.backups[choice % len(self.backups)]
        store = session.store
        finish(backup.merge(store, GENRES, text))
        once = {key: store.get(key) for key in store.names(PREFIX)}
        assert written(finish(backup.merge(store, GENRES, text))) == "The backup holds nothing new."
        assert {key: store.get(key) for key in store.names(PREFIX)} == once
        session.storage_changed()
        self.tabs[number].think()

    @rule(number=TABS, entries=st.sampled_from([-1, 1]))
    def travel(self, number, entries):
        tab = self.tabs[number]
        if 0 <= tab.history.at + entries < len(tab.history.entries):
            tab.travel(entries)

    @precondition(lambda self: self.store.quota is None)
    @rule(number=TABS)
    def reload(self, number):
        self.settle()
        tab = self.tabs[number]
        address, link, screen = tab.session.address, tab.link, tab.view.screen
        is_front_page, store = tab.trail.is_front_page, tab.session.store
        is_kept = store.get(tab.session.playing.game.key) is not None
        hints = tab.session.playing.game.hints
        tab.reload()
        if "editor" in address.screen or not is_kept or (is_front_page and tab.time != NOON):
            return  # The other tab may have changed the draft, and a new day has a new daily.
        assert (tab.session.address, tab.link, tab.view.screen) == (address, link, screen)
        assert screen == "walk" or tab.session.playing.game.hints == hints

    @rule(hours=st.sampled_from([0, 13]))
    def let_time_pass(self, hours):
        for tab in self.tabs:
            tab.time += timedelta(hours=hours)
            tab.pass_time(1)
            tab.think()

    @rule()
    def fill_storage(self):
        self.store.fill()

    @rule()
    def free_storage(self):
        self.store.quota = None
        self.settle()

    @rule()
    def hear_of_the_other_tab(self):
        self.settle()

    @invariant()
    def each_tab_shows_what_its_address_says(self):
        for tab in self.tabs:
            shown, address = Address.of(tab.history.shown()), tab.session.address
            assert tab.trail.here == address
            assert shown == address or (shown == Address() and not address.screen)

    @invariant()
    def a_tab_says_whether_anything_is_unsaved(self):
        for tab in self.tabs:
            store = tab.session.store
            is_unsaved = any(store.get(key) != self.store.get(key) for key in store.names(PREFIX))
            assert not is_unsaved or "Storage is full" in tab.said

    def teardown(self):
        self.free_storage()
        assert not any("Storage is full" in tab.said for tab in self.tabs)
        assert self.wins <= set(self.store)
        for (key, _), made in self.made.items():
            versions = (at for at in self.store if at.rstrip("~") == key)
            assert any(made in past_of(at, self.store[at]) for at in versions), (key, made)


@pytest.mark.slow
def test_nothing_is_lost(seeds):
    chosen = settings(
        max_examples=3 * seeds, stateful_step_count=40, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(TwoTabs, settings=chosen)
