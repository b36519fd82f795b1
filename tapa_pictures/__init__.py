"""Reads a puzzle from a screenshot or a photograph, with NumPy."""

from tapa_engine.words.catalogues import PACKAGES

PACKAGES["pictures"] = __name__
