"""Helpers for staging games and for driving the app without a window."""

import os
import random
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from wakka import Direction, Game, Maze
from wakka.app.app import App
from wakka.app.drawing import Text
from wakka.app.input.events import Button, Key, Pointer
from wakka.app.shell import Host, Options
from wakka.app.store import Store
from wakka.desktop.camera import Camera
from wakka.engine import codes
from wakka.engine.actors import put
from wakka.engine.berths import pixel_of
from wakka.engine.choices import target_of
from wakka.engine.ghosts import set_gait, set_out
from wakka.engine.sight import Sight

UP, LEFT, DOWN, RIGHT = Direction
ROOT = Path(__file__).parent.parent
GAMES = ("arcade", "tribute", "dos", "tutorial")
ODD_MAZES = {
    "one row": "P.o.G.",
    "no ghosts": "#####\n#P.o#\n#####",
    "dead ends": "#########\n#o.P#o#G#\n#.#.#.#.#\n#o#.....#\n#########",
    "open room": "#######\n#o...o#\n#..G..#\n#o.P.G#\n#######",
    "no walls": "o....o\n.P..G.\n..o...\nG....o",
    "walled in": "#######\n#Po.#G#\n#o..###\n#######",
    "side door": "#########\n#o.....o#\n#.#####.#\n#.-   #.#\n#.#####.#\n#o..P..o#\n#########",
    "door below": "########\n#o....o#\n#.####.#\n#.#  #.#\n#.#--#.#\n#o.P..o#\n########",
    "bent house": (
        "##########\n#o......o#\n#.#-####.#\n#.# ##G#.#\n#.#   G#.#\n"
        "#.######.#\n#oG.P...o#\n##########"
    ),
    "portals": "#########\n#T.oP.o.#\n###.#.#.#\n#o.G.o.o#\n#####.###\n#####T###\n#########",
    "upright tunnel": "## ####\n#o.P.o#\n#.#G#.#\n#o...o#\n## ####",
    "crowd": "##########\n#oGGGGGGo#\n#.######.#\n#o.o.P.oo#\n##########",
}


def shared(path):
    """Return published test data, which is kept beside the checkout and not in it."""
    found = ROOT.parent / "shared" / path
    if not found.exists():
        pytest.skip(f"the published test data {path} is not beside this checkout")
    return found


def need(present, what):
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this test needs {what}")


def wakka(*arguments, **options):
    command = [sys.executable, "-m", "wakka", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


def maze(text):
    return Maze.parse(textwrap.dedent(text))


def playing(rules="arcade", **options):
    game = Game(rules, **options)
    return until(game, lambda: game.phase == "playing")


def run(game, frames, stick=None):
    for _ in range(frames):
        game.step(stick)
    return game


def frames_until(game, condition, stick=None, limit=20_000):
    for frames in range(limit):
        if condition():
            return frames
        game.step(stick)
    raise AssertionError(f"it did not happen within {limit} frames")


def until(game, condition, stick=None, limit=20_000):
    frames_until(game, condition, stick, limit)
    return game


def place_pacman(game, tile, facing, nudge=(0, 0)):
    x, y = pixel_of(tile)
    put(game.state.pacman, game.state.board, x + nudge[0], y + nudge[1])
    game.state.pacman.facing = facing
    game.state.pacman.plan = codes.NOWHERE


def place_ghost(game, number, tile, facing, nudge=(0, 0)):
    """Set a ghost roaming on a tile's centre, wherever it was."""
    state = game.state
    ghost = state.ghosts[number]
    state.housed -= ghost.place in (codes.WAITING, codes.LEAVING)
    ghost.place, ghost.reverse, ghost.undecided = codes.ROAMING, False, False
    x, y = pixel_of(tile)
    put(ghost, state.board, x + nudge[0], y + nudge[1])
    centred = ghost.centred
    set_out(state, ghost, facing)
    ghost.centred = centred
    set_gait(state, ghost)


def clear_food(game, keep=()):
    """Take away all the food but these tiles', as if it had been eaten without scoring."""
    state = game.state
    for tile in set(game.food) - set(keep):
        state.food[state.board.cell(tile)] = 0
    state.food_left, state.pellets_left = len(game.food), len(game.pellets)


def eat(game, tile):
    """Carry Pac-Man to a tile, and play until he has eaten what lies there."""
    way = next(iter(game.maze.neighbours(tile)))
    game.state.pacman.rest = 0
    place_pacman(game, tile, way)
    if game.rules.name == "tutorial":
        place_pacman(game, game.maze.neighbours(tile)[way], way.opposite)
    until(game, lambda: not game.has_food(tile) or "cleared" in game.events, limit=70)


def idle(rules="arcade", **options):
    """Return a game in which Pac-Man stands in a bare corner, and nothing can hurt him."""
    game = playing(rules, **options)
    game.assist(invincible=True)
    park(game)
    return game


def park(game):
    tile = max(game.maze.reachable, key=lambda tile: tile[::-1])
    clear_food(game, set(game.food) - {tile})
    place_pacman(game, tile, RIGHT)


def target(game, number, mode=None):
    """Return what a ghost would aim at if it had to choose now."""
    ghost = game.state.ghosts[number]
    code = codes.MODE_NAMES.index(mode or game.mode)
    return target_of(game.state, ghost, code, Sight(game.state, ghost))


def pixels_moved(game, actor, frames):
    """Count the pixels that an actor covers, leaving out jumps through tunnels."""
    total = 0
    for _ in range(frames):
        x, y = actor.pixel
        game.step(None)
        total += min(abs(actor.pixel[0] - x) + abs(actor.pixel[1] - y), 1)
    return total


def check_random_play(game, seed, frames):
    """Play at random, mostly unharmed so as to get far, and check each frame."""
    dice, move, eyes_since = random.Random(seed), None, {}
    game.assist(invincible=seed % 2 == 0)
    stride = max(80 / game.fps, 4)
    for frame in range(frames):
        actors = (game.pacman, *game.ghosts)
        before, score, grid = [actor.pixel for actor in actors], game.score, game.maze
        if dice.random() < 8 / game.fps:
            move = dice.choice([*Direction, None])
        game.step(move)
        assert game.score >= score
        if game.phase == "over":
            return
        restarted = "life_lost" in game.events or "new_level" in game.events
        for (u, v), actor in zip(before, actors, strict=True):
            x, y = end = game.maze.clamp(actor.tile)
            assert game.maze.rows[y][x] != "#", actor
            if abs(actor.pixel[0] - u) + abs(actor.pixel[1] - v) > stride and not restarted:
                ways = grid.neighbours(grid.clamp((u // 8, v // 8))).values()
                assert end in ways or end in map(grid.portals.get, ways), ((u, v), actor)
        for ghost in game.ghosts:
            if ghost.mode != "eyes" or game.phase != "playing":
                eyes_since[ghost.number] = frame
            assert frame - eyes_since.get(ghost.number, 0) < 15 * game.fps, ghost


class Player:
    """Sits in front of the app, with a store in memory."""

    def __init__(self, store=None, size=(448, 576), entropy=1, **options):
        self.store = store or Store()
        self.said = []
        host = Host(self.store, lambda: "2027-01-02", entropy, self.said.append)
        self.app = App(host, Options(**options), size)
        self.shell = self.app.shell
        self.camera = Camera(size)
        self.heard, self.front, self.paints = [], [], False
        self.frame()

    @property
    def screen(self):
        return type(self.shell.screens[-1]).__name__

    @property
    def play(self):
        return next(screen for screen in self.shell.screens if hasattr(screen, "session"))

    @property
    def game(self):
        return self.play.session.game

    @property
    def text(self):
        return " ".join(" ".join(op.text for op in self.front if isinstance(op, Text)).split())

    def frame(self, *events, seconds=1 / 60):
        self.output = output = self.app.frame(seconds, events)
        self.heard += output.sounds
        if output.drawing:
            self.front = output.drawing.front
            if self.paints:
                self.camera.develop(output.drawing)
        return output

    def wait(self, seconds):
        for _ in range(round(seconds * 60)):
            self.frame()

    def wait_for(self, condition, seconds=600):
        for _ in range(seconds * 60):
            if condition():
                return
            self.frame()
        raise AssertionError(f"still waiting, on {self.screen}")

    def press(self, *names):
        """Tap keys, each within one frame. A single letter stands for its key."""
        for name in names:
            code, char = (f"Key{name.upper()}", name) if len(name) == 1 else (name, "")
            self.frame(Key(code, True, char), Key(code, False, char))

    def push(self, *names):
        for name in names:
            self.frame(Button(name, True), Button(name, False))

    def touch(self, label):
        """Tap the middle of some text."""
        op = next(op for op in self.front if isinstance(op, Text) and op.text == label)
        x, y = op.x + op.advance * len(label) / 2, op.y + 3 * op.scale
        self.frame(Pointer("down", x, y), Pointer("up", x, y))

    def begin(self):
        if self.screen != "Play":
            self.press("Space")
        self.wait_for(lambda: self.screen == "Play" and self.game.phase == "playing")
        return self

    def picture(self):
        from PIL import Image

        self.paints = True
        self.app.canvas.use_backdrop(object())
        self.app.canvas.finish()
        self.frame(Button("", False), seconds=0)
        self.paints = False
        return Image.frombytes("RGB", self.camera.size, self.camera.pixels)
