"""Solving: the ladder of techniques, hints, grades and the complete search, for any rules."""
