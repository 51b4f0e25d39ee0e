"""`tideglass.Game`, the ways to play, and the coast."""
