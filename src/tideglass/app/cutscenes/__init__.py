"""The title picture, the map, the window and the wordless scenes. They draw, and take no input."""
