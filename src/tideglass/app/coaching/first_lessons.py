"""The one rule, taught on the first shore. The game stands still for each part until it is read."""

from typing import Final, NamedTuple

from tideglass.app.ui.callouts import Callout
from tideglass.engine.views import HunterView
from tideglass.game.game import Game

NEAR: Final = 7
"""A hunter is explained once Tuck is this many steps from it."""
TOO_NEAR: Final = 4
"""At this distance its lesson cannot wait for a breather after the last."""
BREATHER_SECONDS: Final = 3
PATIENCE_SECONDS: Final = 6
"""After so much play with no lesson, the next is given however far off its hunter is."""
LOOK_FRAMES: Final = 5
"""Nobody walks a tile in so few, and looking in every frame is a twentieth of play's work."""
DEAF_SECONDS: Final = 0.7
"""A press that was on its way when the game stopped must not sweep the words away."""


class RulePart(NamedTuple):
    hunter: str
    heading: str
    text: str
    needs_flood: bool = False


PARTS: Final = (
    RulePart(
        "gull", "Birds keep to dry ground", "Step into the water, and the gull cannot follow."
    ),
    RulePart("eel", "Swimmers keep to water", "Step onto dry ground, and the eel cannot follow."),
    RulePart(
        "eel",
        "The tide has come in",
        "The flats are water now. The eel can cross them, and the gull cannot.",
        needs_flood=True,
    ),
)


class FirstLessons:
    """`learnt` has the headings of the parts that have been read, in this game or another."""

    def __init__(self, learnt: set[str]) -> None:
        self._learnt = learnt
        self.showing: RulePart | None = None
        self._frames_of_play = 0
        """Since the last lesson, and out of the burrow."""
        self._seconds_shown = 0.0

    @property
    def left(self) -> list[RulePart]:
        return [part for part in PARTS if part.heading not in self._learnt]

    def watch(self, game: Game) -> None:
        """Call this after each frame of the first shore."""
        if game.phase != "playing" or game.crab.tile == game.shore.burrow:
            return
        self._frames_of_play += 1
        if self._frames_of_play % LOOK_FRAMES:
            return
        self.showing = next((part for part in self.left if self._is_due(part, game)), None)
        self._seconds_shown = 0

    def pass_time(self, seconds: float) -> None:
        self._seconds_shown += seconds

    def go_on(self) -> None:
        if self.showing and self._seconds_shown >= DEAF_SECONDS:
            self._learnt.add(self.showing.heading)
            self.showing, self._frames_of_play = None, 0

    def lesson(self, game: Game, device: str) -> tuple[Callout, HunterView] | None:
        if not (part := self.showing):
            return None
        hunter = _hunter(game, part)
        prompt = "Swipe to go on" if device == "touch" else "Steer to go on"
        return Callout(part.heading, hunter.position, part.text, prompt), hunter

    def _is_due(self, part: RulePart, game: Game) -> bool:
        hunter, seconds = _hunter(game, part), self._frames_of_play / game.fps
        if part.needs_flood:
            return self.left == [part] and game.tide == "high" and seconds >= BREATHER_SECONDS
        steps = game.shore.distance(game.crab.tile, hunter.tile) or 0
        if steps <= TOO_NEAR:
            return True
        if hunter.mode in ("asleep", "stranded") or seconds < BREATHER_SECONDS:
            return False
        return steps <= NEAR or seconds >= PATIENCE_SECONDS


def _hunter(game: Game, part: RulePart) -> HunterView:
    return next(hunter for hunter in game.hunters if hunter.name == part.hunter)
