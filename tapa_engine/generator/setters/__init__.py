"""The ways to start and vary a draft that several families share."""
