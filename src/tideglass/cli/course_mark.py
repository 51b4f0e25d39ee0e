"""`tideglass course mark`: one student's file with its feedback, or a whole class in a table."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import Final

from tideglass.cli import SIGNALLED
from tideglass.cli.file_names import files_named_after
from tideglass.cli.remarks import last_printed, report_on_finding
from tideglass.cli.table import print_table
from tideglass.cli.workers import run_tasks
from tideglass.course import Assignment
from tideglass.disk import read_text
from tideglass.errors import TideglassError, one_line
from tideglass.grading.gradescope import RESULTS, results_of
from tideglass.grading.marking import ClassMarking, MarkedWork, answer_file
from tideglass.grading.question_runner import QuestionRunner
from tideglass.grading.question_service import QuestionService
from tideglass.grading.sheets import csv_of
from tideglass.grading.submissions import SubmissionFinder
from tideglass.grading.uploads import Upload
from tideglass.outputs import OutputFile, OutputKind, sheet

TITLE: Final = "Marks for "
FEEDBACK: Final = OutputKind(
    "feedback", lambda path: read_text(path, 99).startswith(TITLE), keeps_earlier=True
)
PRINTED_LINES: Final = 15


def main(assignment: Assignment, arguments: Namespace) -> int:
    paths = arguments.files
    if len(paths) == 1 and not os.path.exists(paths[0]):
        raise TideglassError(f"{paths[0]}: there is no such file or folder")
    if arguments.gradescope and len(paths) > 1:
        raise TideglassError("--gradescope is for one student; name one file or folder")
    with SubmissionFinder(answer_file(assignment), output_folder=arguments.feedback) as finder:
        found = [Upload(paths[0], paths[0])] if arguments.gradescope else finder.submissions(paths)
        report_on_finding(finder)
        return _mark(assignment, ClassMarking(assignment, finder, found), arguments)


def _mark(assignment: Assignment, marking: ClassMarking, arguments: Namespace) -> int:
    names, seed = [work.file for work in marking.works], arguments.seed or 0
    questions = [question.name for question in assignment.questions]
    columns = ["file", "score", "max_score", *questions, "note"]
    folder = arguments.feedback
    letters = files_named_after(names, folder, ".txt", FEEDBACK, names) if folder else []
    marks = OutputFile(arguments.csv, sheet(columns), names) if arguments.csv else None
    results = OutputFile(arguments.gradescope, RESULTS, names) if arguments.gradescope else None

    service = QuestionService(assignment.name, seed)
    runner = QuestionRunner(service, arguments.question_seconds, arguments.memory)
    signal = run_tasks(runner.mark, marking.tasks(), arguments.jobs, marking.add)
    works = [work for work in marking.works if work.is_finished]
    try:
        if marks and works:
            marks.offer(csv_of(columns, map(_row, works)), "marking was stopped" if signal else "")
        for letter, work in zip(letters, marking.works, strict=False):
            if work.is_finished:
                letter.write(_feedback(work).encode())
        if results and works:
            results.write(results_of(works[0]))
    finally:  # a full disk must not cost the marks
        if arguments.json:
            print(json.dumps({"submissions": [work.report() for work in works]}))
        elif works and len(names) == 1:
            print(_feedback(works[0]), end="")
        elif works:
            _print_class(works, seed)
    if signal:
        print(f"Stopped, with {len(works):,} of {len(names):,} marked.", file=sys.stderr)
    return SIGNALLED + signal if signal else 0


def _feedback(work: MarkedWork) -> str:
    total = f"{work.score:g} of {work.assignment.max_score}"
    lines = [TITLE + one_line(work.source.name if work.source else work.file), ""]
    for mark in work.marks:
        printed = last_printed(work.answer_to(mark.name).output, PRINTED_LINES)
        lines.append(f"{mark.name}: {mark.score:g} of {mark.max_score}")
        lines += [f"    {one_line(line)}" for line in mark.feedback.split("\n")]
        lines += [*(f"    {line}" for line in printed), ""]
    return "\n".join([*lines, f"Total: {total}", ""])


def _row(work: MarkedWork) -> dict[str, object]:
    scores = {mark.name: mark.score for mark in work.marks}
    return {**work.report(), **scores, "note": work.note}


def _print_class(works: Sequence[MarkedWork], seed: int) -> None:
    assignment = works[0].assignment
    print(f"{assignment.name.capitalize()}, seed {seed}, out of {assignment.max_score}\n")
    headings = "file", "score", *(question.name for question in assignment.questions)
    print_table(headings, [(w.file, w.score, *(mark.score for mark in w.marks)) for w in works])
    mean = sum(work.score for work in works) / len(works)
    print(f"\n{len(works):,} submissions, mean {mean:.1f}")
    for work in works:
        if note := work.note:
            print(one_line(note if work.file in note else f"{work.file}: {note}"))
