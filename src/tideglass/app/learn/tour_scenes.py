"""The tour's scenes. Each is a real game, in which Tuck has his errands."""

from collections.abc import Callable
from typing import Final, NamedTuple

from tideglass import hunters
from tideglass.app.learn.scripted_game import Errand, ScriptedGame
from tideglass.engine.modes import mode_of
from tideglass.engine.tide import footing
from tideglass.game.game import Game
from tideglass.shores.shore import Shore


class Scene(NamedTuple):
    title: str
    text: str
    pseudocode: str
    function: Callable[..., object]
    shore: str
    errands: tuple[Errand, ...]
    opens_at: int
    """The frame of play at which the curtain rises."""

    def stage(self) -> ScriptedGame:
        stroll = ScriptedGame(Game(shore=Shore.parse(self.shore)), self.errands)
        stroll.play_until(self.opens_at)
        return stroll


SCENES: Final = (
    Scene(
        "The hopper: a random walk",
        "A hunter's brain does one thing: it picks a tile, the target, which is ringed here. The "
        "hopper picks a neighbour by dice. It is easy to write, and hard to foresee.",
        "list the neighbours that are dry\nroll a die, and pick one",
        hunters.hopper,
        """
        #############
        #P .  #   . #
        #   #    #  #
        # .    S    #
        #~~       . #
        #~~~~  #    #
        #############
        """,
        (160, (1, 5), 900),
        160,
    ),
    Scene(
        "The eel: shortest paths",
        "The eel's target is simply Tuck. The game counts the steps to him from every tile, and "
        "the eel always moves to a smaller number. When he is ashore, it makes for the flag: the "
        "nearest tile that it can reach.",
        "target Tuck\nnumber each tile by its steps to him\nmove to the smallest neighbour",
        hunters.eel,
        """
        #############
        #P  .    .  #
        #~~~~~#~~~~~#
        #~###~#~###~#
        #~~~#~~~~~~~#
        #~#~~~###~~E#
        #############
        """,
        (140, (1, 4), 400, (1, 2), (3, 2), (3, 1), 480, (10, 1), 900),
        140,
    ),
    Scene(
        "The gull: guessing a goal",
        "The gull is slower than Tuck, so it does not chase him. It guesses that he wants the "
        "nearest find, and goes there. Only inside the diamond does it go for Tuck himself.",
        "if he is within 4, or few finds lie:\n    target Tuck\nelse:\n"
        "    target the find nearest to him",
        hunters.gull,
        """
        #############
        #P~~~~~~~~~~#
        #~~ .   ~~~~#
        #~      #  .#
        #~ .  #     #
        #~~   . G  .#
        #############
        """,
        (620, (2, 1), 660, (11, 1), 800, (1, 2), 1050, (1, 4), 1200),
        600,
    ),
    Scene(
        "The heron: sight and memory",
        "The heron sees only along its row and column, and dashes at what it sees. When Tuck "
        "slips behind a rock, it goes to where it last saw him, looks round, and gives up.",
        "if he is in line, with no rock between:\n    target Tuck\nelse if it remembers him:\n"
        "    target where he was\nelse:\n    go home",
        hunters.heron,
        """
        #############
        #P  #   .   #
        #   #  ##   #
        #.        H #
        #   ##  #  .#
        #~~~~~~~~~~~#
        #############
        """,
        (620, (3, 1), 700, (3, 3), 750, (3, 5), (5, 5), 1130),
        600,
    ),
    Scene(
        "The cuttlefish: interception",
        "Tuck has to go home in the end, and the cuttlefish knows his shortest way, dotted here. "
        "It aims four steps along that way, and so it is waiting at the crossing before he is.",
        "if he is within 2:\n    target Tuck\nelse:\n    find his shortest way home\n"
        "    target 4 steps along it",
        hunters.cuttlefish,
        """
        #############
        #P  ~~~   . #
        #   ~~~ ##  #
        # . ~~~ ##. #
        #   ~~~ ##  #
        #   ~~C   . #
        #############
        """,
        (20, (10, 1), 260, (10, 5), (9, 5), 470, (10, 2), (9, 1), 680, (7, 1), 740, (10, 1), 860),
        150,
    ),
    Scene(
        "The mink: following a trail",
        "The mink never looks for Tuck. It smells his last few footprints, and goes to the newest "
        "one in range. Water takes no prints, so that is where the trail ends.",
        "for each print, newest first:\n    if it is within 6:\n        target it\n"
        "if there is none, go home",
        hunters.mink,
        """
        #############
        #M    #   . #
        # ##  # ##  #
        # P.     .  #
        # ##~~~~~~  #
        #.  ~~~~~~~.#
        #############
        """,
        (170, (5, 3), 220, (7, 3), (7, 1), 310, (10, 1), 380, (10, 5), (5, 5), 800),
        130,
    ),
    Scene(
        "The tide moves the edge",
        "Birds keep to dry ground and swimmers to water, and the flats are each in turn. Watch "
        "the eel's reach grow with the flood. As the water falls, it retreats to the channel.",
        "a hunter may use its own ground\nif the flats are like that ground now:\n"
        "    it may use the flats too",
        footing,
        """
        #############
        #P     ,,,~~#
        # .   ,,,,,~#
        #    ,,#,,~~#
        #  . ,,,;,~E#
        #     ,,,~~~#
        #############
        """,
        (400, (4, 3), 860, (4, 5), 980, (1, 5), 1330),
        400,
    ),
    Scene(
        "Stranding",
        "As the tide turns, a hunter leaves the flats, unless Tuck is near enough to tempt it. "
        "Then it forgets the water. Caught by the tide, it is harmless, and Tuck scores.",
        "if the tide has taken its tile: stranded\nif the tide is about to:\n"
        "    if Tuck is near: tempted\n    if it is on the flats: retreating\n"
        "if he is out: hunting, else resting",
        mode_of,
        """
        #############
        #P .   G  . #
        #  ,,,,,,,  #
        # ,,,,;,,,, #
        #,,,,,,,,,,,#
        #~~~~~~~~~~~#
        #############
        """,
        (420, (1, 5), (6, 5), 700, (6, 3), (10, 1), 900),
        400,
    ),
)
