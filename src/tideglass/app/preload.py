"""The one list of what the app loads after its first picture, a module in each spare frame."""

import sys
from collections.abc import Iterator
from importlib import import_module
from typing import Final

# Each comes after those that it imports, so that no frame loads much.
MODULES: Final = tuple(
    f"tideglass.{name}"
    for name in (
        "app.sound.speaker",
        "app.story.onlookers",
        "shores.chart",
        "shores.shore",
        "engine.stage",
        "engine.state",
        "engine.sight",
        "game.game",
        "replay.timeline",
        "replay.file",
        "app.art.animals",
        "app.scene.actors",
        "app.scene.hud",
        "app.scene.ground",
        "app.scene.picture",
        "app.story.interludes",
        "app.story.chart",
        "app.screens.viewer",
        "app.screens.milestones",
        "app.screens.play",
        "bots.autopilot",
        "app.screens.doors",
        "shores.generator",
        "app.learn.column",
        "app.learn.mind",
        "app.learn.reasons",
        "app.learn.panel",
        "app.learn.lens",
        "app.screens.tour",
        "app.workshop.toolbox",
        "app.screens.painter",
    )
)


def preload() -> Iterator[None]:
    for name in MODULES:
        if name not in sys.modules:
            yield
            import_module(name)
