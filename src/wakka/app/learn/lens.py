"""Learn mode's view of a running game: marks on the maze and a panel of reasons."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final

from wakka.app.art.colours import DIM, GREEN, WHITE, YELLOW
from wakka.app.art.picture import Point, blend
from wakka.app.canvas import Canvas
from wakka.app.drawing import Rect
from wakka.app.input.keys import label_of
from wakka.app.learn import words
from wakka.app.learn.insight import Thought, forecast, think
from wakka.app.learn.overlay import Overlay
from wakka.app.learn.panel import Panel, Row
from wakka.app.learn.source import Source, built_in_source, function_in
from wakka.app.looks import look_of
from wakka.app.scene import Extras, Scene
from wakka.app.widgets import Control
from wakka.engine import codes
from wakka.engine.actors import Ghost
from wakka.game import Game
from wakka.replay.timeline import Timeline
from wakka.scripts.brain_file import BrainFile

MOST_GHOSTS: Final = 4
FORECASTS_A_SECOND: Final = 8
COMPACT_LINES: Final = 10
RED_ZONES: Final = "Hunting ghosts do not turn up in the red strips."
KEY_HELP: Final = {
    "confirm": "freeze",
    "step": "step",
    "junction": "next turn",
    "slow": "slow",
    "ghost": "one ghost",
    "force": "force a mode",
    "rewind": "rewind",
    "learn": "close",
}

_function_in = lru_cache(16)(function_in)


class Lens:
    """It only looks: nothing here changes the game."""

    def __init__(self, keys: Mapping[str, str]) -> None:
        self.keys = keys
        self.focus: int | None = None
        self._paths: list[list[tuple[int, Point]]] = []
        self._forecast_of: object = None
        self.still = False
        """Whether the game is frozen, which leaves time to read more."""

    def next_ghost(self, game: Game) -> None:
        number = 0 if self.focus is None else self.focus + 1
        self.focus = number if number < len(game.state.ghosts) else None

    def ghosts(self, game: Game) -> list[Ghost]:
        ghosts = game.state.ghosts
        return ghosts[:MOST_GHOSTS] if self.focus is None else ghosts[self.focus : self.focus + 1]

    def just_decided(self, game: Game) -> bool:
        decisions = (ghost.decision for ghost in self.ghosts(game))
        return any(decision and decision.frame == game.frame for decision in decisions)

    def draw(
        self,
        canvas: Canvas,
        timeline: Timeline,
        brain_file: BrainFile | None,
        extras: Extras,
        controls: Sequence[Control],
    ) -> Scene:
        panel = Panel(canvas, COMPACT_LINES)
        if self.focus is not None:
            extras = extras._replace(focus=(self.focus,))
        scene, thoughts = self.draw_maze(canvas, timeline.game, extras, panel.maze_region)
        for detail in (2, 1, 0):
            rows = self._rows(timeline, brain_file, thoughts, detail)
            if panel.count(rows) <= panel.lines:
                break
        panel.draw(
            [*rows, Row(), Row(self._key_help(controls), DIM)]
            if controls and detail == 2
            else rows,
            controls,
        )
        return scene

    def draw_maze(
        self, canvas: Canvas, game: Game, extras: Extras, region: Rect
    ) -> tuple[Scene, dict[Ghost, Thought]]:
        scene = Scene(canvas, game, extras, region)
        thoughts = {ghost: think(game, ghost) for ghost in self.ghosts(game)}
        shown = thoughts if game.state.phase <= codes.GHOST_EATEN else {}
        scene.draw_board()
        overlay = Overlay(scene)
        canvas.reuse((game.state.board, scene.layout), overlay.red_zones)
        for ghost, thought in shown.items():
            overlay.construction(ghost, thought)
            overlay.path(ghost, self._path(game, ghost))
        scene.draw_cast()
        overlay = Overlay(scene)
        for ghost, thought in reversed(shown.items()):
            overlay.target(ghost, thought)
        for ghost, thought in shown.items():
            decision = ghost.decision
            near = decision and decision.cell in (ghost.cell, ghost.next_cell, ghost.previous_cell)
            # Four sets of moving numbers would bury the maze.
            if thought.junction and near and (self.still or len(shown) == 1):
                overlay.junction(ghost, thought.junction)
        return scene, thoughts

    def _path(self, game: Game, ghost: Ghost) -> list[Point]:
        state = game.state
        moment = (state, int(game.frame * FORECASTS_A_SECOND / game.fps), state.phase, state.brains)
        if moment != self._forecast_of:
            self._forecast_of, self._paths = moment, forecast(game)
        points = self._paths[ghost.index] if ghost.index < len(self._paths) else []
        return [point for frame, point in points if frame > game.frame]

    def _rows(
        self,
        timeline: Timeline,
        brain_file: BrainFile | None,
        thoughts: dict[Ghost, Thought],
        detail: int,
    ) -> list[Row]:
        game, state = timeline.game, timeline.game.state
        gap = [Row()] if detail == 2 else []
        rows = [
            Row(words.mode_sentence(state), YELLOW),
            Row(words.elroy_sentence(state), DIM),
            *gap,
        ]
        look = look_of(game.rules.name)
        for ghost, thought in thoughts.items():
            name = game.ghosts[ghost.index].name
            source = _source(timeline, brain_file, ghost, name)
            colour = blend(look.ghost_colour(ghost.index), WHITE, 0.25)
            mode = f", {codes.MODE_NAMES[thought.mode]}" if state.rules.hunting.aims else ""
            lead = f"{name.title()}{mode}: "
            rows.append(Row(words.reason(state, ghost, thought, source), WHITE, lead, colour))
            if thought.junction and (detail or self.focus is not None):
                rows.append(Row(words.junction_sentence(thought.junction), DIM))
            rows += gap
            if source and self.focus is not None:
                rows += [*(Row(line, GREEN, code=True) for line in source.code), *gap]
        if detail and state.rules.hunting.aims:
            rows.append(Row(f"At a junction a ghost {state.rules.hunting.summary}.", DIM))
        if detail and codes.RED_ZONE in state.board.marks:
            rows.append(Row(RED_ZONES, DIM))
        return rows

    def _key_help(self, controls: Sequence[Control]) -> str:
        keys = {**self.keys, "confirm": "Space"}
        actions = dict.fromkeys([*(action for _, action, _ in controls), "learn"])
        named = (
            f"{label_of(keys[each]).title()} {KEY_HELP[each]}"
            for each in actions
            if each in KEY_HELP
        )
        return f"Keys: {', '.join(named)}."


def _source(
    timeline: Timeline, brain_file: BrainFile | None, ghost: Ghost, name: str
) -> Source | None:
    if brain_file and name in brain_file.brains:
        return _function_in(brain_file.script, name)
    brain = timeline.game.rules.ghosts[name]
    return built_in_source(brain) if brain and ghost.index not in timeline.taped_ghosts else None
