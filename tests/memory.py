import json
from pathlib import Path


class Memory(dict):
    """A store that lives in a dictionary."""

    put = dict.__setitem__

    def remove(self, key):
        self.pop(key, None)

    def names(self, prefix):
        return [key for key in self if key.startswith(prefix)]


def format_1():
    """A store as the first release wrote it. The file must never be written again."""
    return Memory(json.loads(Path(__file__).with_name("format-1.json").read_text(encoding="utf-8")))


def unfinished(saved_games):
    return [game.key for game in saved_games.listed() if not game.solved]
