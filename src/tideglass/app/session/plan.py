"""What is to be played."""

from typing import Final, NamedTuple

from tideglass.game.limits import MODE_NAMES
from tideglass.game.modes import Choice
from tideglass.replay.timeline import Timeline

PARTIES: Final = ("solo", "turns", "versus")


class Plan(NamedTuple):
    mode: str = "coast"
    level: int = 1
    shore: Choice = None
    party: str = "solo"
    """One of PARTIES."""
    day: str = ""
    """The date, if it is that day's drift."""
    practice: bool = False
    invincible: bool = False
    learn: bool = False
    brains: bool = False
    """Whether the player's own brain file is to be used."""
    bot: bool = False
    """Whether the player's bot is to play."""
    seed: int | None = None
    """Without one, the day or the command line gives it, or else chance."""
    race: Timeline | bool = False
    """A replay to race, or True for the player's own best runs."""
    timed: bool = True
    """Whether rounds of versus have a clock. A match that was begun without one has none."""

    @property
    def slot(self) -> str:
        """Where it is kept while it is unfinished."""
        is_trial = self.practice or self.learn or self.brains or isinstance(self.race, Timeline)
        if is_trial or self.shore is not None:
            return "workshop"
        return "today" if self.day else self.mode if self.party == "solo" else self.party

    @property
    def name(self) -> str:
        if self.day:
            return f"Drift of {self.day}"
        if self.party != "solo":
            return "Versus" if self.party == "versus" else "Taking turns"
        return "Practice" if self.practice else MODE_NAMES[self.mode]
