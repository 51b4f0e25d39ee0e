"""Turn the options that `run`, `grade` and `tournament` share into a trial."""

from argparse import Namespace

from tideglass.cli.choices import chosen_bot, chosen_brain, chosen_game
from tideglass.errors import TideglassError
from tideglass.grading.trial import Trial
from tideglass.isolation.limits import MOVE_SECONDS, Limits
from tideglass.replay.file import MAX_HOURS


def chosen_trial(arguments: Namespace, recorded: bool, usual_bot: str = "autopilot") -> Trial:
    if recorded and arguments.max_seconds > MAX_HOURS * 3600:
        raise TideglassError(f"a replay is at most {MAX_HOURS} hours long; lower --max-seconds")
    move_seconds = arguments.move_seconds or max(arguments.budget or 0, MOVE_SECONDS)
    return Trial(
        *chosen_game(arguments),
        shore_name=arguments.shore,
        levels=arguments.levels,
        max_seconds=arguments.max_seconds,
        limits=Limits(move_seconds, arguments.budget, arguments.memory),
        recorded=recorded,
        bot=chosen_bot(arguments.bot) or usual_bot,
        brain=chosen_brain(arguments.brain),
    )
