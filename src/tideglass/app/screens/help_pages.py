"""What the help says and shows."""

from typing import Final, NamedTuple

from tideglass.app.shell import Shell
from tideglass.app.ui.phrases import HUNTER_WORDS, STEERING
from tideglass.art.animals import animal
from tideglass.art.colours import CHANNEL
from tideglass.art.faces import Manner
from tideglass.art.glyphs import glyph
from tideglass.art.picture import Picture
from tideglass.art.portraits import portrait
from tideglass.grid import Direction
from tideglass.kinds import DRY, KINDS, WET
from tideglass.scene import props
from tideglass.scene.illustration import Figure, Illustration
from tideglass.scene.lighting import NOON

LEFT, RIGHT = Direction.LEFT, Direction.RIGHT
CORNER: Final = (
    "        ,,,~~~",
    "        ,,,~~~",
    "  #    ,,,,~~~",
    "    # ,;,,~~~~",
    "    . ,,,,~~~~",
    "   P  ,,,~~~~~",
    "     ,,,,~~~~~",
    "  # ,,,;,~~#~~",
    *["    ,,,,~~~~~~"] * 3,
)
PAD: Final = "Or hold a side of the pad, and slide round it to turn. Rest on its middle to stand."
COMMANDS: Final = {"pause": "Pause", "restart": "Restart", "mute": "Mute", "learn": "Learn mode"}


class Entry(NamedTuple):
    """A row of a page, with a picture before its words, and a picture or a key after them."""

    before: Picture
    words: str
    after: Picture | str = ""

    @property
    def spoken(self) -> str:
        has_key = self.after and isinstance(self.after, str)
        return f"{self.words} ({self.after})." if has_key else self.words


class HelpPage(NamedTuple):
    title: str
    illustration: Illustration | None = None
    paragraphs: tuple[str, ...] = ()
    grounds: tuple[int, ...] = ()
    """The page is about the hunters that keep to one of these."""


def _scene(*figures: Figure, high_tide: bool = False) -> Illustration:
    return Illustration(CORNER, figures, high_tide)


PAGES: Final = (
    HelpPage(
        "Carry it home",
        _scene(Figure("crab", (5.8, 5.2), LEFT, load=5)),
        (
            "Gather the sea glass and bring it to your burrow. Nothing scores until it is there.",
            "A bigger load is worth far more, but it slows you, and you drop it if you are caught.",
        ),
    ),
    HelpPage(
        "The water's edge",
        _scene(
            Figure("gull", (7.6, 5.6), RIGHT, "still"),
            Figure("eel", (10.6, 3.3), Direction.DOWN, is_threat=True),
            Figure("crab", (9.8, 5.7), RIGHT),
        ),
        (
            "Birds hunt on dry ground and swimmers in the water, so the edge is a way out.",
            "A hunter wears red spikes while it has a way to you.",
        ),
    ),
    HelpPage(
        "Mind the tide",
        _scene(
            Figure("gull", (8.3, 3.8), LEFT, "stranded"),
            Figure("eel", (8.8, 5.8), LEFT, is_threat=True),
            Figure("crab", (6, 5.4), LEFT),
            high_tide=True,
        ),
        (
            "The flats are dry at low tide, and water at high tide.",
            "As the tide turns, a hunter that is near will follow you onto them. "
            "Strand it there, and you score.",
        ),
    ),
    HelpPage("On the sand", grounds=(DRY,)),
    HelpPage("In the water", grounds=(WET,)),
    HelpPage("Wet or dry", grounds=tuple({kind.ground for kind in KINDS} - {DRY, WET})),
    HelpPage("Controls"),
)


def entries_of(page: HelpPage, shell: Shell) -> list[Entry]:
    if not page.grounds:
        return _controls(shell)
    names = [kind.name for kind in KINDS if kind.ground in page.grounds]
    entries = [
        Entry(portrait(name, Manner()), HUNTER_WORDS[name], animal(name, LEFT, "walking", 0))
        for name in names
    ]
    if "octopus" in names:
        words = "No hunter fits through a crevice but the octopus, at high tide."
        entries.append(Entry(props.crevice(NOON, upright=False), words))
    return entries


def _controls(shell: Shell) -> list[Entry]:
    controls = shell.controls
    entries = [Entry(portrait("tuck", Manner()), f"{STEERING[controls.device]}.")]
    icons = {"pause": "pause", "restart": "again", "mute": "speaker", "learn": "eye"}
    for action, label in COMMANDS.items():
        if key := controls.name_of(action, shell.settings.keys):
            entries.append(Entry(glyph(icons[action], CHANNEL), label, key))
    if controls.device == "touch" and shell.host.is_page:
        entries.append(Entry(glyph("pad", CHANNEL), PAD))
    if len(entries) <= len(COMMANDS):
        entries.append(Entry(glyph("pause", CHANNEL), "The pause menu has everything else."))
    return entries
