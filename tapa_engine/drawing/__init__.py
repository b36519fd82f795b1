"""Boards as SVG, and booklets of them for print."""
