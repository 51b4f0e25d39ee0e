"""Mazes as text: reading, checking and generating them. Nothing here knows any game's rules."""
