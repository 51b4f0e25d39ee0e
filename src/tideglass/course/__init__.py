"""A course in AI: five assignments, each with a handout, a starter, marking and demonstrations.

Everything here runs in the caller's process, and gives the same results on every platform.
"""

from typing import Final

from tideglass.course.assignment import Assignment, CourseQuestion
from tideglass.course.marking import Mark, demonstrate, mark, mark_question
from tideglass.course.search.questions import SEARCH
from tideglass.course.slides import Slide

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

ASSIGNMENTS: Final = {each.name: each for each in (SEARCH,)}
