"""`tideglass course`: list the assignments, start one, mark it, or set up an autograder."""

import os
import secrets
from argparse import Namespace
from importlib import import_module
from pathlib import Path

from tideglass.cli.table import print_table
from tideglass.course import ASSIGNMENTS, Assignment
from tideglass.errors import TideglassError, one_line
from tideglass.grading.gradescope import AUTOGRADER, autograder_zip
from tideglass.grading.trial import quoted
from tideglass.outputs import OutputFile, OutputKind, make_folder


def main(arguments: Namespace) -> int:
    if arguments.action == "list":
        rows = [
            (each.name, len(each.questions), each.max_score, each.summary)
            for each in ASSIGNMENTS.values()
        ]
        print_table(("name", "questions", "points", "subject"), rows)
        print("\nTo begin one: tideglass course start NAME FOLDER")
        return 0
    assignment = _assignment_named(arguments.name)
    if arguments.action == "start":
        _start(assignment, arguments.folder)
    elif arguments.action == "autograder":
        _write_autograder(assignment, arguments.out, arguments.seed)
    else:
        action = import_module(f"tideglass.cli.course_{arguments.action}")
        return int(action.main(assignment, arguments))
    return 0


def _assignment_named(name: str) -> Assignment:
    if assignment := ASSIGNMENTS.get(name.lower()):
        return assignment
    raise TideglassError(
        f"no assignment is called {name!r:.40}; choose from {', '.join(ASSIGNMENTS)}"
    )


def _start(assignment: Assignment, folder: str) -> None:
    """Nothing is written unless both files are new, or still as we wrote them."""
    stem = os.path.join(folder, assignment.name)
    texts = {f"{stem}.md": assignment.handout.encode(), f"{stem}.py": assignment.starter.encode()}
    make_folder(folder)
    kind = OutputKind("new copy", lambda path: Path(path).read_bytes() == texts[path])
    for output in [OutputFile(path, kind) for path in texts]:
        output.write(texts[output.path])
    handout, starter = map(one_line, texts)
    print(f"Read {handout}, and write your answers in {starter}. To mark them:\n")
    print(f"    tideglass course mark {assignment.name} {quoted(starter)}")


def _write_autograder(assignment: Assignment, path: str, seed: int | None) -> None:
    seed = secrets.randbelow(10**9) if seed is None else seed
    OutputFile(path, AUTOGRADER).write(autograder_zip(assignment.name, seed))
    print(f"Upload {one_line(path)} to Gradescope. It marks {assignment.name} on seed {seed}.")
