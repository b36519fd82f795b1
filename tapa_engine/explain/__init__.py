"""Reasoning as a person does: the ladder, lookahead, grades, and the words for them."""
