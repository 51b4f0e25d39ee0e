import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode

from tideglass import TideglassError

from support import FIXTURE

ID = "tideglass.env:Tideglass-v0"


def comparable(value):
    if isinstance(value, dict):
        return {name: comparable(each) for name, each in value.items()}
    if isinstance(value, tuple) or getattr(value, "dtype", None) == np.dtype(object):
        return [comparable(each) for each in value]
    if isinstance(value, np.ndarray):
        return value.dtype, value.shape, value.tobytes()
    return value


@pytest.mark.parametrize("autoreset", AutoresetMode)
@pytest.mark.parametrize(
    "options",
    [
        {"observation": "grid", "sticky_actions": 0.3, "end_on_life_lost": True, "shore": FIXTURE},
        {"observation": "state", "seeds": "train", "max_episode_steps": 25},
        {"observation": "thumbnail", "mode": "paddle", "max_seconds": 20},
        {"observation": "local", "task": "Night", "pickup_reward": 0.1, "max_seconds": 12},
    ],
    ids=lambda options: options["observation"],
)
def test_the_native_vector_equals_single_environments(autoreset, options):
    options = {"frame_skip": 30, **options}
    native = gymnasium.make_vec(ID, 3, autoreset_mode=autoreset, **options)
    others = gymnasium.make_vec(ID, 3, "sync", {"autoreset_mode": autoreset}, **options)
    assert type(native).__name__ == "TideglassVectorEnv"
    assert native.metadata["autoreset_mode"] is autoreset
    assert comparable(native.reset(seed=5)) == comparable(others.reset(seed=5))
    endings = 0
    for actions in np.random.default_rng(0).integers(5, size=(70, 3)):
        result = native.step(actions)
        assert comparable(result) == comparable(others.step(actions))
        ended = result[2] | result[3]
        endings += ended.sum()
        if autoreset is AutoresetMode.DISABLED and ended.any():
            with pytest.raises(ResetNeeded):
                native.step(actions)
            ours, theirs = (env.reset(options={"reset_mask": ended}) for env in (native, others))
            assert comparable(ours) == comparable(theirs)
    assert endings > 2


def test_subprocesses_give_the_same_results(brain_file):
    options = {"observation": "state", "shore": FIXTURE, "brains": brain_file, "frame_skip": 30}
    native, others = (gymnasium.make_vec(ID, 2, mode, **options) for mode in (None, "async"))
    assert comparable(native.reset(seed=5)) == comparable(others.reset(seed=5))
    for actions in np.random.default_rng(0).integers(5, size=(60, 2)):
        assert comparable(native.step(actions)) == comparable(others.step(actions))
    others.close()


def test_a_mask_resets_only_its_games_with_the_options_given():
    envs = gymnasium.make_vec(ID, 3)
    envs.reset(seed=[1, None, 3])
    options = {"reset_mask": np.array([False, True, False]), "level": 4}
    envs.reset(options=options)
    assert envs.step(np.full(3, 4))[-1]["level"].tolist() == [1, 4, 1]
    assert "reset_mask" in options and envs.get_attr("game_seed")[::2] == (1, 3)


@pytest.mark.parametrize(
    "mask", [[True, False], np.ones(3, bool), np.ones(2, int), np.zeros(2, bool), None], ids=str
)
def test_a_bad_mask_is_refused(mask):
    envs = gymnasium.make_vec(ID, 2)
    envs.reset()
    with pytest.raises(TideglassError, match="reset_mask"):
        envs.reset(options={"reset_mask": mask})


def test_every_game_must_be_reset_before_the_first_step():
    envs = gymnasium.make_vec(ID, 2)
    with pytest.raises(ResetNeeded):
        envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ResetNeeded):
        envs.step(np.zeros(2, int))


def test_call_and_attributes_reach_each_game():
    envs = gymnasium.make_vec(ID, 2, render_mode="rgb_array", observation="pixels")
    seen, _ = envs.reset(seed=7)
    assert envs.get_attr("np_random_seed") == (7, 8) and (np.stack(envs.render()) == seen).all()
    envs.call("reset", options={"level": 2})
    assert [game.level for game in envs.get_attr("game")] == [2, 2]
    assert envs.step(np.zeros(2, int))[-1]["level"].tolist() == [2, 2]
    envs.set_attr("note", ["a", "b"])
    assert envs.get_attr("note") == ("a", "b")
    with pytest.raises(TideglassError, match="3 seeds were given for 2"):
        envs.reset(seed=[1, 2, 3])
