"""The PyScript front end: events in, DOM out. What they mean is decided in the engine."""

from tapa_engine.words.catalogues import PACKAGES

PACKAGES["page"] = __name__
