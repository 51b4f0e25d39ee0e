"""Why a hunter is doing what it is doing, from its decision and its brain's trace."""

from typing import Final, NamedTuple

from tideglass.app.learn.recorder import BrainRecorder, built_in_brains
from tideglass.app.learn.route import Route, route_of
from tideglass.app.learn.source import Excerpt, function_named, returned_at, statement_around
from tideglass.engine.views import Decision, HunterView
from tideglass.game.game import Game
from tideglass.grid import FLAT
from tideglass.scripts.brain_file import BrainFile
from tideglass.scripts.trace import Trace
from tideglass.shores.shore import Shore

UserBrains = BrainFile | str | None
"""The file that is running, or the name of one whose targets a replay holds."""

LONGEST_QUOTATION: Final = 60
_BY_MODE: Final = {
    "tempted": "Tuck, who was too near to resist as the tide turned",
    "resting": "its lair, since Tuck was out of reach",
    "retreating": "the nearest tile that the tide will leave to it",
}


class Explanation(NamedTuple):
    """All that there is to say of one hunter. Any of the sentences may be empty."""

    number: int
    kind: str
    mode: str
    brain: str
    """Says whose brain it has, and whether that is running."""
    code: Excerpt
    trace: Trace | None = None
    """How its brain chose the target that it is making for, if that is on record."""
    route: Route | None = None
    target: str = ""
    goal: str = ""
    way: str = ""
    now: str = ""
    """What has happened since it chose, or why it has no choice."""

    @property
    def title(self) -> str:
        return f"{self.kind.capitalize()}: {self.mode}"

    @property
    def sentences(self) -> str:
        return " ".join(filter(None, (self.target, self.goal, self.way, self.now)))

    @property
    def lit_line(self) -> int | None:
        return self.trace.line if self.trace else None


def explain(
    game: Game, hunter: HunterView, recorder: BrainRecorder, brains: UserBrains
) -> Explanation:
    decision, mode = hunter.decision, hunter.mode
    file = _file_of(game, hunter, recorder, brains)

    def without_trace(idle: str) -> Explanation:
        """`idle` says when its brain does not run."""
        if isinstance(file, str):
            caption, code = f"A replay holds no code, so {file} is not running.", Excerpt()
        else:
            caption, code = _caption(file, idle), function_named(file.text, hunter.name)
        return Explanation(hunter.number, hunter.name, mode, caption, code)

    if decision is None:
        now = f"Asleep in its lair, at {hunter.lair}."
        return without_trace("while it is asleep")._replace(now=now)
    if mode == "stranded":
        fate = "flooded" if game.is_wet(hunter.tile) else "drained"
        now = f"The tide has {fate} {hunter.tile}. It is harmless until its ground comes back."
        return without_trace("while it is stranded")._replace(now=now)
    if hunter.steered and decision.mode != "resting":
        return without_trace("while a player steers")._replace(now="A player is steering it.")
    other = decision.mode if mode == "hunting" else mode
    idle = "until its next choice" if other == "hunting" else f"while it is {other}"
    explanation, route = without_trace(idle), route_of(game.shore, decision)
    if decision.goal != decision.start == hunter.heading_for:
        now = f"The tide took its way to {route.path[1]}, so it turned back to {decision.start}."
        return explanation._replace(now=now)
    choice = recorder.current(game, hunter)
    if decision.mode != "hunting":
        why = _why_in_mode(decision)
    elif isinstance(file, str):
        why = f"as recorded, in a game with the brains of {file}"
    elif choice is None:
        why = "chosen while learn mode was not recording"
    elif choice.file is not file:
        why = "chosen before the brains were last changed"
    else:
        trace = choice.trace
        why = _why_in_code(file, trace)
        if mode == "hunting":
            code = statement_around(file.text, trace.line) if trace.line else explanation.code
            explanation = explanation._replace(brain=_caption(file), code=code, trace=trace)
    return explanation._replace(
        route=route,
        target=f"Target {decision.target}: {why}.",
        goal=_goal(game.shore, route),
        way=_way(route),
        now="" if mode == decision.mode else f"Now {mode}: that will decide its next step.",
    )


def _file_of(
    game: Game, hunter: HunterView, recorder: BrainRecorder, brains: UserBrains
) -> BrainFile | str:
    if isinstance(brains, BrainFile):
        return brains if hunter.name in brains.brains else built_in_brains()
    # A replay does not list the hunters that were replaced, but asks our brains for the others.
    return brains if brains and not recorder.latest(game, hunter) else built_in_brains()


def _caption(file: BrainFile, idle: str = "") -> str:
    whose = "Its brain" if file is built_in_brains() else f"Its brain, in {file.name},"
    return f"{whose} is not running {idle}." if idle else f"{whose} is running."


def _why_in_mode(decision: Decision) -> str:
    if decision.mode == "retreating" and decision.goal == decision.start:
        return "its own tile, since no safe one is in reach"
    return _BY_MODE[decision.mode]


def _why_in_code(file: BrainFile, trace: Trace) -> str:
    if trace.line is None:
        return f"what {file.name} returned"
    value = returned_at(file.text, trace.line)
    value = value if len(value) <= LONGEST_QUOTATION else f"{value[:LONGEST_QUOTATION]}…"
    return f"line {trace.line} returned {value}"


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
    tied = route.tied_tile
    tie = f" So was {tied}, but ties go to the top, then the left." if tied else ""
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
