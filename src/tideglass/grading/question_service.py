"""What runs in the process that marks, or shows, one question of the course."""

from typing import NamedTuple

from tideglass.course import ASSIGNMENTS, Mark, Slide, mark_question
from tideglass.course.marking import question_slides
from tideglass.isolation.surroundings import move_in
from tideglass.scripts.source import ScriptError, Source
from tideglass.sketch import Drawing


class QuestionService(NamedTuple):
    assignment: str
    seed: int

    def mark(self, question: str, source: Source) -> Mark:
        move_in(source.full_path, self.seed)
        return mark_question(ASSIGNMENTS[self.assignment], question, source, self.seed)

    def show(self, question: str, source: Source) -> tuple[list[Slide], ScriptError | None]:
        """Return the slides, and the crash that cut them short, if one did."""
        move_in(source.full_path, self.seed)
        slides = []
        try:
            for slide in question_slides(ASSIGNMENTS[self.assignment], question, source, self.seed):
                # A tile may be of a student's own class, which no other process could unpickle.
                slides.append(slide._replace(drawing=Drawing.from_json(vars(slide.drawing))))
        except ScriptError as crash:
            return slides, crash
        return slides, None
