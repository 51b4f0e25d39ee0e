"""Screens on which something else plays: replays, the demo, the tour and demonstrations."""
