"""What holds for every game, on any shore and for any moves."""

import copy
import dataclasses
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tideglass import Direction, Game, Shore, ShoreError, TideglassError
from tideglass.game.game import state_of

from support import FIXTURE, RIGHT, check_random_play, staged, wait, walk

MOVES = st.lists(st.tuples(st.sampled_from([*Direction, None]), st.integers(0, 90)), max_size=40)
ROWS = st.lists(st.text("#  ..,,,;~~*oSEGHCMT", min_size=6, max_size=6), min_size=1, max_size=6)


def busy_game():
    game = staged(seed=3)
    walk(game, RIGHT, 2)
    return wait(game, 3)


@given(MOVES, st.integers(1, 12), st.integers())
def test_many_frames_in_one_step_give_the_same_as_that_many_single_steps(moves, level, seed):
    jumping, plodding = Game(level=level, seed=seed), Game(level=level, seed=seed)
    for stick, frames in moves:
        jumping.step(stick, frames)
        events = set()
        for _ in range(frames):
            plodding.step(stick)
            events.update(plodding.events)
        assert (jumping.digest(), set(jumping.events)) == (plodding.digest(), events)


@given(ROWS, st.integers(0, 99))
def test_any_grid_is_refused_or_plays_by_the_rules(rows, seed):
    try:
        shore = Shore.parse("\n".join(["#" * 8, *(f"#{row}#" for row in rows), "#" * 8]))
    except ShoreError as error:
        assert all(problem.fix for problem in error.problems)
    else:
        check_random_play(Game(shore=shore, seed=seed), seed, 1300)


@pytest.mark.parametrize(
    "twin", [Game.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_has_the_same_future_and_a_life_of_its_own(twin):
    game, dice = Game("drift", 3, seed=5), random.Random(1)
    for _ in range(60):
        other, before = twin(game), game.digest()
        stick = dice.choice(list(Direction))
        other.step(stick, 45)
        assert game.digest() == before
        game.step(stick, 45)
        assert game.digest() == other.digest()


def test_every_field_of_the_state_is_copied_and_all_that_is_plain_is_digested():
    game = busy_game()
    parts = {"state": lambda s: s, "crab": lambda s: s.crab, "hunter": lambda s: s.hunters[1]}
    given_or_reported = {"crab", "hunters", "campaign", "stage", "brains", "events"}
    for part in parts.values():
        for field in dataclasses.fields(part(state_of(game))):
            if field.name in given_or_reported:
                continue
            changed = game.copy()
            value = getattr(part(state_of(changed)), field.name)
            if isinstance(value, tuple | bytes):
                value = type(value)([value[0] + 1, *value[1:]])
            else:
                value = not value if isinstance(value, bool) else value + 1
            setattr(part(state_of(changed)), field.name, value)
            assert game.digest() != changed.digest() == changed.copy().digest(), field.name


def test_a_copy_with_a_seed_has_other_luck():
    game = staged("#######\n#P#   #\n#.# S #\n# #   #\n#######")
    walk(game, Direction.DOWN)
    futures = [wait(game.copy(seed=seed), 30).digest() for seed in (1, 1, 2)]
    assert futures[0] == futures[1] != futures[2]


def test_a_brain_cannot_change_the_game_through_its_sight():
    def meddler(sight):
        sight._state.score = 999
        sight._state.crab.cell = sight._state.crab.ahead = sight._state.crab.origin = 13
        return sight.lair

    games = [staged(brains={"gull": brain}) for brain in (meddler, lambda sight: sight.lair)]
    for game in games:
        walk(game, RIGHT, 3)
        wait(game, 6)
    assert games[0].digest() == games[1].digest() and games[0].hunters[0].mode == "hunting"


def test_a_hunter_equals_itself_and_no_other():
    seen = []

    def gull(sight):
        seen.append([hunter == sight.me for hunter in sight.hunters])
        return sight.lair

    game = staged(brains={"gull": gull})
    walk(game, RIGHT)
    wait(game, 4)
    assert seen[0] == [True, False] and len({game.crab, game.crab, *game.hunters * 2}) == 3


def test_numpys_numbers_are_welcome():
    brains = {"gull": lambda sight: np.array(sight.crab.tile, np.uint8)}
    game = Game("coast", np.int8(1), np.uint64(7), FIXTURE, brains)
    game.step(np.int64(3), np.uint8(250))
    same = Game("coast", 1, 7, FIXTURE, {"gull": lambda sight: sight.crab.tile})
    same.step(RIGHT, 250)
    assert game.digest() == same.digest() and game.is_wet(np.array([5, 5], np.uint8))


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: Game("arcade"),
        lambda: Game(level=0),
        lambda: Game(level=13),
        lambda: Game(seed=1.5),
        lambda: Game(shore=3),
        lambda: Game(shore="nowhere.txt"),
        lambda: Game(brains={"shark": id}),
        lambda: Game(brains={"eel": 3}),
        lambda: Game().step("left"),
        lambda: Game().step(None, -1),
        lambda: Game().steer(9),
        lambda: staged(brains={"gull": lambda sight: "up"}).step(RIGHT, 400),
    ],
)
def test_a_bad_argument_raises_our_own_error(misuse):
    with pytest.raises(TideglassError):
        misuse()


def test_importing_the_library_loads_neither_pygame_nor_numpy():
    code = (
        "import sys, tideglass; tideglass.Game(); assert not {'pygame', 'numpy'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
