"""`tideglass shore`: check, generate or print a shore."""

import json
import os
import sys
from argparse import Namespace

from tideglass.disk import read_file
from tideglass.errors import TideglassError, one_line
from tideglass.game.campaigns import BUILT_IN, COAST
from tideglass.outputs import SHORE, OutputFile
from tideglass.shores.generator import DEFAULT_SIZE, generate
from tideglass.shores.marks import GLASS_MARKS, LAIR_MARKS, PEARL_MARKS
from tideglass.shores.maze_generator import generate_pools
from tideglass.shores.problems import Problem, ShoreError
from tideglass.shores.reader import MAX_CHARACTERS
from tideglass.shores.shore import Shore

COUNTED = {"glass": GLASS_MARKS, "pearls": PEARL_MARKS, "hunters": "".join(LAIR_MARKS)}


def main(arguments: Namespace) -> int:
    if arguments.action == "check":
        return _check(arguments.file, arguments.json)
    if arguments.action == "show":
        _write(_built_in(arguments.name), arguments.out)
        return 0
    seed = int.from_bytes(os.urandom(3)) if arguments.seed is None else arguments.seed
    make = generate_pools if arguments.maze else generate
    _write(make(seed, arguments.size or DEFAULT_SIZE), arguments.out)
    if arguments.seed is None:
        print(f"seed {seed}", file=sys.stderr)
    return 0


def _write(shore: Shore, path: str | None) -> None:
    if path:
        OutputFile(path, SHORE).write(str(shore).encode())
    else:
        print(shore, end="")


def _built_in(name: str) -> Shore:
    stops = {
        **BUILT_IN,
        **{stop.name.lower(): stop for stop in BUILT_IN.values()},
        **{str(level): stop for level, stop in enumerate(COAST, 1)},
    }
    if name.lower() not in stops:
        raise TideglassError(f"no shore is called {name!r:.40}; choose from {', '.join(BUILT_IN)}")
    return stops[name.lower()].shore


def _check(path: str, as_json: bool) -> int:
    problems: list[Problem] = []
    try:
        rows = Shore.parse(read_file(path, MAX_CHARACTERS), path).rows
    except ShoreError as error:
        rows, problems = error.rows, error.problems
    width, height = len(rows[0]) if rows else 0, len(rows)
    counts = {what: sum(map("".join(rows).count, marks)) for what, marks in COUNTED.items()}
    if as_json:
        listed = [
            {"line": line, "column": column, "cause": cause, "fix": fix}
            for line, column, cause, fix, _ in problems
        ]
        print(json.dumps({"width": width, "height": height, **counts, "problems": listed}))
    elif problems:
        print("\n".join(one_line(problem.describe(path)) for problem in problems))
    else:
        contents = ", ".join(f"{what}: {count}" for what, count in counts.items())
        print(f"{one_line(path)}: can be played and won ({width}x{height}, {contents})")
    return 1 if problems else 0
