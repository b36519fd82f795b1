"""Rules that count the cells of a set."""
