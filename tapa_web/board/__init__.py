"""The board in the DOM, and the pointers on it."""
