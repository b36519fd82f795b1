"""The building blocks that genres are declared from, one a file. `base` has the protocol."""
