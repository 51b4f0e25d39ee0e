"""The tracking assignment. This is the name that its starter imports."""

from tideglass.course.tracking.player import bot

__all__ = ["bot"]
