"""A hermit crab, a tide and six hunters: a game to play, to learn from and to train bots on."""

__version__ = "2.0.0"
