"""Twenty minutes to a hunter of one's own. A test holds docs/lesson.md to these words."""

from collections.abc import Callable
from typing import Final, NamedTuple

from tideglass.app.learn.lesson_checks import Verdict, check_new, check_same
from tideglass.engine.sight import Sight
from tideglass.errors import TideglassError
from tideglass.grid import near
from tideglass.scripts.loader import Loader, Source

TITLE: Final = "A hunter of your own, in twenty minutes"


class Step(NamedTuple):
    title: str
    minutes: int
    paragraphs: tuple[str, ...]
    """Backticks mark code."""
    starter: str
    answer: str
    hint: Callable[[Sight], str] | None = None
    """Says what matters about a moment at which the student's gull chose wrongly.

    A step without one has no single answer.
    """

    def check(self, text: str, name: str = "hunters.py", loader: Loader | None = None) -> Verdict:
        """Run the student's file in this process. A mistake in it is a verdict too."""
        source, loader = Source(name, text), loader or Loader()
        try:
            if self.hint is None:
                return check_new(source, _EARLIER_GULLS, loader)
            return check_same(source, self.answer, self.hint, loader)
        except TideglassError as error:
            return Verdict(False, str(error))


def _gull(docstring: str, *lines: str, above: str = "") -> str:
    body = "".join(f"    {line}\n" for line in (f'"""{docstring}"""', *lines))
    return f"{above}def gull(sight):\n{body}"


def _gap(sight: Sight) -> str:
    return f"He was {near(sight.me.tile, sight.crab.tile)} away"


_POUNCE: Final = ("if sight.within(4):", "    return sight.crab.tile", "return sight.ahead(3)")
_WAYLAY: Final = ("if sight.is_wet(sight.crab.tile):", "    return sight.shore.burrow", *_POUNCE)
_WAKE: Final = ("global angry", "if sight.crab.load >= 3:", "    angry = True")
_CALM: Final = "angry = False\n\n\n"

_LAZY: Final = _gull("Stays at home.", "return sight.lair")
_CHASER: Final = _gull("Goes straight for Tuck.", "return sight.crab.tile")
_AMBUSHER: Final = _gull("Aims in front of Tuck.", "return sight.ahead(3)")
_POUNCER: Final = _gull("Heads him off, then pounces.", *_POUNCE)
_DOORMAN: Final = _gull("Waits at his door while he swims.", *_WAYLAY)
_GRUDGER: Final = _gull(
    "Never forgives a greedy crab.",
    *(*_WAKE, "if not angry:", "    return sight.lair", *_WAYLAY),
    above=_CALM,
)
_COPYCAT: Final = _gull(
    "Steps in his prints, then pounces.",
    *("if sight.within(3) or not sight.prints:", "    return sight.crab.tile"),
    "return sight.prints[len(sight.prints) // 2]",
)
_EARLIER_GULLS: Final = {
    "the starter code": _GRUDGER,
    "the gull of step 4": _DOORMAN,
    "the gull of step 3": _POUNCER,
    "the gull of step 2": _AMBUSHER,
    "the gull of step 1": _CHASER,
    "the first starter code": _LAZY,
}

STEPS: Final = (
    Step(
        "Give it a target",
        4,
        (
            "A hunter's brain is one function. It is given `sight`, which is all that the hunter "
            "knows, and it returns a tile: its target. The game finds the way there. A tile is "
            "`(x, y)`, and `(0, 0)` is the top left.",
            "Press Starter code, then Run. Your function has taken over the gull, and is asked "
            "at every tile while Tuck is out of his burrow. The ring is the gull's target, and "
            "this gull never leaves home.",
            "Make it return Tuck's tile, `sight.crab.tile`. Press Run, and watch the ring follow "
            "him. Then press Check.",
        ),
        _LAZY,
        _CHASER,
        lambda _: "His tile is `sight.crab.tile`.",
    ),
    Step(
        "Aim ahead",
        3,
        (
            "Tuck is quicker than the gull, so chasing his tail gets it nowhere. A better hunter "
            "goes to where he is about to be.",
            "`sight.ahead(1)` is the tile in front of Tuck. Aim three tiles in front of him, and "
            "change the docstring to match.",
            "Run it, steer Tuck yourself, and face a rock or the sea. The gull cannot stand there, "
            "so it makes for the nearest tile that it can reach. The flag marks that tile.",
        ),
        _CHASER,
        _AMBUSHER,
        lambda sight: (
            f"He was facing {sight.crab.direction.name.lower()}, and the target should be three "
            "tiles that way. Try `sight.ahead`."
        ),
    ),
    Step(
        "Decide",
        4,
        (
            "Stand still, and your gull stops three tiles from Tuck and stares. It needs a second "
            "mood.",
            "`sight.within(4)` is true when Tuck is four tiles away or fewer, counting columns "
            "plus rows. Use `if` to return his own tile then. Otherwise aim ahead, as before.",
            "Run it. The diamond round the gull is the range that you chose, and the line that "
            "returned is lit.",
        ),
        _AMBUSHER,
        _POUNCER,
        lambda sight: f"{_gap(sight)}. Pounce `if sight.within(4):`, and otherwise aim 3 ahead.",
    ),
    Step(
        "Mind the water",
        3,
        (
            "A gull keeps its feet dry, so Tuck can always escape into the water. But he must "
            "come home in the end.",
            "`sight.is_wet(tile)` says whether a tile is under water now. While Tuck's tile is "
            "wet, however near he is, return `sight.shore.burrow`. The first `return` that is "
            "reached wins, so think about which test comes first.",
        ),
        _POUNCER,
        _DOORMAN,
        lambda sight: (
            f"{_gap(sight)}, on a {'wet' if sight.is_wet(sight.crab.tile) else 'dry'} tile. Test "
            "`sight.is_wet(sight.crab.tile)` first, and keep the rest as it was."
        ),
    ),
    Step(
        "Remember",
        3,
        (
            "A function forgets everything when it returns. To remember, keep a variable outside "
            "it. Put `angry = False` at the top of the file, and `global angry` under the "
            "docstring, so that the function may change it.",
            "`sight.crab.load` is how many finds Tuck is carrying. Once that is 3 or more, set "
            "`angry` to `True`, for good. While the gull is not angry, return `sight.lair`. When "
            "it is, hunt as before.",
        ),
        _CALM + _DOORMAN,
        _GRUDGER,
        lambda sight: (
            f"He was carrying {sight.crab.load}. The gull should stay in its lair, wherever he is, "
            "until he first carries 3, and then hunt for good, even after he has banked them."
        ),
    ),
    Step(
        "Make it yours",
        3,
        (
            "Now invent a gull of your own. It might follow `sight.prints`, guard "
            "`sight.nearest_find()`, block `sight.way_home(5)`, or change with `sight.tide`. The "
            "reference lists all that it can ask.",
            "Say what it does in its docstring. The check passes any new gull that aims at "
            "more than one tile. A function named after another hunter, such as `eel` or `heron`, "
            "takes over that hunter in the same way.",
        ),
        _GRUDGER,
        _COPYCAT,
    ),
)

EXERCISES: Final = (
    "Freeze the game and pick one hunter. Work out the numbers on its four sides by hand. Which "
    "way will it go if two are equal?",
    "Write `sight.ahead(3)` yourself. `sight.crab.direction.offset` is one step, as `(dx, dy)`.",
    "Paint a shore on which Tuck is two tiles from the gull by `sight.within`, but twenty by "
    "`sight.shore.distance`. Write a gull that is not fooled.",
    "Write an eel that patrols the pearls in turn. It will need to remember which is next.",
    "Write two hunters that close in from opposite sides. `sight.hunters` shows each the other.",
    "The mink loses the trail in water. Write one that guesses where Tuck will come ashore.",
    "No brain can stop its hunter being tempted. Write a gull that is hard to strand all the "
    "same, by keeping its distance while `sight.tide` is low.",
    "Paint a shore on which three hunters can be stranded by one tide, and do it.",
)
