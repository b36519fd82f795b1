"""How a genre's givens are spelt in links and grids, and how they are drawn."""
