"""Grid geometry as bitboards; puzzles and marks as frozen values."""
