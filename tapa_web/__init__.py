"""The PyScript front end: events in, DOM out. What they mean is decided in the engine."""
