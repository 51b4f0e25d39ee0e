"""What runs in the process that marks one question of the course."""

from typing import NamedTuple

from tideglass.course import ASSIGNMENTS, Mark, mark_question
from tideglass.isolation.surroundings import move_in
from tideglass.scripts.source import Source


class QuestionTask(NamedTuple):
    submission: int
    question: str
    source: Source


class QuestionService(NamedTuple):
    assignment: str
    seed: int

    def mark(self, task: QuestionTask) -> Mark:
        move_in(task.source.full_path, self.seed)
        return mark_question(ASSIGNMENTS[self.assignment], task.question, task.source, self.seed)
