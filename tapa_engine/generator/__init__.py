"""Making puzzles by simulated annealing, and the daily."""
