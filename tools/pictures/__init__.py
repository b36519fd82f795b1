"""Draws pictures of boards in many looks, and trains the picture reader on them."""
