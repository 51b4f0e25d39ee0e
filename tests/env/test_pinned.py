"""People publish results on these, so they never change. A change needs a new version's name."""

from hashlib import sha256

import gymnasium
import numpy as np
import pytest

from tideglass.shores.generator import generate


def shores_digest(size, count):
    text = "".join("\n".join(generate(seed, size).rows) for seed in range(-1, count))
    return sha256(text.encode()).hexdigest()[:12]


def episodes_digest(name, options):
    """Cover the observations, rewards and endings of some episodes of random play."""
    env = gymnasium.make(f"tideglass.env:{name}", **options)
    digest = sha256(repr(env.observation_space.shape).encode())
    digest.update(env.reset(seed=3)[0].tobytes())
    dice = np.random.RandomState(0)  # NumPy promises never to change this one's numbers
    for episode in range(2):
        for action in dice.randint(5, size=100).repeat(3):
            seen, reward, terminated, truncated, info = env.step(action)
            told = reward, terminated, truncated, info["score"], info["lives"], info["load"]
            digest.update(seen.tobytes() + repr(told).encode())
            if terminated or truncated:
                break
        env.reset(seed=episode)
    return digest.hexdigest()[:12]


SHORES = [
    ((21, 17), 40, "4923faae3366"),
    ((11, 11), 40, "d2bdf1fcec28"),
    ((13, 30), 10, "026efe01638b"),
    ((64, 48), 2, "8e9f3399617f"),
]
COAST = [
    *("2e786aac1d8c", "c2b1e5131ea1", "c1c46f48637b", "fd046cf0323c"),
    *("c0945f3ca334", "a728c9434ae8", "4bb9b798f7ad", "2c869ea75297"),
    *("b3b5d8dfa4f2", "905638dc77a7", "bd3c03745852", "582c0a104311"),
]
EPISODES = [
    ("Tideglass-v0", {}, "c92661ebb84e"),
    *(
        ("Tideglass-v0", {"level": level, "observation": "state", "frame_skip": 9}, digest)
        for level, digest in enumerate(COAST, 1)
    ),
    ("Tideglass-v0", {"level": 12, "frame_skip": 9, "sticky_actions": 0.25}, "22acea43693e"),
    ("Tideglass-v0", {"seeds": "train", "observation": "state", "frame_skip": 9}, "a068afdcfd16"),
    ("Tideglass-v0", {"seeds": "test", "level": 7, "frame_skip": 9}, "ffc3b8861304"),
    ("Tideglass-v0", {"shore": "random", "level": 3, "frame_skip": 9}, "c5137eba5273"),
    ("Tideglass-Easy-v0", {}, "7143bfcd85d9"),
    ("Tideglass-Hard-v0", {}, "7d80594c8911"),
    ("Tideglass-Pools-v0", {}, "c3e9451b3ec6"),
    ("Tideglass-Night-v0", {}, "acbf4ad173ca"),
]


@pytest.mark.parametrize(("size", "count", "digest"), SHORES, ids=str)
def test_a_seed_and_a_size_always_give_the_same_shore(size, count, digest):
    assert shores_digest(size, count) == digest


@pytest.mark.parametrize(("name", "options", "digest"), EPISODES, ids=str)
def test_a_version_always_gives_the_same_episodes(name, options, digest):
    assert episodes_digest(name, options) == digest


@pytest.mark.parametrize(
    ("observation", "shape"),
    [
        ("grid", (29, 23, 21)),
        ("state", (153,)),
        ("pixels", (192, 168, 3)),
        ("thumbnail", (96, 84, 3)),
    ],
)
def test_a_version_keeps_its_shapes(observation, shape):
    env = gymnasium.make("tideglass.env:Tideglass-v0", observation=observation)
    assert env.observation_space.shape == env.reset(seed=0)[0].shape == shape
