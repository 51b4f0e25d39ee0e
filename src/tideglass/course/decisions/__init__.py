"""The decisions assignment. This is the name that its starter imports."""

from tideglass.course.decisions.player import bot

__all__ = ["bot"]
