"""Propagation and the complete search. It knows no sentence."""
