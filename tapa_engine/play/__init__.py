"""A game in progress: keys, history, hints, records and the save format. No DOM."""
