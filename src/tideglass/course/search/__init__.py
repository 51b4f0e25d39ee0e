"""The search assignment. These are the names that its starter imports."""

from tideglass.course.search.player import bot
from tideglass.course.search.problems import Gathering, Walk

__all__ = ["Gathering", "Walk", "bot"]
