"""Keeps a trace of each choice that a brain makes while learn mode is open."""

from collections import defaultdict, deque
from functools import cache
from typing import Final, NamedTuple

from tideglass import hunters
from tideglass.app.learn.source import module_text
from tideglass.engine.sight import Sight
from tideglass.engine.views import HunterView
from tideglass.game.game import Game, state_of
from tideglass.grid import Tile
from tideglass.scripts.brain_file import BrainFile, local_brains
from tideglass.scripts.script import Script
from tideglass.scripts.source import Source
from tideglass.scripts.trace import Trace

CHOICES_KEPT: Final = 400
"""For each hunter: a minute or two to rewind through, as a user's brain cannot be asked again."""


class RecordedChoice(NamedTuple):
    frame: int
    start: Tile
    file: BrainFile
    trace: Trace


@cache
def built_in_brains() -> BrainFile:
    """Our own brains, loaded as a user's file is, so that they are traced in the same way."""
    source = Source("tideglass/hunters.py", module_text(hunters.__name__))
    return local_brains(Script(source), "tideglass_built_in_brains")


class BrainRecorder:
    def __init__(self) -> None:
        self._choices: dict[int, deque[RecordedChoice]] = defaultdict(
            lambda: deque(maxlen=CHOICES_KEPT)
        )

    def ask(self, file: BrainFile, sight: Sight) -> Tile:
        """Return the target of a file's brain, and remember how it was chosen."""
        trace, choices = file.trace(sight), self._choices[sight.me.number]
        while choices and choices[-1].frame >= sight.frame:  # the game has been wound back
            choices.pop()
        choices.append(RecordedChoice(sight.frame, sight.me.tile, file, trace))
        return trace.target

    def ask_built_in(self, sight: Sight) -> Tile:
        return self.ask(built_in_brains(), sight)

    def latest(self, game: Game, hunter: HunterView) -> RecordedChoice | None:
        """Return the last choice on record for a hunter. It may have made others since."""
        choices = reversed(self._choices[hunter.number])
        return next((choice for choice in choices if choice.frame <= game.frame), None)

    def current(self, game: Game, hunter: HunterView) -> RecordedChoice | None:
        """Return the choice that a hunter is acting on, if a brain made it and it is on record."""
        choice, decision = self.latest(game, hunter), hunter.decision
        if not (choice and decision and decision.mode == "hunting"):
            return None
        # The rules' clock stands still between lives, while frames go on.
        age = state_of(game).clock - decision.clock
        in_time = game.frame - choice.frame == age or game.phase != "playing"
        is_same = (choice.start, choice.trace.target) == (decision.start, decision.target)
        return choice if in_time and is_same else None
