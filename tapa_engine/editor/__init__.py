"""A draft, and the edits that a setter makes to it."""
