"""The ways to start and vary a draft in Tapa and its variants."""
