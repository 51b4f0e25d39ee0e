"""Run one question of the course on a student's file, in a process of its own."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

from tideglass.course import Mark, Slide
from tideglass.errors import TideglassError
from tideglass.grading.question_service import QuestionService
from tideglass.isolation.child import ChildEndedError, ChildProcess
from tideglass.isolation.limits import MEGABYTES, QUESTION_SECONDS
from tideglass.scripts.source import Source

WAITING_SECONDS: Final = 10
"""No question gives any reason to sleep."""


class QuestionTask(NamedTuple):
    submission: int
    question: str
    source: Source


class Answered(NamedTuple):
    score: float
    feedback: str
    output: str = ""


@dataclass
class QuestionRunner:
    """The course's own limits count steps. These catch what steps cannot."""

    service: QuestionService
    seconds: float = QUESTION_SECONDS
    megabytes: int = MEGABYTES

    def mark(self, task: QuestionTask) -> Answered:
        with closing(self._start(capture=True)) as process:
            try:
                mark = Mark(*self._ask(process, "mark", task.question, task.source))
                score, feedback = mark.score, mark.feedback
            except ChildEndedError as ended:
                score, feedback = 0, self._cause(ended)
        return Answered(score, feedback, process.output)

    def show(
        self, question: str, source: Source, stopped: Callable[[], object]
    ) -> tuple[list[Slide], TideglassError | None]:
        """Return the slides, and the mistake that cut them short, if one did."""
        try:
            with closing(self._start(pickles_replies=True, stopped=stopped)) as process:
                slides, crash = self._ask(process, "show", question, source)
                return slides, crash
        except ChildEndedError as ended:
            return [], TideglassError(f"{source.name}, {question}: {self._cause(ended)}")

    @property
    def _waiting(self) -> float:
        return min(self.seconds, WAITING_SECONDS)

    def _start(self, **options: Any) -> ChildProcess:
        return ChildProcess(
            self.service, longest_request=self.seconds, megabytes=self.megabytes, **options
        )

    def _ask(self, process: ChildProcess, method: str, question: str, source: Source) -> Any:
        return process.ask(method, question, source, seconds=self.seconds, waiting=self._waiting)

    def _cause(self, ended: ChildEndedError) -> str:
        if ended.ending == "stopped":
            return "Stopped while it was still working."
        if ended.ending == "memory":
            return (
                f"Stopped for using over {self.megabytes:,} MB of memory. "
                "Look for a list, a set or a queue that never stops growing."
            )
        if ended.was_waiting:
            return f"Stopped after sleeping or waiting for {self._waiting:g} s."
        if ended.ending == "request":
            return (
                f"Stopped after {self.seconds:g} s of work. "
                "Look for a loop that never ends, or for one call that is given far too much to do."
            )
        return "Python crashed, or was told to exit, during this question."
