"""A game in progress: its history, keys, hints and lessons."""
