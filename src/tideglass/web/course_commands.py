"""The Python half of the page's Course tab. It is loaded only when that is used."""

import random
from collections.abc import Iterator

from tideglass.course import ASSIGNMENTS, Mark, Slide, demonstrate, mark_question
from tideglass.course.marking import SEE_IT
from tideglass.scripts.source import Source


def starter(assignment: str) -> str:
    return ASSIGNMENTS[assignment].starter


def marked(assignment: str, question: str, seed: int, source: Source) -> Mark:
    """Mark one question, just as the command does. Here its picture is a button away."""
    random.seed(seed)
    mark = mark_question(ASSIGNMENTS[assignment], question, source, seed)
    feedback, has_picture, _ = mark.feedback.partition(f"\n{SEE_IT}")
    return mark._replace(feedback=f"{feedback}\nPress Show to see it.") if has_picture else mark


def slides(assignment: str, question: str, seed: int, source: Source) -> Iterator[Slide]:
    random.seed(seed)
    return demonstrate(ASSIGNMENTS[assignment], source, seed, question)
