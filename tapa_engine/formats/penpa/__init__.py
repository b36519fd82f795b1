"""Links of Penpa+, the drawing tool in which variants and contest puzzles are shared."""
