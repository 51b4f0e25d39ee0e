"""Everything between a game and a draw list: the shore, those on it, and the HUD."""
