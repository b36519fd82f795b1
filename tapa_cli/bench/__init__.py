"""Benchmarks, and the outside solver that they and the tests compare with."""
