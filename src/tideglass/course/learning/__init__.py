"""The learning assignment. This is the name that its starter imports."""

from tideglass.course.learning.player import bot

__all__ = ["bot"]
