"""A game from its start to its end: what is played, by whom, and what is kept of it."""
