"""What a round of versus adds to the rules: a clock, and hunters that can keep up."""

from typing import Final

from tideglass.engine.stage import Stage
from tideglass.game.modes import Campaign, stage_for
from tideglass.replay.timeline import Setup

ROUND_SECONDS: Final = 90
HASTE: Final = 10
"""A gull then matches Tuck's best pace. One less seldom catches him, and one more is a rout."""


def round_stage(setup: Setup) -> Stage:
    """A replay holds each stage's haste, so rounds that were played with another still verify."""
    usual = Campaign(setup.mode, setup.seed, setup.shore)(setup.level)
    haste = max(usual.haste, HASTE)
    return stage_for(setup.mode, setup.level, usual.shore, usual.name, haste, usual.par)
