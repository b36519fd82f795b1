"""Jobs for the worker, and the page's end of the line to it."""
