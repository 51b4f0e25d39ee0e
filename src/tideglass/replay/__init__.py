"""Recording games, and playing, checking and seeking through the recordings."""
