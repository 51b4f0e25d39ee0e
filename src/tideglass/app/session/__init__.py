"""A sitting at the game: what is played, by whom, and what is kept of it."""
