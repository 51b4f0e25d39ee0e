"""What holds for all four games, on any maze, and the library that drives them."""

import copy
import pickle
import random
import subprocess
import sys
from dataclasses import replace

import pytest

import wakka
from wakka import Direction, Game, Maze, WakkaError
from wakka.bots.autopilot import Autopilot
from wakka.engine import pickling
from wakka.engine.choices import RandomExit
from wakka.engine.contact import WithinBox
from wakka.engine.release import ByClock
from wakka.engine.turning import Queued
from wakka.mazes.generator import generate
from wakka.replay.file import read_replay
from wakka.rulesets import rules_named

from support import GAMES, LEFT, ODD_MAZES, ROOT, check_random_play, playing, run, until

MAZES = {"own": None, "generated": generate(5), **{k: Maze.parse(v) for k, v in ODD_MAZES.items()}}


@pytest.mark.parametrize("name", MAZES)
@pytest.mark.parametrize("rules", GAMES)
def test_nobody_is_in_a_wall_or_jumps_scores_never_fall_and_eyes_come_back(rules, name):
    for seed in range(2):
        check_random_play(Game(rules, seed=seed, maze=MAZES[name]), seed, 3000)


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_has_the_same_future_and_is_independent(rules, clone):
    game, pilot = Game(rules, seed=4), Autopilot(1, 10)
    moves = random.Random(1).choices([*Direction, None], k=40)
    for _ in range(8):
        for _ in range(int(game.fps * 3.3)):
            game.step(pilot(game) if game.phase == "playing" else None)
        twin, other, before = clone(game), game.copy(), game.digest()
        assert pickling.dump(twin.state) == pickling.dump(game.state)
        for move in moves:
            assert run(twin, 8, move).digest() == run(other, 8, move).digest()
        assert game.digest() == before != twin.digest()


def test_a_new_game_can_be_mixed_from_the_parts_of_others():
    arcade, dos = rules_named("arcade"), rules_named("dos")
    fifth = replace(
        arcade,
        name="fifth",
        maze=dos.maze,
        ghosts=dos.ghosts,
        turning=Queued(instant_reverse=True),
        fleeing=RandomExit(),
        contact=WithinBox(pixels=5, shift=0),
        release=ByClock(waits=(0, 60, 120, 180), again=30),
        greedy_eyes=False,
        lives=5,
    )
    game, pilot = Game(fifth), Autopilot()
    while not game.levels_cleared:
        assert game.phase != "over"
        game.step(pilot(game) if game.phase == "playing" else None)
    assert game.score > 2460 and game.ghosts[3].name == "gray"
    check_random_play(Game(fifth), 1, 3000)


def test_nothing_outside_the_rulesets_asks_which_game_it_is():
    sources = "".join(path.read_text() for path in (ROOT / "src").rglob("*.py"))
    for name in GAMES:
        assert f'== "{name}"' not in sources and f'!= "{name}"' not in sources


@pytest.mark.parametrize(
    "path", sorted((ROOT / "tests/data").glob("*.wakka")), ids=lambda p: p.stem
)
def test_a_recorded_game_still_ends_the_same_way(path):
    """If this fails, the rules have changed: that needs a new revision, and keeps the old."""
    text = path.read_text()
    game = read_replay(text, path.name).game
    assert f'"digest": "{game.digest()}"' in text and game.score > 0


def test_the_seed_decides_only_what_is_left_to_chance():
    def ghosts(rules, seed):
        return [ghost.pixel for ghost in run(playing(rules, seed=seed), 100).ghosts]

    assert ghosts("tutorial", 1) == ghosts("tutorial", 1) != ghosts("tutorial", 2)
    assert ghosts("arcade", 1) == ghosts("arcade", -(2**70))


def test_a_random_maze_is_new_on_each_level():
    first, second = (Game(maze="random", seed=3, level=level).maze for level in (1, 2))
    assert first == generate(3) != second


@pytest.mark.parametrize(
    "options",
    [
        {"rules": "pong"},
        {"level": 0},
        {"level": 1.5},
        {"seed": "x"},
        {"maze": 7},
        {"maze": "no such file"},
        {"brains": {"blinkey": print}},
        {"brains": {"blinky": 3}},
        {"brains": [print]},
    ],
    ids=str,
)
def test_a_bad_argument_is_refused_in_one_line(options):
    with pytest.raises(WakkaError) as caught:
        Game(**options)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize("stick", ["left", 4, -1, [], 1.5])
def test_a_bad_stick_is_refused_and_changes_nothing(stick):
    game = Game()
    with pytest.raises(WakkaError):
        game.step(stick)
    assert game.frame == 0


def test_numpy_integers_are_accepted():
    numpy = pytest.importorskip("numpy")
    game = Game(level=numpy.uint8(2), seed=numpy.int64(3))
    assert run(game, 400, numpy.int8(1)).digest() == run(Game(level=2, seed=3), 400, LEFT).digest()


def test_lists_floats_and_numpy_work_in_a_brain_in_either_build():
    one = pytest.importorskip("numpy").int64(1)

    def blinky(sight):
        assert sight.me == sight.ghosts[0] != sight.ghosts[1] and sight.farther_than(0.5)
        return sight.doubled([one, one], sight.ahead(one, 1))

    game = playing(brains={"blinky": blinky})
    game.assist(1, "chase")
    assert game.has_food([one, one]) and run(game, 120).ghosts[0].target is not None


def test_a_games_rules_cannot_be_changed_through_it():
    with pytest.raises(TypeError):
        Game().rules.ghosts["blinky"] = print


def test_a_brain_replaces_a_chase_rule_and_must_return_a_tile():
    game = playing(brains={"blinky": lambda sight: [3, 4]})
    game.assist(invincible=True)
    until(game, lambda: game.ghosts[0].target == (3, 4))
    assert game.mode == "chase"
    game.set_brains({"blinky": lambda sight: (1.5, 2)})
    with pytest.raises(WakkaError, match=r"blinky returned \(1.5, 2\)"):
        run(game, 500)


def test_the_library_imports_neither_pygame_nor_numpy():
    code = "import sys, wakka; wakka.Game().step(None); print({'pygame', 'numpy'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_build_says_whether_it_is_compiled():
    assert (type(wakka.engine.frame.step).__name__ != "function") == wakka.COMPILED
