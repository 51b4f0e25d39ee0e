"""Which shore a user's brains are shown on."""

import re
from functools import cache
from textwrap import dedent
from typing import Final

from tideglass.app.learn.tour_scenes import SCENES
from tideglass.game.coast import BUILT_IN
from tideglass.shores.shore import Shore

LESSON_SHORE: Final = """
###################
#. .  .  #  .  . .#
#  ##    .    ##  #
#. ##  .   G   # .#
#    .   ##  .    #
#.P     .##    .  #
#   ,,,     ,,,  .#
#. ,;,,,, ,,,,;,  #
#,,,,~~,,;,,~~,,,,#
#~~~~~*~~~~~~*~~~~#
###################
"""
"""One gull, with rocks and water to try each step of the lesson on."""
_DEFINITION: Final = re.compile(r"^(?:def +\w+|(?:\w+ *= *)+|from .*)", re.MULTILINE)


def count_replaced(shore: Shore, text: str) -> int:
    """Count the kinds of hunter on a shore that a file has brains for, without running it."""
    named = {name for line in _DEFINITION.findall(dedent(text)) for name in re.split(r"\W+", line)}
    return len(named & {kind for kind, _ in shore.lairs})


def shore_for_brains(text: str) -> Shore:
    """Return the first of our shores that has the most of the hunters that a file replaces."""
    return max(_shores(), key=lambda shore: count_replaced(shore, text))


@cache
def _shores() -> list[Shore]:
    """The tour's come last, in case a hunter lives nowhere else."""
    ours = [stop.shore for stop in BUILT_IN.values()]
    return [Shore.parse(LESSON_SHORE), *ours, *(Shore.parse(scene.shore) for scene in SCENES)]
