"""The ways to play. Each is a campaign: a stage for each level."""

from collections.abc import Sequence
from typing import Any, Final, Literal

from tideglass.engine.stage import Stage
from tideglass.game.campaigns import CAMPAIGNS, PADDLE, Stop
from tideglass.game.drift import MOST_DRIFT_HASTE, drift_level, drift_shore
from tideglass.game.limits import MAX_LEVEL
from tideglass.shores.generator import generate
from tideglass.shores.shore import Shore

SEEDS_A_LEVEL: Final = 1 << 32
"""So that one game's second shore is not the first of a game with the next seed."""
LAST_LEVELS: Final = {mode: len(stops) for mode, stops in CAMPAIGNS.items()} | {
    "drift": MAX_LEVEL,
    "paddle": 1,
}

Choice = Shore | Literal["random"] | None
"""One shore for every level, a generated one for each, or the mode's own."""


def stage_for(mode: str, level: int, shore: Shore, name: str, haste: int, par: int) -> Stage:
    return Stage(shore, name, haste, par, last=level >= LAST_LEVELS[mode], gentle=mode == "paddle")


class Campaign:
    """`played` are the stages from `first` on as a replay has them, whatever ours are now."""

    def __init__(
        self, mode: str, seed: int, shore: Choice, first: int = 1, played: Sequence[Stage] = ()
    ) -> None:
        self.mode, self.seed, self.shore = mode, seed, shore
        self._stages = dict(enumerate(played, first))

    def __call__(self, level: int) -> Stage:
        if level not in self._stages:
            self._stages[level] = self._stage(level)
        return self._stages[level]

    def _stage(self, level: int) -> Stage:
        name, haste, par, _ = stop = self._stop(level)
        seed = self.seed + (level - 1) * SEEDS_A_LEVEL
        if isinstance(self.shore, Shore):
            shore = self.shore
            if self.mode == "drift" or shore != stop.shore:
                name, par = "Your shore", 0
        elif self.shore == "random":
            shore, name, par = generate(seed), f"Drift {level}", 0
        elif self.mode == "drift":
            shore, name = drift_shore(seed, level), f"Drift {level}"
            haste = drift_level(level).haste
        else:
            shore = stop.shore
        return stage_for(self.mode, level, shore, name, haste, par)

    def _stop(self, level: int) -> Stop:
        if self.mode == "drift":  # this is the haste on a shore that is not drift's own
            return Stop("", haste=min(level - 1, MOST_DRIFT_HASTE), par=0, idea="")
        stops = CAMPAIGNS.get(self.mode, (PADDLE,))
        return stops[min(level, len(stops)) - 1]

    def __reduce__(self) -> tuple[Any, ...]:
        return Campaign, (self.mode, self.seed, self.shore)
