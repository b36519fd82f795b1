"""The generator, the setters that genres configure, and the daily."""
