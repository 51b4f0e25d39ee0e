"""All that a brain can ask of `sight`, for the page's editor and the manual."""

from typing import Final, NamedTuple


class ReferenceEntry(NamedTuple):
    path: str
    """What follows `sight.`, such as "crab.tile"."""
    signature: str
    """A call's brackets and arguments, or "" for a value."""
    summary: str


_SIGHT: Final = {
    "crab": "Tuck.",
    "me": "The hunter that is choosing.",
    "hunters": "Every hunter, in the order that they wake. Each has all that `me` has.",
    "shore": "The shore, which never changes.",
    "lair": "The tile where this hunter starts and rests.",
    "last_seen": "Where it last saw Tuck, or None. It forgets once it has stopped and looked.",
    "finds": "The tiles where finds lie, row by row.",
    "finds_left": "How many finds still lie on the shore.",
    "prints": "The tiles of Tuck's last footprints, oldest first.",
    "tide": '"low", "rising", "high" or "falling".',
    "frame": "Frames since the game began, at 60 a second.",
    "is_wet(tile)": "Whether a tile is under water now.",
    "within(reach, tile=None)": "Whether Tuck, or a tile, is that near, in columns plus rows.",
    "in_line(reach)": "Whether Tuck is in its row or column, that near, with no rock between.",
    "nearest_find()": "The find nearest to Tuck, or the burrow if none is left.",
    "way_home(steps)": "The tile that many steps along Tuck's shortest way home.",
    "choke_point()": "The junction on most of Tuck's shortest ways to the finds that still lie.",
    "ahead(steps)": "The tile that far in front of Tuck, rock or not. Negative is behind him.",
    "random_neighbour()": "A tile beside this hunter that it can stand on, by the game's dice.",
    "random_tile()": "Any tile, by the game's dice.",
}
_WALKER: Final = {
    "tile": "The tile that {who} is on, as (x, y).",
    "direction": "The way that {who} faces. Its `.offset` is one step, as (dx, dy).",
    "moving": "Whether {who} is in mid-step.",
    "heading_for": "The tile where this step ends, or where {who} stands.",
    "frames_left": "Frames until {who} is at the centre of a tile.",
    "stride": "How much of this step {who} has taken, from 0 to 1.",
    "position": "Where {who} is drawn, in fractions of tiles.",
}
_CRAB: Final = {
    "load": "How many finds he is carrying.",
    "carried": "The tiles where the finds in his load lay.",
}
_HUNTER: Final = {
    "name": 'Its kind, such as "gull".',
    "number": "Its place in `hunters`, from 0.",
    "lair": "The tile where it starts and rests.",
    "mode": '"asleep", "stranded", "tempted", "retreating", "resting" or "hunting".',
    "target": "The tile that it last aimed at, or None until it has woken.",
    "decision": "Its last choice, with `.start`, `.crab`, `.mode`, `.target` and `.goal`, or None.",
    "last_seen": "Where it last saw Tuck, or None.",
    "stirring": "Whether it is stranded, but for less than a second more.",
    "dashing": "Whether it is a heron in mid-dash.",
    "can_enter(tile)": "Whether a tile is its ground at this tide.",
    "steered": "Whether a player is steering it.",
    "paid": "Whether stranding it has already scored on this shore.",
}
_SHORE: Final = {
    "burrow": "Tuck's home, which no hunter enters.",
    "width": "How many tiles the shore has across.",
    "height": "How many tiles the shore has down.",
    "rows": "The shore as text, a string for each row.",
    "glass": "The tiles where glass lay at the start.",
    "pearls": "The tiles where pearls lay at the start.",
    "lairs": "Each hunter's kind and lair.",
    "caves": "The two mouths of the cave, if there is one.",
    "has_crevices": "Whether any tile is a crevice.",
    "ground(tile)": '"rock", "sand", "flat", "channel" or "crevice".',
    "is_open(tile)": "Whether a tile is on the shore and is not rock.",
    "neighbours(tile)": "A dict from each open direction to the tile that it leads to.",
    "distance(start, goal)": "The steps in Tuck's shortest walk, or None if there is no way.",
}


def _entries(prefix: str, summaries: dict[str, str], who: str = "") -> list[ReferenceEntry]:
    calls = {usage.partition("("): summary for usage, summary in summaries.items()}
    return [
        ReferenceEntry(prefix + name, bracket + arguments, summary.format(who=who))
        for (name, bracket, arguments), summary in calls.items()
    ]


SIGHT: Final = (
    *_entries("", _SIGHT),
    *_entries("crab.", _WALKER | _CRAB, "Tuck"),
    *_entries("me.", _WALKER | _HUNTER, "the hunter"),
    *_entries("shore.", _SHORE),
)
