"""The games assignment. This is the name that its starter imports."""

from tideglass.course.games.player import bot

__all__ = ["bot"]
