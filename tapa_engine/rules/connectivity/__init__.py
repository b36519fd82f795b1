"""Rules about what joins up, and what may not."""
