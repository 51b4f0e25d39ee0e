"""Shores: from text to a `Shore`, paths across one, its checker, and the generator."""
