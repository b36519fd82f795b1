"""What the board can be used for. One screen at a time owns it and receives its input."""
