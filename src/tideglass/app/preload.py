"""The one list of what the app loads after its first picture, a module in each spare frame."""

import sys
from collections.abc import Iterator
from importlib import import_module
from typing import Final

# Each comes after those that it imports, so that no frame loads much.
MODULES: Final = tuple(
    f"tideglass.{name}"
    for name in (
        "sound.speaker",
        "app.cutscenes.title_cast",
        "shores.graph",
        "shores.shore",
        "engine.stage",
        "engine.state",
        "engine.sight",
        "game.game",
        "replay.timeline",
        "replay.file",
        "art.animals",
        "scene.actors",
        "scene.hud",
        "scene.ground",
        "scene.game_picture",
        "app.cutscenes.interludes",
        "app.cutscenes.coast_map",
        "app.screens.replay_viewer",
        "app.screens.milestones",
        "app.screens.play",
        "bots.autopilot",
        "app.screens.title_routes",
        "shores.generator",
        "app.learn.text_column",
        "app.learn.brain_trace",
        "app.learn.reasons",
        "app.learn.panel",
        "app.learn.view",
        "app.screens.tour",
        "app.shore_editor.toolbox",
        "app.screens.shore_editor",
    )
)


def preload() -> Iterator[None]:
    for name in MODULES:
        if name not in sys.modules:
            yield
            import_module(name)
