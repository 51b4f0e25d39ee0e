"""Mark submissions for the course, each question in a process of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

from tideglass.course import Assignment, Mark
from tideglass.errors import TideglassError, one_line
from tideglass.grading.pool import LostTask
from tideglass.grading.question_runner import Answered, QuestionTask
from tideglass.grading.submissions import SubmissionFinder, Wanted
from tideglass.grading.uploads import Upload
from tideglass.scripts.detect import defined_names
from tideglass.scripts.source import Source

NOT_MARKED: Final = "Not marked: "


@dataclass
class MarkedWork:
    file: str
    assignment: Assignment
    source: Source | None
    problem: str = ""
    """Why there is no `source`."""
    choice: str = ""
    """Which file was marked, where there were several."""
    answers: dict[str, Answered] = field(default_factory=dict)

    @property
    def is_finished(self) -> bool:
        return not self.source or len(self.answers) == len(self.assignment.questions)

    @property
    def marks(self) -> list[Mark]:
        return [
            Mark(each.name, answer.score, each.points, answer.feedback)
            for each in self.assignment.questions
            for answer in [self.answer_to(each.name)]
        ]

    @property
    def score(self) -> float:
        return sum(mark.score for mark in self.marks)

    @property
    def note(self) -> str:
        """What may deserve a second look, such as a syntax error behind every failure."""
        marks = self.marks
        causes = {mark.feedback.replace(mark.name, "") for mark in marks}
        faults = [f"{m.name}: {m.feedback}" for m in marks if m.feedback.startswith(NOT_MARKED)]
        same = len({mark.feedback for mark in marks}) == 1
        if not self.score and (same or len(causes) == 1):
            faults = [marks[0].feedback + ("" if same else " Likewise for the rest.")]
        return "; ".join(filter(None, [self.choice, *faults]))

    def answer_to(self, question: str) -> Answered:
        return self.answers.get(question) or Answered(0, self.problem)

    def report(self) -> dict[str, object]:
        return {
            "file": self.file,
            "score": self.score,
            "max_score": self.assignment.max_score,
            "questions": [mark._asdict() for mark in self.marks],
        }


class ClassMarking:
    """Hand each of `tasks` to `QuestionRunner.mark`, and its outcome to `add`."""

    def __init__(
        self, assignment: Assignment, finder: SubmissionFinder, submissions: Sequence[Upload]
    ) -> None:
        self.works = [_work_in(finder, each, assignment) for each in submissions]

    def tasks(self) -> Iterator[QuestionTask]:
        for number, work in enumerate(self.works):
            for question in work.assignment.questions:
                if work.source:
                    yield QuestionTask(number, question.name, work.source)

    def add(self, task: QuestionTask, outcome: Answered | LostTask) -> None:
        if isinstance(outcome, LostTask):
            outcome = Answered(0, f"{NOT_MARKED}{outcome.cause}.")
        self.works[task.submission].answers[task.question] = outcome


def answer_file(assignment: Assignment) -> Wanted:
    names = {question.name for question in assignment.questions}
    return Wanted(
        f"solution to {assignment.name}",
        [f"{assignment.name}.py"],
        lambda text: len(names & defined_names(text)),
        assignment.starter,
    )


def _work_in(finder: SubmissionFinder, submission: Upload, assignment: Assignment) -> MarkedWork:
    wanted = answer_file(assignment)
    try:
        source = finder.require(submission, wanted)
    except TideglassError as error:
        return MarkedWork(submission.name, assignment, None, one_line(str(error)))
    choice = finder.choice_note(submission, wanted)
    return MarkedWork(submission.name, assignment, source, choice=choice)
