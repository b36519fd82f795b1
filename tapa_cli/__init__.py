"""The `tapa` command."""

from tapa_engine.words.catalogues import PACKAGES

PACKAGES["command"] = __name__
