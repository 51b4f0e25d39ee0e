"""The tour's scenes: each hunter's own, and then two about the tide."""

from collections.abc import Callable
from typing import Final

from tideglass.app.learn.scripted_game import ScriptedGame
from tideglass.art.hunters import HUNTERS
from tideglass.art.hunters.presentation import TourScene
from tideglass.engine.modes import mode_of
from tideglass.engine.sight import Brain
from tideglass.engine.tide import footing
from tideglass.game.game import Game
from tideglass.hunters import BRAINS
from tideglass.kinds import NAMES
from tideglass.shores.shore import Shore


class Scene:
    """A scene, with the function whose source is shown beside it."""

    def __init__(self, scene: TourScene, function: Callable[..., object]) -> None:
        self.title, self.text, self.pseudocode, self.shore, self.waypoints, self.opens_at = scene
        self.function = function

    def stage(self, brain: Brain | None = None) -> ScriptedGame:
        """A `brain` is asked in place of ours, and must answer alike."""
        brains = dict.fromkeys(NAMES, brain) if brain else None
        scripted = ScriptedGame(Game(shore=Shore.parse(self.shore), brains=brains), self.waypoints)
        scripted.play_until(self.opens_at)
        return scripted


TIDE: Final = TourScene(
    "The tide moves the edge",
    "Birds keep to dry ground and swimmers to water, and the flats are each in turn. Watch "
    "the eel's reach grow with the flood. As the water falls, it retreats to the channel.",
    "a hunter may use its own ground\nif the flats are like that ground now:\n"
    "    it may use the flats too",
    """
    #############
    #P     ,,,~~#
    # .   ,,,,,~#
    #    ,,#,,~~#
    #  . ,,,;,~E#
    #     ,,,~~~#
    #############
    """,
    waypoints=(400, (4, 3), 860, (4, 5), 980, (1, 5), 1330),
    opens_at=400,
)
STRANDING: Final = TourScene(
    "Stranding",
    "As the tide turns, a hunter leaves the flats, unless Tuck is near enough to tempt it. "
    "Then it forgets the water. Caught by the tide, it is harmless, and Tuck scores.",
    "if the tide has taken its tile: stranded\nif the tide is about to:\n"
    "    if Tuck is near: tempted\n    if it is on the flats: retreating\n"
    "if he is out: hunting, else resting",
    """
    #############
    #P .   G  . #
    #  ,,,,,,,  #
    # ,,,,;,,,, #
    #,,,,,,,,,,,#
    #~~~~~~~~~~~#
    #############
    """,
    waypoints=(420, (1, 5), (6, 5), 700, (6, 3), (10, 1), 900),
    opens_at=400,
)
SCENES: Final = (
    *(Scene(hunter.tour, brain) for hunter, brain in zip(HUNTERS.values(), BRAINS, strict=True)),
    Scene(TIDE, footing),
    Scene(STRANDING, mode_of),
)
