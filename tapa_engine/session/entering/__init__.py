"""Copying in a puzzle from elsewhere, by typing or from a picture. Nothing shows its answer."""
