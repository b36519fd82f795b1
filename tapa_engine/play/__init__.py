"""A game in progress: strokes, keys, history, hints, records and the save format. No DOM."""
