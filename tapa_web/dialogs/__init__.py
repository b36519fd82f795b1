"""One module for each dialog, loaded when it is first opened."""
