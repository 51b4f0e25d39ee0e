"""`tideglass maze`: check, generate or print a maze."""

import json
import os
import sys
from argparse import Namespace

from tideglass.desktop.files import read_file
from tideglass.errors import one_line
from tideglass.mazes.generator import generate
from tideglass.mazes.maze import Maze
from tideglass.mazes.problems import MazeError, Problem
from tideglass.mazes.reader import GHOST_MARKS
from tideglass.rulesets import rules_named


def main(arguments: Namespace) -> int:
    if arguments.action == "check":
        return _check(arguments.file, arguments.json)
    if arguments.action == "show":
        print(rules_named(arguments.name).maze, end="")
        return 0
    seed = int.from_bytes(os.urandom(3)) if arguments.seed is None else arguments.seed
    print(generate(seed, arguments.size), end="")
    if arguments.seed is None:
        print(f"seed {seed}", file=sys.stderr)
    return 0


def _check(path: str, as_json: bool) -> int:
    problems: list[Problem] = []
    try:
        maze = Maze.parse(read_file("maze", path), path)
        rows, ghosts = maze.rows, len(maze.ghosts)
    except MazeError as error:
        rows, problems = error.rows, error.problems
        ghosts = sum(map("".join(rows).count, GHOST_MARKS))
    text = "".join(rows)
    width, dots, pellets = len(rows[0]) if rows else 0, text.count("."), text.count("o")
    if as_json:
        listed = [
            {"line": line, "column": column, "cause": cause, "fix": fix}
            for line, column, cause, fix, _ in problems
        ]
        counts = {"dots": dots, "pellets": pellets, "ghosts": ghosts}
        print(json.dumps({"width": width, "height": len(rows), **counts, "problems": listed}))
    elif problems:
        print("\n".join(one_line(problem.describe(path)) for problem in problems))
    else:
        print(
            f"{one_line(path)}: can be played and won: {width}x{len(rows)}, "
            f"{dots} dots, {pellets} pellets, {ghosts} ghosts"
        )
    return 1 if problems else 0
