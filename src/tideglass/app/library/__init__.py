"""The player's own shores and Python files, which the painter, the editor and both hosts share."""
