import math
import pickle
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tideglass import Game, Shore, TideglassError
from tideglass.env import SEEDS
from tideglass.env.observer import OBSERVERS
from tideglass.replay.file import read_replay
from tideglass.shores.generator import generate

from support import FIXTURE, ROOT, shore, staged

ID = "tideglass.env:Tideglass-v0"
ERRAND = [3] * 8 + [1] * 12
"""On the fixture, this fetches three finds and banks them."""
ONE_FIND = "#####\n#P. #\n#####"


def finish(env, actions, **reset):
    """Play an episode, going round some actions. Return its last step."""
    env.reset(**reset)
    for step in range(20_000):
        result = env.step(actions[step % len(actions)])
        if result[2] or result[3]:
            return result
    raise AssertionError("the episode did not end")


@pytest.mark.parametrize("observation", OBSERVERS)
def test_gymnasiums_checker_passes_with_no_warning(observation):
    env = gymnasium.make(ID, observation=observation).unwrapped
    with warnings.catch_warnings(action="error"):
        check_env(env, skip_render_check=observation != "grid")


def test_an_episode_is_the_real_game_without_its_pauses():
    env, game = gymnasium.make(ID, shore=FIXTURE), staged(seed=9)
    env.reset(seed=9)
    for action in [*ERRAND, 4, 2, 0]:
        before = game.score
        _, reward, *_, info = env.step(action)
        game.step(None if action == 4 else action, 4)
        assert reward == game.score - before
        told = {"score": game.score, "lives": 3, "level": 1, "load": game.crab.load}
        assert info == told | {"cleared": False, "events": game.events, "shore_seed": 9}
    assert env.unwrapped.game.digest() == game.digest() and game.score == 60


def test_a_reset_leaves_nothing_of_the_last_episode():
    env = gymnasium.make(ID, shore=FIXTURE)
    fresh = staged(seed=4).digest()
    for actions, options in ((ERRAND + [3] * 90, {}), (ERRAND, {"shore": shore(ONE_FIND)})):
        assert finish(env, actions, seed=0, options=options)[-1]["score"] > 0
        env.reset(seed=4), env.step(3), env.step(3), env.reset(seed=4)
        assert env.unwrapped.game.digest() == fresh


def test_endings():
    def ending(actions=(3,), **options):
        env = gymnasium.make(ID, **{"shore": FIXTURE, **options})
        *_, terminated, truncated, info = finish(env, actions, seed=0)
        return terminated, truncated, info["lives"], info["level"]

    assert ending() == (True, False, 0, 1)
    assert ending(end_on_life_lost=True) == (True, False, 2, 1)
    assert ending([4], max_seconds=6) == (False, True, 3, 1)
    assert ending(ERRAND, shore=shore(ONE_FIND), max_seconds=math.inf) == (True, False, 3, 12)
    assert ending(ERRAND, shore=shore(ONE_FIND), end_on_cleared=True) == (True, False, 3, 1)


def test_sticky_actions_repeat_the_last_one():
    def tile(chance):
        env = gymnasium.make(ID, shore=FIXTURE, sticky_actions=chance, max_seconds=3)
        finish(env, [3], seed=0)
        return env.unwrapped.game.crab.tile

    assert (tile(0), tile(1)) == ((9, 1), (1, 1))


def test_different_seeds_give_different_games_by_default():
    env, games = gymnasium.make(ID, frame_skip=60), set()
    for seed in (0, 1, 2, 3, None, None):
        env.reset(seed=seed)
        games.add(b"".join(env.step(2)[0].tobytes() for _ in range(8)))
    assert len(games) == 6


@pytest.mark.parametrize("make", [gymnasium.make, lambda name: gymnasium.make_vec(name, 2)])
def test_an_assigned_generator_chooses_the_games(make):
    def games(generator_seed, earlier_seed):
        env = make(ID)
        env.reset(seed=earlier_seed)
        env.np_random = np.random.default_rng(generator_seed)
        env.reset()
        return env.get_attr("game_seed") if hasattr(env, "envs") else env.unwrapped.game_seed

    assert games(1, 5) == games(1, 6) != games(2, 6)


def test_reset_takes_a_level_or_a_shore_for_one_episode():
    env = gymnasium.make(ID)
    for options in ({"level": 12}, {"shore": FIXTURE}, {"shore": "random", "level": 2}, {}):
        assert env.reset(seed=3, options=options)[0] in env.observation_space
        game, expected = env.unwrapped.game, Game(seed=3, **options)
        assert (game.shore, game.level) == (expected.shore, expected.level)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"levle": 2}, "no option of reset called 'levle'; choose from level, shore"),
        ({"level": 13}, "from 1 to 12"),
        ({"shore": "nowhere.txt"}, "nowhere.txt"),
        ({"shore": generate(0, (30, 12))}, "30x23 tiles.* 21x23 tiles"),
        ([], "must be a dict"),
    ],
)
def test_reset_refuses_what_it_does_not_know(options, cause):
    with pytest.raises(TideglassError, match=cause):
        gymnasium.make(ID).reset(options=options)


def test_named_seeds_keep_the_training_and_test_shores_apart():
    def shores(seeds):
        env = gymnasium.make(ID, seeds=seeds)
        for seed in (0, 1, None, None, 10**9):
            env.reset(seed=seed)
            game_seed = env.unwrapped.game_seed
            assert (game_seed in SEEDS[seeds]) and env.unwrapped.game.shore == generate(game_seed)
            yield env.unwrapped.game.shore

    assert not set(shores("train")) & set(shores("test"))
    assert not set(SEEDS["train"]) & set(SEEDS["test"])


def test_seeds_from_zero_go_through_a_set_in_order():
    env, played = gymnasium.make(ID, seeds=[7, 0, 5]), []
    for seed in range(4):
        env.reset(seed=seed)
        played.append(env.unwrapped.game_seed)
    assert played == [7, 0, 5, 7]


def test_a_brain_file_drives_its_hunter_afresh_in_each_episode(brain_file):
    env, targets = gymnasium.make(ID, shore=FIXTURE, brains=brain_file, frame_skip=20), []
    for _ in range(2):
        env.reset(seed=0)
        for _ in range(12):
            env.step(3)
        targets.append(env.unwrapped.game.hunters[0].target)
        finish(env, [3])
    assert targets == [(1, 4), (1, 4)]


def test_a_mistake_in_a_brain_file_is_reported_when_the_environment_is_made(brain_file):
    brain_file.write_text("def gul(sight):\n    return 1, 1\n")
    with pytest.raises(TideglassError, match=r"fickle.py:1: .*did you mean gull"):
        gymnasium.make(ID, brains=str(brain_file))


@pytest.mark.parametrize(
    "options",
    [
        {"shore": FIXTURE, "sticky_actions": 0.3, "frame_skip": 1, "max_seconds": 40},
        {"shore": FIXTURE, "brains": "file", "frame_skip": 7},
        {"shore": Shore.parse(ONE_FIND), "level": 10},
        {"shore": Shore.parse(ONE_FIND), "end_on_cleared": True},
        {"mode": "drift", "end_on_life_lost": True, "max_seconds": 30},
    ],
)
def test_an_episode_saved_as_a_replay_verifies(options, brain_file, tmp_path):
    env = gymnasium.make(ID, **options | {"brains": options.get("brains") and brain_file})
    env.reset(seed=1), env.step(2)
    finish(env, ERRAND + [3] * 90)
    game = env.unwrapped.game
    env.unwrapped.game.step(None, 500)  # looking ahead must leave no trace
    env.unwrapped.save_replay(path := tmp_path / "episode.tideglass")
    assert read_replay(path.read_text(), path.name).game.digest() == game.digest()
    with pytest.raises(TideglassError, match="cannot write"):
        env.unwrapped.save_replay(tmp_path)


def test_a_replay_that_cannot_be_saved_leaves_the_last_one_whole(tmp_path, monkeypatch):
    def full_disk(_file):
        raise OSError("the disk is full")

    env = gymnasium.make(ID)
    env.reset(seed=1)
    env.unwrapped.save_replay(path := tmp_path / "episode.tideglass")
    before = path.read_text()
    env.step(2)
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(TideglassError, match="the disk is full"):
        env.unwrapped.save_replay(path)
    assert path.read_text() == before


def test_a_replay_never_replaces_a_shore(tmp_path):
    env = gymnasium.make(ID)
    env.reset(seed=1)
    (path := tmp_path / "shore.txt").write_text(ONE_FIND)
    with pytest.raises(TideglassError, match="may hold your own work"):
        env.unwrapped.save_replay(path)
    assert path.read_text() == ONE_FIND


def test_an_environment_with_a_brain_file_can_be_pickled(brain_file):
    env = gymnasium.make(ID, shore=FIXTURE, brains=brain_file, frame_skip=240)
    env.reset(seed=0)
    twin = pickle.loads(pickle.dumps(env))
    twin.step(3)
    assert twin.unwrapped.game.hunters[0].target == (1, 4)


@pytest.mark.parametrize(
    "options",
    [
        {"observation": "ram"},
        {"frame_skip": 0},
        {"frameskip": 4},
        {"sticky_actions": 2},
        {"sticky_actions": "some"},
        {"max_seconds": math.nan},
        {"seeds": "validation"},
        {"seeds": []},
        {"mode": "tide"},
        {"brains": "nowhere.py"},
        {"brains": {"shark": print}},
    ],
    ids=str,
)
def test_bad_options_are_refused(options):
    with pytest.raises(TideglassError):
        gymnasium.make(ID, **options)


def test_bad_actions_are_refused():
    env, envs = gymnasium.make(ID).unwrapped, gymnasium.make_vec(ID, 2)
    env.reset(), envs.reset()
    for bad in (5, -1, 256, 1.5, None):
        with pytest.raises(TideglassError):
            env.step(bad)
        with pytest.raises(TideglassError):
            envs.step(np.array([0, bad]))


def test_the_example_learner_clearly_beats_random_play():
    lines = subprocess.check_output([sys.executable, ROOT / "examples/learner.py", "1"], text=True)
    random_play, _, trained = (int(line.split(": ")[1].split()[0]) for line in lines.splitlines())
    assert trained > 2 * random_play
