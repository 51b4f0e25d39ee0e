"""One class for each thing that the player can be looking at."""
