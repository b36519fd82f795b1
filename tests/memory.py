import json
from pathlib import Path

from tapa_engine.storage.drafts import read_draft
from tapa_engine.storage.records import CACHE
from tapa_engine.storage.store import Refusal


class Memory(dict):
    """A store that lives in a dictionary."""

    quota = None
    """In characters."""

    @property
    def size(self):
        return sum(len(key) + len(value) for key, value in self.items())

    def put(self, key, value):
        growth = len(value) - len(self[key]) if key in self else len(key) + len(value)
        if self.quota is not None and growth > 0 and self.size + growth > self.quota:
            return Refusal.FULL
        self[key] = value
        return None

    def fill(self):
        """Leave no room, even when the caches have gone."""
        for key in self.names(CACHE):
            del self[key]
        self.quota = self.size

    def remove(self, key):
        self.pop(key, None)

    def names(self, prefix):
        return [key for key in self if key.startswith(prefix)]


def format_1():
    """A store as the first release wrote it. The file must never be written again."""
    return Memory(json.loads(Path(__file__).with_name("format-1.json").read_text(encoding="utf-8")))


def load_draft(store, genres, key):
    return read_draft(store.get(key, ""), genres, key)


def unfinished(saved_games):
    return [game.key for game in saved_games.listed() if not game.solved]
