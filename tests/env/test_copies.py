"""Every form of the environment can be copied and pickled, with every option."""

import copy
import pickle
from dataclasses import fields

import gymnasium
import numpy as np
import pytest

from tideglass import Shore
from tideglass.env import parallel_env
from tideglass.env.options import EnvOptions

from support import FIXTURE

ID = "tideglass.env:Tideglass-v0"
ONE_FIND = Shore.parse("#######\n#P.#G #\n#######")
FORMS = {
    "single": lambda **options: gymnasium.make(ID, **options),
    "vector": lambda **options: gymnasium.make_vec(ID, 2, **options),
    "parallel": parallel_env,
}


def pounce(sight):
    return sight.ahead(2)


OPTIONS = [
    {"sticky_actions": 0.5, "max_seconds": 6, "end_on_life_lost": True, "pickup_reward": 0.1},
    {"observation": "state", "seeds": "train", "train_shores": 3, "level": 3, "max_seconds": 6},
    {"observation": "thumbnail", "mode": "rockpools", "max_episode_steps": 15},
    {"observation": "pixels", "shore": ONE_FIND, "end_on_cleared": True},
    {"mode": "drift", "render_mode": "rgb_array", "observation": "local"},
    {"task": "Night", "view_range": 2, "seeds": [4, 9], "frame_skip": "tile", "max_seconds": 3},
    {"task": "Pools", "size": (13, 14), "hunters": ["octopus"], "haste": 5, "seeds": None},
    {"shore": FIXTURE, "brains": {"gull": pounce}},
    {"shore": FIXTURE, "brains": "file"},
]


def played(env, steps):
    """Return what some steps give, with a reset after each ending."""
    results = []
    for action in np.random.default_rng(0).integers(5, size=steps):
        if hasattr(env, "agents"):
            results.append(
                env.step(dict.fromkeys(env.agents, action)) if env.agents else env.reset()
            )
        elif hasattr(env, "num_envs"):
            results.append(env.step(np.full(2, action)))
        else:
            results.append(env.step(action))
            results += [env.reset()] * any(results[-1][2:4])
    return results


def test_every_option_is_tried():
    assert {field.name for field in fields(EnvOptions)} <= {name for o in OPTIONS for name in o}


@pytest.mark.parametrize(
    ("form", "options"),
    [(f, o) for f in FORMS for o in OPTIONS if f != "parallel" or "brains" not in o],
    ids=lambda value: value if isinstance(value, str) else "+".join(value),
)
def test_a_copy_goes_on_as_the_original_does(form, options, tmp_path):
    if options.get("brains") == "file":
        (path := tmp_path / "sly.py").write_text("def gull(sight):\n    return sight.ahead(2)\n")
        options = options | {"brains": path}
    env = copy.deepcopy(FORMS[form](**{"frame_skip": 25, **options}))  # before any reset, too
    env.reset(seed=1)
    played(env, 11)
    game = (env.envs[0] if form == "vector" else env.unwrapped).game
    games = game, pickle.loads(pickle.dumps(game))
    for each in games:
        each.step(3, 400)
    assert games[0].digest() == games[1].digest()
    twins = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    expected = played(env, 12), env.reset()
    for twin in twins:
        np.testing.assert_equal((played(twin, 12), twin.reset()), expected)


def test_a_copy_renders_and_records_as_the_original_does():
    env = gymnasium.make(ID, task="Easy", render_mode="rgb_array", render_size=(320, 240))
    env.reset(seed=1), env.step(2)
    picture = env.render()
    twin = pickle.loads(pickle.dumps(env))
    assert picture.shape == (240, 320, 3) and (twin.render() == picture).all()
    [ours], [theirs] = (each.unwrapped.recording().stages for each in (env, twin))
    assert (ours.shore, ours.haste, ours.name) == (theirs.shore, theirs.haste, theirs.name)
