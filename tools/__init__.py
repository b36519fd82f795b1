"""Scripts for those who work on the engine."""
