"""Run a student's file against the questions, to mark it or to show it at work."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from tideglass.course.assignment import (
    STEPS,
    Assignment,
    Attempt,
    CourseQuestion,
    ProblemCase,
    WrongAnswerError,
)
from tideglass.course.crashes import crash_lines
from tideglass.course.rng import Rng
from tideglass.course.slides import LONG_LOOK, Slide
from tideglass.errors import one_line
from tideglass.game.game import Game
from tideglass.scripts.guard import StepGuard
from tideglass.scripts.script import Script
from tideglass.scripts.source import ScriptError, Source
from tideglass.sketch import Drawing

SEE_IT: Final = "See it: "
"""This begins the last line of feedback on a failed case, which holds the seed."""


class Mark(NamedTuple):
    name: str
    score: float
    max_score: int
    feedback: str
    """Lines of plain text, for a fixed-width font."""


def mark(assignment: Assignment, source: Source, seed: int) -> Iterator[Mark]:
    for question in assignment.questions:
        yield mark_question(assignment, question.name, source, seed)


def mark_question(assignment: Assignment, name: str, source: Source, seed: int) -> Mark:
    """Load the file afresh and mark one function. Whatever that does, the result is a mark."""
    question = assignment.question_named(name)
    try:
        run = _QuestionRun(question, source, seed)
    except ScriptError as error:
        return Mark(name, 0, question.points, f"The file does not load. {one_line(str(error))}")
    lines = [f"Passed: {what}." for _, what in run.credit]
    if run.unwritten:
        lines.append(f"{run.unwritten}.")
    elif run.failure:
        lines += _explanation(run.attempt.case, run.failure, source)
        file = one_line(source.name)
        file = f'"{file}"' if " " in file else file
        command = f"tideglass course show {assignment.name} {file} --question {name} --seed {seed}"
        lines.append(SEE_IT + command)
    return Mark(name, sum(points for points, _ in run.credit), question.points, "\n".join(lines))


def question_slides(
    assignment: Assignment, name: str, source: Source, seed: int
) -> Iterator[Slide]:
    """Show one function, if it is written, on the case that it fails or else its last.

    If the student's code crashed, this raises `ScriptError` after the slides that lead up to it.
    """
    run = _QuestionRun(assignment.question_named(name), source, seed)
    if not run.unwritten:
        yield from run.slides()


def demonstrate(
    assignment: Assignment,
    source: Source,
    seed: int,
    name: str | None = None,
    slides_of: Callable[[Assignment, str, Source, int], Iterator[Slide]] = question_slides,
) -> Iterator[Slide]:
    """Show one function, or each that is written."""
    names = [each.name for each in assignment.questions] if name is None else [name]
    is_empty = True
    for each in names:
        for slide in slides_of(assignment, each, source, seed):
            is_empty = False
            yield slide
    if is_empty:
        cause = f"there is nothing to show until you have written {names[0]}"
        raise ScriptError(source.name, Script(source).line_of(names[0]), cause)


class _QuestionRun:
    """Making one asks the question. It raises `ScriptError` only if the file does not load."""

    def __init__(self, question: CourseQuestion, source: Source, seed: int) -> None:
        self.credit: list[tuple[int, str]] = []
        self.failure: WrongAnswerError | ScriptError | None = None
        self.unwritten = ""
        self._question = question
        self._script = Script(source, StepGuard(STEPS))
        self._line = self._script.line_of(question.name)
        answer = self._script.load().get(question.name)
        if not callable(answer):
            self.unwritten = f"The file has no function called {question.name}"
            return
        self.attempt = Attempt(answer, Rng(seed, question.name))
        try:
            self._script.call(self._ask, self._line)
        except ScriptError as error:
            self.failure = error

    def _ask(self) -> None:
        try:
            for earned in self._question.check(self.attempt):
                self.credit.append(earned)
        except WrongAnswerError as wrong:
            self.failure = wrong
        except NotImplementedError:
            self.unwritten = f"Not written yet: {self._question.name}, or a function that it calls"

    def slides(self) -> Iterator[Slide]:
        if case := self.attempt.case:
            slide = Slide(case.game or Game("paddle"), Drawing(), case.task, LONG_LOOK)
            slides = case.slides() if case.slides else iter([slide])
            # A slide may call the student's code again.
            while following := self._script.call(lambda: next(slides, None), self._line):
                slide = following
                yield slide._replace(caption=f"{self._question.name}: {slide.caption}")
            if isinstance(self.failure, WrongAnswerError):
                yield slide._replace(caption=self.failure.advice, frames=2 * LONG_LOOK)
        if isinstance(self.failure, ScriptError):
            raise self.failure


def _explanation(
    case: ProblemCase | None, failure: WrongAnswerError | ScriptError, source: Source
) -> list[str]:
    lines = []
    if case:
        if case.game:
            rows = [f"    {row}" for row in str(case.game.shore).splitlines()]
            lines += ["Failed on this shore:", "", *rows, "", case.task]
        else:
            lines.append(f"Failed on {case.task}")
    if isinstance(failure, ScriptError):
        return lines + crash_lines(failure, source)
    lines += [f"Expected: {failure.expected}", f"Got: {one_line(failure.got)}"]
    return [*lines, failure.advice]
