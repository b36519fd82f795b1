"""Rules that list their candidates: patterns round a clue, and options to choose from."""
