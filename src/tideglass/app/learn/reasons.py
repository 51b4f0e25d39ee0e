"""Why a hunter is doing what it is doing, in words. Each fact comes from its last decision."""

from typing import Final, NamedTuple

from tideglass.app.learn.brain_trace import Mind
from tideglass.app.learn.route import Route, route_of
from tideglass.engine.rules import FEW_FINDS, SIGHT_RANGE
from tideglass.engine.views import Decision, HunterView
from tideglass.game.game import Game
from tideglass.grid import FLAT
from tideglass.shores.shore import Shore, graph_of

_BY_MODE: Final = {
    "tempted": "Tuck, who was too near to resist as the tide turned",
    "resting": "its lair, since Tuck was in his burrow",
    "retreating": "the nearest tile that the tide will leave to it",
}


class Reason(NamedTuple):
    """Sentences, any of which may be empty."""

    now: str = ""
    """What has happened since it chose, or why it has no choice."""
    target: str = ""
    goal: str = ""
    way: str = ""
    route: Route | None = None
    """The route that it is on, if any."""
    idle: str = ""
    """Why its brain is not running, if it is not."""
    line: int | None = None
    """The line of its source, from 0, that returned the target, if that is certain."""


def reason_for(game: Game, hunter: HunterView, mind: Mind) -> Reason:
    decision, mode = hunter.decision, hunter.mode
    if decision is None:
        return Reason(f"Asleep in its lair, at {hunter.lair}.", idle="while it is asleep")
    if mode == "stranded":
        fate = "flooded" if game.is_wet(hunter.tile) else "drained"
        now = f"The tide has {fate} {hunter.tile}. It is harmless until its ground comes back."
        return Reason(now, idle="while it is stranded")
    if hunter.steered and decision.mode != "resting":
        return Reason("A player is steering it.", idle="while a player steers")
    route = route_of(game.shore, decision)
    why, line = _why(game, hunter, decision, mind)
    other = decision.mode if mode == "hunting" else mode
    idle = "" if other == "hunting" else f"while it is {other}"
    if not idle and mind.origin == "replaced":
        idle = "until its next choice"
    target = f"Target {decision.target}: {why}."
    if is_turned_back(hunter, decision):
        now = f"The tide took its way to {route.path[1]}, so it turned back to {decision.start}."
        return Reason(now, idle=idle or "until its next choice")
    now = "" if mode == decision.mode else f"Now {mode}: that will decide its next step."
    goal = _goal(game.shore, route)
    return Reason(now, target, goal, _way(route), route, idle, None if idle else line)


def is_turned_back(hunter: HunterView, decision: Decision) -> bool:
    return decision.goal != decision.start == hunter.heading_for


def _why(game: Game, hunter: HunterView, decision: Decision, mind: Mind) -> tuple[str, int | None]:
    if decision.mode == "retreating" and decision.goal == decision.start:
        return "its own tile, since no safe one is in reach", None
    if decision.mode != "hunting":
        return _BY_MODE[decision.mode], None
    if mind.origin == "recorded":
        return f"as recorded, in a game with the brains of {mind.file}", None
    if mind.origin == "replaced":
        return "chosen before the brains were last changed", None
    if mind.origin == "theirs":
        said = f", “{mind.docstring.removesuffix('.')}”" if mind.docstring else ""
        return f"what {mind.file} returned{said}", None
    why, branch = _ours(game, hunter, decision)
    returns = [n for n, line in enumerate(mind.source.split("\n")) if " return " in line]
    return why, None if branch is None else returns[branch]


def _ours(game: Game, hunter: HunterView, decision: Decision) -> tuple[str, int | None]:
    """Tell from a target what one of our brains meant by it, and by which of its `return`s."""
    graph = graph_of(game.shore)
    start, crab = graph.cell(*decision.start), graph.cell(*decision.crab)
    at_tuck, at_lair = decision.target == decision.crab, decision.target == hunter.lair
    tuck = f"Tuck, who was {graph.near(start, crab)} away"
    match hunter.name:
        case "hopper" if decision.target == decision.start:
            return "its own tile, since it had no neighbour to hop to", 0
        case "hopper":
            return "a neighbour, by dice", 0
        case "gull" if not at_tuck:
            return "the find that lay nearest to Tuck", 1
        case "gull" if game.finds_left <= FEW_FINDS:
            return f"{tuck}; few finds are left to guard", 0
        case "heron" if graph.in_line(start, crab, SIGHT_RANGE):
            return f"{tuck} and in plain sight", 0
        case "heron":
            return "its lair, with Tuck out of sight" if at_lair else "where it last saw Tuck", 1
        case "cuttlefish" if not at_tuck:
            return f"a tile on Tuck's way home from {decision.crab}", 1
        case "mink" if not at_lair:
            return "the newest footprint that it could smell", 0
        case "mink" if hunter.lair in game.prints or game.crab.tile != decision.crab:
            return "its lair", None  # there may have been a print on it
        case "mink":
            return "its lair, with no footprint near enough to smell", 1
    return tuck, 0


def _goal(shore: Shore, route: Route) -> str:
    decision = route.decision
    x, y = target = decision.target
    if target == decision.goal:
        return ""
    if not (0 <= x < shore.width and 0 <= y < shore.height):
        trouble = "off the shore"
    elif not shore.is_open(target):
        trouble = "rock"
    elif target == shore.burrow:
        trouble = "the burrow"
    elif shore.ground(target) == "flat" and not decision.grounds & FLAT:
        trouble = "on flats that the tide forbids"
    else:
        trouble = "out of reach"
    tie = f" So was {route.rival}, but ties go to the top, then the left." if route.rival else ""
    return f"Goal {decision.goal}: the target was {trouble}, and this was nearest.{tie}"


def _way(route: Route) -> str:
    if not route.ways:
        return f"It is there, at {route.decision.start}, so it waits."
    first, *others = (way.name.lower() for way in route.ways)
    steps = f"{route.steps} step{'s' * (route.steps != 1)}"
    way = f"It goes {first} from {route.decision.start}, with {steps} to go."
    if others:
        tied = f"{' and '.join(others).capitalize()} {'are' if others[1:] else 'is'} as short"
        return f"{way} {tied}, but ties go up, left, down, right."
    return way
