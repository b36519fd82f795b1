"""Sentences as data. Their words are in catalogues, and become text only at the edge."""
