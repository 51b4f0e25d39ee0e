"""Helpers for staging games on tiny shores, and for running the command."""

import os
import random
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from tideglass import Direction, Game, Shore

TIDEGLASS = [sys.executable, "-m", "tideglass"]
UP, LEFT, DOWN, RIGHT = Direction
ROOT = Path(__file__).parent.parent
FIXTURE = ROOT / "tests/data/fixture.txt"
"""Tests of general behaviour play here, so that redrawing the coast cannot break them.

Three finds lie in a line to the right of the burrow. The gull catches a crab that stays out.
"""


def shared(path):
    """Return published test data, which is kept beside the checkout and not in it."""
    found = ROOT.parent / "shared" / path
    if not found.exists():
        pytest.skip(f"the published test data {path} is not beside this checkout")
    return found


def need(present, what):
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this test needs {what}")


def command(*arguments, **options):
    words = [*TIDEGLASS, *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, timeout=120, **options)


def shore(text):
    return Shore.parse(textwrap.dedent(text))


def staged(text=None, mode="coast", **options):
    """Return a game on a shore drawn as text, or on the fixture, at its first frame of play."""
    game = Game(mode, shore=shore(text) if text else FIXTURE, **options)
    return until(game, lambda: game.phase == "playing")


def frames_until(game, condition, stick=None, limit=20_000):
    for frames in range(limit):
        if condition():
            return frames
        game.step(stick)
    raise AssertionError(f"it did not happen within {limit} frames")


def until(game, condition, stick=None, limit=20_000):
    frames_until(game, condition, stick, limit)
    return game


def wait(game, seconds):
    game.step(None, round(seconds * game.fps))
    return game


def walk(game, way, tiles=1):
    """Take whole steps. Return how many frames they took."""
    start = game.frame
    for _ in range(tiles):
        game.step(way)
        until(game, lambda: not game.crab.moving or game.phase != "playing")
    return game.frame - start


def check_random_play(game, seed, frames):
    """Play at random, half the time unharmed so as to get far, and check each frame."""
    dice, move, invincible = random.Random(seed), None, seed % 2 == 0
    game.assist(invincible)
    for _ in range(frames):
        walkers = (game.crab, *game.hunters)
        before, score = [walker.tile for walker in walkers], game.score
        move = dice.choice([*Direction, None]) if dice.random() < 0.1 else move
        game.step(move)
        assert game.score >= score
        if game.phase != "playing":
            continue
        for tile, walker in zip(before, walkers, strict=True):
            assert walker.tile == tile or walker.tile in game.shore.neighbours(tile).values()
        for hunter in game.hunters:
            at_home = game.is_wet(hunter.tile) == (hunter.name in ("eel", "cuttlefish"))
            at_home |= hunter.name in ("mink", "octopus")
            assert at_home == (hunter.mode != "stranded"), hunter
            assert game.shore.ground(hunter.tile) != "crevice" or hunter.name == "octopus"
            assert hunter.tile != game.shore.burrow
            assert hunter.tile != game.crab.tile or hunter.mode == "stranded" or invincible
