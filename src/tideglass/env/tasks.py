"""The named tasks. Results are published on them, so a change to one needs a new version."""

from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

from tideglass.errors import TideglassError
from tideglass.shores.generator import generate
from tideglass.shores.maze_generator import generate_pools
from tideglass.shores.shore import Shore


class Task(NamedTuple):
    generate: Callable[[int, tuple[int, int], Sequence[str]], Shore]
    size: tuple[int, int]
    hunters: tuple[str, ...]
    haste: int
    max_seconds: int
    view_range: int | None = None

    @property
    def options(self) -> dict[str, Any]:
        """What an environment's options are, unless it is given others."""
        own = {name: value for name, value in self._asdict().items() if name != "generate"}
        shared = {"observation": "local", "seeds": "train", "frame_skip": "tile"}
        return own | shared | {"end_on_cleared": True}


TASKS: Final = {
    "Tideglass-Easy-v0": Task(generate, (13, 13), ("gull", "eel"), haste=4, max_seconds=60),
    "Tideglass-Hard-v0": Task(
        generate,
        (21, 17),
        ("gull", "eel", "heron", "cuttlefish", "mink", "hopper"),
        haste=3,
        max_seconds=120,
    ),
    "Tideglass-Pools-v0": Task(
        generate_pools, (17, 13), ("gull", "eel", "octopus", "hopper"), haste=0, max_seconds=120
    ),
    "Tideglass-Night-v0": Task(
        generate, (21, 17), ("gull", "eel", "hopper"), haste=2, max_seconds=60, view_range=3
    ),
}


def checked_task(name: object) -> str:
    """Return a task's id, given that or its short name, such as "Easy"."""
    for task in TASKS:
        spellings = f"tideglass.env:{task}", task, task.split("-")[1]
        if isinstance(name, str) and name.lower() in map(str.lower, spellings):
            return task
    raise TideglassError(f"there is no task called {name!r:.40}; choose from {', '.join(TASKS)}")
