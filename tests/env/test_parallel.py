import warnings

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from tideglass import TideglassError
from tideglass.env import PLANES, fields_of, observe, parallel_env

from support import FIXTURE, shore

CORRIDOR = shore("#########\n#P.  . G#\n#########")


@pytest.mark.parametrize("options", [{}, {"observation": "state", "mode": "drift"}], ids=str)
def test_pettingzoos_own_tests_pass_with_no_warning(options):
    with warnings.catch_warnings(action="error"):
        parallel_api_test(parallel_env(max_seconds=12, **options))
        parallel_seed_test(lambda: parallel_env(**options))


def test_a_hunter_goes_where_its_agent_says_and_is_paid_for_a_catch():
    env = parallel_env(shore=CORRIDOR, frame_skip=9, end_on_life_lost=True)
    _, infos = env.reset(seed=0)
    assert {agent: info["kind"] for agent, info in infos.items()} == {
        "crab": "crab",
        "hunter_0": "gull",
    }
    earned = [env.step({"crab": way, "hunter_0": 4})[1] for way in [3, 1, 3] + [4] * 40]
    assert earned[1] == {"crab": 10, "hunter_0": -10}
    assert env.game.hunters[0].tile == (7, 1) and env.game.hunters[0].mode == "hunting"
    while env.agents:
        _, rewards, terminated, *_ = env.step({"crab": 4, "hunter_0": 1})
    assert rewards == {"crab": 0, "hunter_0": 500} and all(terminated.values())


def test_clearing_the_shore_ends_the_episode():
    env = parallel_env(shore=CORRIDOR, frame_skip=40)
    env.reset(seed=0)
    for way in (3, 1):
        env.step({"crab": way, "hunter_0": 4})
    assert not env.agents and env.game.phase == "cleared"


def test_each_hunter_can_tell_which_it_is():
    seen, _ = (env := parallel_env(shore=FIXTURE)).reset(seed=0)
    marked = {agent: np.argwhere(seen[agent][PLANES.index("me")]).tolist() for agent in seen}
    assert marked == {"crab": [], "hunter_0": [[4, 9]], "hunter_1": [[5, 6]]}
    assert (seen["crab"] == observe(env.game)).all()
    seen, _ = (env := parallel_env(shore=FIXTURE, observation="state")).reset(seed=0)
    read = dict(zip(fields_of(), seen["hunter_1"] * list(fields_of().values()), strict=True))
    assert [round(read[name]) for name in ("is_hunter", "hunter_0.x", "hunter_1.x")] == [1, 6, 9]
    assert (seen["hunter_1"] == observe(env.game, "state", hunter=1)).all()


def test_possible_agents_never_changes():
    env = parallel_env(level=12)
    everyone = env.possible_agents.copy()
    seen, _ = env.reset(options={"level": 1})
    assert list(seen) == env.agents == everyone[: 1 + len(env.game.hunters)] != everyone
    assert env.possible_agents == list(env.reset()[0]) == everyone
    with pytest.raises(TideglassError, match=r"has \d hunters, but possible_agents has 2"):
        parallel_env().reset(options={"level": 12})


def test_mistakes_are_refused():
    env = parallel_env(shore=CORRIDOR)
    env.reset()
    for mistake in (
        lambda: env.step({"crab": 0}),
        lambda: env.step({"crab": 0, "hunter_0": 5}),
        lambda: env.reset(options={"levle": 2}),
        lambda: parallel_env(brains={"gull": print}),
    ):
        with pytest.raises(TideglassError):
            mistake()
