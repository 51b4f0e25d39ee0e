import copy
import pickle
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from wakka import Game, Maze, WakkaError
from wakka.bots.autopilot import Autopilot

from support import GAMES, ODD_MAZES, ROOT, playing, run

ID = "wakka.env:Wakka-v0"
KINDS = ("grid", "state", "pixels")


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("observation", KINDS)
def test_gymnasiums_checker_passes_with_no_warning(rules, observation, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(ID, rules=rules, observation=observation).unwrapped)


def test_an_episode_is_the_real_game_without_its_pauses():
    env, game = gymnasium.make(ID), playing(seed=9)
    env.reset(seed=9)
    for action in [1, 1, 4, 0] * 10:
        before = game.score
        _, reward, *_, info = env.step(action)
        assert reward == run(game, 4, None if action == 4 else action).score - before
    assert env.unwrapped.game.digest() == game.digest() and info["score"] == game.score > 0


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("maze", [None, "random", Maze.parse(ODD_MAZES["upright tunnel"])], ids=str)
def test_observations_show_the_game_through_deaths_fruit_and_new_levels(rules, maze):
    skip = max(round(Game(rules).fps / 20), 1)
    envs = [
        gymnasium.make(ID, rules=rules, maze=maze, observation=k, frame_skip=skip)
        for k in KINDS[:2]
    ]
    pilot, done = Autopilot(1, 10), True
    for step in range(1500):
        game = envs[0].unwrapped.game
        way = pilot(game) if not done and step < 1300 else None
        results = [
            env.reset(seed=step) if done else env.step(4 if way is None else way) for env in envs
        ]
        done = not done and results[0][2]
        (grid, *_), (state, *_) = results
        game = envs[0].unwrapped.game
        food = dict.fromkeys(game.dots, 1) | dict.fromkeys(game.pellets, 2)
        assert np.count_nonzero(state[6 + 6 * (1 + len(game.ghosts)) :]) == len(food)
        assert (state[6] - 2.0, state[7] - 2.0, state[0]) == (*game.pacman.tile, game.lives)
        food |= {game.fruit: 3} if game.fruit else {}
        assert {(x, y): grid[1, y, x] for y, x in np.argwhere(grid[1])} == food
        assert [(x, y) for y, x in np.argwhere(grid[2])] == [game.maze.clamp(game.pacman.tile)]
        ghosts = {game.maze.clamp(ghost.tile) for ghost in game.ghosts if ghost.mode != "eyes"}
        assert {(x, y) for _, y, x in np.argwhere(grid[3:])} == ghosts
        assert np.count_nonzero(grid[0] == 1) == str(game.maze).count("#")


def test_pixels_show_pacman_where_the_game_says_he_is_and_match_a_fresh_picture():
    env = gymnasium.make(ID, observation="pixels", render_mode="rgb_array")
    fresh = gymnasium.make(ID, observation="state", render_mode="rgb_array")
    env.reset(seed=1), fresh.reset(seed=1)
    for action in [1] * 15 + [0] * 30:
        picture, _ = env.step(action)[0], fresh.step(action)
    ys, xs = np.nonzero((picture[:272] == (255, 255, 0)).all(axis=2))
    x, y = env.unwrapped.game.pacman.pixel
    assert abs(xs.mean() - x) < 3 and abs(ys.mean() - 24 - y) < 3
    assert picture.shape == (288, 224, 3) and (picture == fresh.render()).all()


@pytest.mark.parametrize("observation", KINDS)
def test_a_returned_observation_is_never_overwritten(observation):
    for env, action in (
        (gymnasium.make(ID, observation=observation), 1),
        (gymnasium.make_vec(ID, 2, observation=observation), np.array([1, 3])),
    ):
        first = env.reset(seed=0)[0]
        kept = first.copy()
        for _ in range(9):
            last = env.step(action)[0]
        assert (first == kept).all() and (last != kept).any()


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("sync", {"observation": "grid", "sticky_actions": 0.3, "end_on_life_lost": True}),
        ("sync", {"observation": "state", "rules": "tutorial", "max_episode_steps": 50}),
        ("sync", {"observation": "pixels", "rules": "dos", "max_seconds": 5}),
        ("async", {"observation": "state", "maze": "random", "frame_skip": 30}),
    ],
)
def test_the_native_vector_equals_single_environments(mode, options):
    native = gymnasium.make_vec(ID, 3, **options)
    others = gymnasium.make_vec(ID, 3, vectorization_mode=mode, **options)
    assert type(native).__name__ == "WakkaVectorEnv"
    np.testing.assert_equal(native.reset(seed=5), others.reset(seed=5))
    endings = 0
    for actions in np.random.default_rng(0).integers(5, size=(300, 3)):
        result = native.step(actions)
        np.testing.assert_equal(result, others.step(actions))
        endings += result[2].sum() + result[3].sum()
    others.close()
    assert endings > 2


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("observation", KINDS)
def test_a_copied_environment_goes_on_as_the_original_does(observation, clone):
    options = {"observation": observation, "sticky_actions": 0.5, "end_on_life_lost": True}
    for env in (gymnasium.make(ID, **options), gymnasium.make_vec(ID, 2, **options)):
        env.reset(seed=1), env.action_space.seed(1)
        for _ in range(30):
            env.step(env.action_space.sample())
        twin = clone(env)
        for action in [env.action_space.sample() for _ in range(30)]:
            np.testing.assert_equal(twin.step(action), env.step(action))


def test_endings_and_sticky_actions():
    def finish(action=4, **options):
        env = gymnasium.make(ID, **options)
        env.reset(seed=0)
        while True:
            _, _, terminated, truncated, info = env.step(action)
            if terminated or truncated:
                return terminated, truncated, info["lives"], env.unwrapped.game.pacman.tile

    assert finish()[:3] == (True, False, 0)
    assert finish(end_on_life_lost=True)[:3] == (True, False, 2)
    assert finish(3, max_seconds=6) == (False, True, 3, (21, 23))
    assert finish(3, max_seconds=6, sticky_actions=1) == (False, True, 3, (6, 23))


def test_bad_options_and_actions_are_refused():
    for options in (
        {"observation": "ram"},
        {"frame_skip": 0},
        {"sticky_actions": 2},
        {"max_seconds": -1},
    ):
        with pytest.raises(WakkaError):
            gymnasium.make(ID, **options)
    env, envs = gymnasium.make(ID).unwrapped, gymnasium.make_vec(ID, 2)
    env.reset(), envs.reset()
    for bad in (5, -1, 256, 1.5):
        with pytest.raises(WakkaError):
            env.step(bad)
        with pytest.raises(WakkaError):
            envs.step(np.array([0, bad]))


def test_the_example_learner_clearly_beats_random_play():
    lines = subprocess.check_output([sys.executable, ROOT / "examples/learner.py", "1"], text=True)
    random_play, _, trained = (int(line.split(": ")[1].split()[0]) for line in lines.splitlines())
    assert trained > 2 * random_play
