"""Which shore a user's brains are shown on."""

from functools import cache
from typing import Final

from tideglass.app.learn.tour_scenes import SCENES
from tideglass.game.campaigns import BUILT_IN, CAMPAIGNS
from tideglass.scripts.detect import defined_names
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


def count_replaced(shore: Shore, text: str) -> int:
    """Count the kinds of hunter on a shore that a file has brains for, without running it."""
    return len(defined_names(text) & {kind for kind, _ in shore.lairs})


def shore_for_brains(text: str) -> Shore:
    """Return the first of our shores that has the most of the hunters that a file replaces."""
    return max(_shores(), key=lambda shore: count_replaced(shore, text))


def level_for_brains(text: str) -> tuple[str, int]:
    """The same, as a mode and a level. It is on the coast unless none of the hunters is."""
    for mode, stops in CAMPAIGNS.items():
        counts = [count_replaced(stop.shore, text) for stop in stops]
        if any(counts):
            return mode, counts.index(max(counts)) + 1
    return "coast", 1


@cache
def _shores() -> list[Shore]:
    """The tour's come last, in case a hunter lives nowhere else."""
    ours = [stop.shore for stop in BUILT_IN.values()]
    return [Shore.parse(LESSON_SHORE), *ours, *(Shore.parse(scene.shore) for scene in SCENES)]
