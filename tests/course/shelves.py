"""The model answers, and the shelf of other answers, as files that a student might hand in.

On a shelf, `a_star__greedy` is an answer to `a_star`. One with no docstring is right. One with a
docstring is wrong, and its feedback must hold those words.
"""

import ast
from pathlib import Path
from typing import NamedTuple

from tideglass.course import ASSIGNMENTS, Assignment
from tideglass.scripts.source import Source

HERE = Path(__file__).parent


class Answer(NamedTuple):
    assignment: Assignment
    question: str
    name: str
    source: Source
    advice: str | None


def model_answer(name):
    return Source(f"{name}.py", (HERE / f"answers/{name}.py").read_text())


def shelved():
    for name, assignment in ASSIGNMENTS.items():
        text = (HERE / f"shelf/{name}.py").read_text()
        for node in ast.parse(text).body:
            if isinstance(node, ast.FunctionDef) and "__" in node.name:
                question = node.name.partition("__")[0]
                source = Source(f"{name}.py", f"{text}\n{question} = {node.name}\n")
                yield Answer(assignment, question, node.name, source, ast.get_docstring(node))
