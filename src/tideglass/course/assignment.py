"""What an assignment is made of."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pkgutil import get_data
from typing import Any, Final, NamedTuple

from tideglass.course.rng import Rng
from tideglass.course.slides import Slide
from tideglass.errors import TideglassError
from tideglass.game.game import Game

STEPS: Final = 5_000_000
"""The loop passes and calls that a student's code may make in one question."""


class ProblemCase(NamedTuple):
    """One problem, as feedback and demonstrations show it."""

    game: Game | None
    """None for a problem that has no shore."""
    task: str
    """What was asked, in a sentence or two."""
    slides: Callable[[], Iterator[Slide]] | None = None
    """Shows what the student's code made of it. The default is the shore alone."""


@dataclass
class Attempt:
    """What a question works with. It sets `case` before each call of `answer`."""

    answer: Callable[..., Any]
    """The student's function."""
    rng: Rng
    case: ProblemCase | None = None


class WrongAnswerError(Exception):
    def __init__(self, expected: str, got: str, advice: str) -> None:
        super().__init__(expected, got, advice)
        self.expected, self.got, self.advice = expected, got, advice


Credit = Iterator[tuple[int, str]]
"""Points as they are earned, each with what they were for. The first failure ends a question."""
Check = Callable[[Attempt], Credit]


class CourseQuestion(NamedTuple):
    name: str
    """That of the function which the student writes."""
    points: int
    check: Check


@dataclass
class Assignment:
    """Its handout and starter lie in the package of the same name."""

    name: str
    summary: str
    questions: list[CourseQuestion] = field(default_factory=list)

    def question(self, points: int) -> Callable[[Check], Check]:
        """Add the decorated function, which is named after the one that it marks."""

        def add(check: Check) -> Check:
            self.questions.append(CourseQuestion(check.__name__, points, check))
            return check

        return add

    def question_named(self, name: str) -> CourseQuestion:
        for question in self.questions:
            if question.name == name:
                return question
        names = ", ".join(question.name for question in self.questions)
        raise TideglassError(f"{self.name} has no question {name!r:.40}; choose from {names}")

    @property
    def max_score(self) -> int:
        return sum(question.points for question in self.questions)

    @property
    def handout(self) -> str:
        ending = _text("handout_ending.md").replace("NAME", self.name)
        return _text(f"{self.name}/handout.md") + "\n" + ending

    @property
    def starter(self) -> str:
        return _text(f"{self.name}/starter.txt")


def _text(path: str) -> str:
    return (get_data(__name__, path) or b"").decode().replace("\r\n", "\n")
