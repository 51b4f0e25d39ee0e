"""What the game tells a player during play: the first lessons, hints, and why Tuck was caught."""
