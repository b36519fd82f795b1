"""What recipes are made of: stages, moves, traits and styles that families share."""
