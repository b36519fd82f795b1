"""Jobs for the worker, and both ends of the line to it."""
