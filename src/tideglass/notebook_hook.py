"""How a `Game` or a `Shore` shows itself in a notebook, while knowing nothing of drawing."""

from importlib import import_module


def notebook_png(thing: object) -> bytes:
    """Drawing is built on these classes and needs pygame, so it is loaded only when wanted."""
    png: bytes = import_module("tideglass.notebook").still_png(thing)
    return png
