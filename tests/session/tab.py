"""A session with a platform of its own, driven as the page drives it."""

import pickle
from contextlib import nullcontext
from datetime import datetime, timedelta
from itertools import count
from operator import is_

import tapa_engine as te
from tapa_engine.board.puzzle import Marks
from tapa_engine.drawing.furniture import OVERHANG
from tapa_engine.formats.links import link_query
from tapa_engine.genres import GENRES
from tapa_engine.marking.strokes import centre
from tapa_engine.play.keys import Key
from tapa_engine.session.address import Address
from tapa_engine.session.background.runner import JobRunner
from tapa_engine.session.commands import Accept
from tapa_engine.session.navigator import Navigator
from tapa_engine.session.platform import Platform
from tapa_engine.session.session import Session
from tapa_engine.session.shelf import Shelf, standings
from tapa_engine.session.trail import Trail
from tapa_engine.session.view import Highlight
from tapa_engine.words.reader import written
from tapa_engine.words.say import Joined, Listed, Say, Within
from tapa_web.commands import command_named
from tests.memory import Memory

NOON = datetime(2027, 2, 10, 12)


def in_english(value):
    """A view, or a part of one, with each of its texts written out."""
    if isinstance(value, Say | Listed | Joined | Within):
        return written(value)
    if isinstance(value, tuple) and type(value) not in (Highlight, Marks):
        parts = [in_english(part) for part in value]
        if all(map(is_, parts, value)):
            return value
        return type(value)(*parts) if hasattr(value, "_fields") else tuple(parts)
    return value


class Entries:
    """A browser's history."""

    def __init__(self, address=""):
        self.entries, self.at = [("", address)], 0
        self.is_moving = False

    def shown(self):
        return self.entries[self.at][1]

    def state(self):
        return self.entries[self.at][0]

    def write(self, state, address, *, replace):
        if replace:
            self.entries[self.at] = state, address
        else:
            self.at += 1
            self.entries[self.at :] = [(state, address)]

    def go_back(self, entries):
        assert 0 < entries <= self.at
        self.at -= entries
        self.is_moving = True


class Tab(Platform):
    language = "en"
    keeps_storage, would_persist = None, True

    def __init__(self, query="", store=None, now=NOON, shown=None):
        self.store, self.time = Memory() if store is None else store, now
        self.posted, self.printed, self.clipboard = [], [], None
        self.history = Entries(str(Address.of(query)))
        self._seeds = count()
        self.load(shown)

    def load(self, shown=None):
        self._replies = []
        self._runner = JobRunner(GENRES, self._replies.append)
        self.session, self.trail = Session(GENRES, self.store, self), Trail(self.history)
        self.navigator = Navigator(self.session)
        self.navigator.start(self.trail.here, shown, is_front_page=self.trail.is_front_page)
        self.trail.settle(self.session.address)
        self.think()

    def reload(self):
        self.session.playing.save()
        self.load()
        return self

    def travel(self, entries):
        """Back is -1, and Forward is 1."""
        self.history.at += entries
        assert 0 <= self.history.at < len(self.history.entries)
        self.navigator.go(self.trail.arrived())
        self.trail.settle(self.session.address)
        return self.think()

    def now(self):
        return self.time

    def seed(self):
        return str(next(self._seeds))

    def address(self, query):
        return f"https://example.org/?{query}"

    def post(self, message):
        self.posted.append(pickle.loads(message))
        self._runner.receive(message)

    def stop_worker(self):
        self._runner = JobRunner(GENRES, self._replies.append)

    def copy(self, text, tell):
        self.clipboard = text
        tell("Copied.")

    def print(self, markup):
        self.printed.append(markup)

    def open_dialog(self, name):
        self.dialog = name

    def close_dialog(self): ...

    def keeping_dialog(self):
        return nullcontext()

    def ask_to_persist(self):
        self.keeps_storage = self.would_persist

    def think(self):
        """Finish the page's own work. The worker's waits for `wait`."""
        while self.session.busy:
            self.session.work()
        self.trail.follow(self.session.address)
        if self.history.is_moving:
            self.history.is_moving = False
            assert self.trail.arrived() is None
        return self

    def wait(self, until=lambda: False):
        while (self._runner.busy or self._replies) and not until():
            self._runner.work(0.01)
            while self._replies:
                self.session.worker.receive(self._replies.pop(0))
            self.think()
        return self

    def pass_time(self, seconds, **where):
        for _ in range(seconds):
            self.time += timedelta(seconds=1)
            self.session.tick(**where)

    def press(self, *commands):
        """Each is a command, its name and argument in the markup, or the label of an offer."""
        for command in commands:
            if isinstance(command, str) and command[0].isupper():
                command = Accept(self.notice.offers.index(command))
            elif isinstance(command, str):
                command = command_named(*command.split(" ", 1))
            self.session.command(command)
            self.think()

    def keys(self, *keys):
        for key in keys:
            *held, name = key.split("+")
            self.session.key(Key(name, "Control" in held, "Shift" in held, "Alt" in held))
            self.think()

    def drag(self, *cells, secondary=False):
        self.session.press(centre(cells[0]), secondary=secondary)
        for cell in cells[1:]:
            self.session.screen.drag(centre(cell))
        self.session.screen.release()

    def paste(self, text):
        self.session.opener.paste(text, self.session.display.genre)
        return self.think()

    def lesson(self, number):
        from tapa_engine.play.lessons import course_of  # One test counts what a first board loads.

        genre = self.session.display.genre
        self.session.learning.open_lesson(genre, course_of(genre)[number].techniques[0])

    def standings(self):
        said = standings(self.session.saved_games, self.today())
        return {genre: written(text) for genre, text in said.items()}

    def shelf(self):
        session = self.session
        return Shelf(session.saved_games, self, session.display, session.playing, session.dailies)

    def shade(self, answer):
        for row, line in enumerate(answer):
            for col in (col for col, sign in enumerate(line) if sign == "#"):
                self.drag((row, col))

    def win(self):
        self.shade(te.solve(te.load(self.link)).answers[0])

    @property
    def view(self):
        return in_english(self.session.view())

    @property
    def notice(self):
        return self.view.notice

    @property
    def said(self):
        warnings, message, remarks, _, _ = self.notice
        text = message.spoken or message.text
        parts = *warnings, message.heading and f"{message.heading}:", text, message.footer, *remarks
        return " ".join(filter(None, parts))

    @property
    def link(self):
        return link_query(self.view.picture.problem)

    def cells_with(self, name):
        view = self.view
        classes = {**view.picture.classes, **view.highlight.classes}
        return list(view.picture.problem.grid.cells_of(classes.get(name, 0)))

    def rows(self):
        """The board as text, with ? for a clue that takes no mark."""
        problem, (on, off) = self.view.picture[:2]
        grid, in_cells = problem.grid, problem.genre.notation.place not in OVERHANG
        fixed = problem.puzzle.clue_cells * in_cells & ~problem.marking.playable
        signs = {"?": fixed, "#": on, "x": off, ".": grid.cells}
        return [
            "".join(next(s for s, cells in signs.items() if cells & grid.bit(*at)) for at in line)
            for line in grid.lines()[: grid.rows]
        ]
