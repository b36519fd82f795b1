"""Puzzles and answers as text. `reading.read` takes any of the forms."""
