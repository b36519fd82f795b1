"""Clues, marks and boards as SVG, and booklets of them for print."""
