"""How long `tideglass course mark` takes. It fails if a target is missed.

    python benchmarks/marking.py [--submissions N] [ASSIGNMENT...]

In the class, one in ten hands in the untouched starter, one in ten has an endless loop in the first
question, and the rest hand in the model answer. With fewer than 200, the time is scaled up to 200.
CPU seconds count every process, except on Windows.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from verdicts import exit_status

from tideglass.course import ASSIGNMENTS

ANSWERS = Path(__file__).parent.parent / "tests/course/answers"
CLASS_SIZE = 200
ONE_SECONDS = 5
CLASS_SECONDS = 600
CORES = 2


def timed(name, path):
    """Return the scores, the seconds by the clock, and the seconds of CPU."""
    words = "course", "mark", name, path, "--json", "--seed", "31415", "--jobs", str(CORES)
    began, before = time.perf_counter(), os.times()
    printed = subprocess.check_output([sys.executable, "-m", "tideglass", *words])
    seconds, after = time.perf_counter() - began, os.times()
    cpu = sum(after[2:4]) - sum(before[2:4])
    return [each["score"] for each in json.loads(printed)["submissions"]], seconds, cpu


def write_class(assignment, model, folder, count):
    endless = f"\ndef {assignment.questions[0].name}(*given):\n    while True:\n        pass\n"
    for number in range(count):
        text = {4: assignment.starter, 9: model + endless}.get(number % 10, model)
        student = folder / f"student {number}"
        student.mkdir()
        (student / f"{assignment.name}.py").write_text(text, encoding="utf-8")


def measure(assignment, count):
    name, model = assignment.name, ANSWERS / f"{assignment.name}.py"
    (score,), one, one_cpu = timed(name, model)
    with tempfile.TemporaryDirectory() as folder:
        write_class(assignment, model.read_text(encoding="utf-8"), Path(folder), count)
        scores, whole, whole_cpu = timed(name, folder)
    whole, whole_cpu = (seconds * CLASS_SIZE / count for seconds in (whole, whole_cpu))
    print(f"| {name} | {one:.1f} | {one_cpu:.1f} | {whole:.0f} | {whole_cpu:.0f} |", flush=True)
    is_right = score == scores[0] == assignment.max_score and len(scores) == count
    yield f"{name}: the model answer gets full marks", is_right
    yield f"{name}: it is marked in {ONE_SECONDS} s", one <= ONE_SECONDS
    yield f"{name}: {CLASS_SIZE} are marked in {CLASS_SECONDS} s", whole <= CLASS_SECONDS


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(ASSIGNMENTS)}; default: all")
    parser.add_argument("--submissions", type=int, default=CLASS_SIZE, help="10 is a short run")
    options = parser.parse_args()
    if options.submissions < 2 or not set(options.names) <= set(ASSIGNMENTS):
        parser.error(f"mark at least two, and choose from {', '.join(ASSIGNMENTS)}")
    print(
        f"| Assignment | One, s | CPU, s | {CLASS_SIZE}, s | CPU, s |", "|---" * 5 + "|", sep="\n"
    )
    chosen = [ASSIGNMENTS[name] for name in options.names or ASSIGNMENTS]
    verdicts = [verdict for each in chosen for verdict in measure(each, options.submissions)]
    return exit_status(verdicts)


if __name__ == "__main__":
    sys.exit(main())
