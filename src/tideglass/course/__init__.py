"""A course in AI: five assignments, each with a handout, a starter, marking and demonstrations.

Everything here runs in the caller's process, and gives the same results on every platform. So
floats that decide anything are added by `fsum`, since `sum` rounds differently from Python 3.12.
"""

from typing import Final

from tideglass.course.assignment import Assignment, CourseQuestion
from tideglass.course.decisions.questions import DECISIONS
from tideglass.course.games.questions import GAMES
from tideglass.course.learning.questions import LEARNING
from tideglass.course.marking import Mark, demonstrate, mark, mark_question
from tideglass.course.search.questions import SEARCH
from tideglass.course.slides import Slide
from tideglass.course.tracking.questions import TRACKING

__all__ = [
    "ASSIGNMENTS",
    "Assignment",
    "CourseQuestion",
    "Mark",
    "Slide",
    "demonstrate",
    "mark",
    "mark_question",
]

ASSIGNMENTS: Final = {each.name: each for each in (SEARCH, GAMES, DECISIONS, LEARNING, TRACKING)}
