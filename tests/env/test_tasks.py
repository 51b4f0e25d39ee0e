import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium import wrappers
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test

from tideglass import TideglassError
from tideglass.env import (
    REFERENCES,
    SEEDS,
    TASKS,
    evaluate,
    normalized_score,
    observe,
    parallel_env,
    random_policy,
    record,
    rule_policy,
)
from tideglass.notebook import Replay
from tideglass.shores.generator import generate

EASY, NIGHT = "Tideglass-Easy-v0", "Tideglass-Night-v0"


@pytest.mark.parametrize("task", TASKS)
def test_a_task_passes_both_libraries_checks_and_takes_wrappers(task):
    with warnings.catch_warnings(action="error"):
        check_env(gymnasium.make(f"tideglass.env:{task}").unwrapped, skip_render_check=True)
        parallel_api_test(parallel_env(task=task, max_seconds=4))
        stacked = wrappers.FrameStackObservation(gymnasium.make(task), 4)
        assert wrappers.FlattenObservation(stacked).reset(seed=0)[0].shape == (4 * 3025,)


@pytest.mark.parametrize("task", TASKS)
def test_an_episode_of_a_task_is_a_replay_that_verifies(task, tmp_path):
    env = gymnasium.make(task, max_seconds=25)
    replay = record(env, rule_policy(), seed=5, options={"shore_seed": 77})
    replay.save(tmp_path / "episode.tideglass")
    game = Replay.load(tmp_path / "episode.tideglass").game
    assert game.digest() == env.unwrapped.game.digest() and game.haste == TASKS[task].haste
    assert tuple(sorted(h.name for h in game.hunters)) == tuple(sorted(TASKS[task].hunters))


def test_a_step_is_one_tile_however_long_that_takes():
    env, policy, lengths = gymnasium.make(EASY, hunters=[]), rule_policy(), set()
    seen, info = env.reset(seed=0)
    while not info["cleared"]:
        before, action = env.unwrapped.game, int(policy(seen))
        seen, _, terminated, _, info = env.step(action)
        game = env.unwrapped.game
        assert game.crab.tile == before.shore.neighbours(before.crab.tile)[action]
        assert terminated == info["cleared"] == ("cleared" in info["events"])
        if not terminated:
            assert game.crab.frames_left == 0
            lengths.add(game.frame - before.frame)
    assert min(lengths) == 9 < max(lengths)


def test_the_shore_and_the_luck_have_separate_seeds():
    def episode(seed, shore_seed):
        env = gymnasium.make(EASY)
        assert (
            env.reset(seed=seed, options={"shore_seed": shore_seed})[1]["shore_seed"] == shore_seed
        )
        return env.unwrapped.game.shore, env.unwrapped.game_seed, env.unwrapped.game.digest()

    one, other_luck, other_shore = episode(1, 7), episode(2, 7), episode(1, 8)
    assert one == episode(1, 7) and one[2] != other_luck[2]
    assert one[0] == other_luck[0] == generate(7, (13, 13), ["gull", "eel"]) != other_shore[0]
    assert one[1] == other_shore[1] == 1


def test_training_draws_from_as_many_shores_as_are_asked_for_with_new_luck_each_time():
    def draws(**options):
        env = gymnasium.make(EASY, **options)
        env.reset(seed=0)
        pairs = [(env.reset()[1]["shore_seed"], env.unwrapped.game_seed) for _ in range(30)]
        assert len({luck for _, luck in pairs}) == 30
        return {shore for shore, _ in pairs}

    assert draws(train_shores=3) == {0, 1, 2}
    assert draws(train_shores=3, seeds="test") <= set(SEEDS["test"])
    assert min(draws(seeds=None)) > max(SEEDS["test"])


def test_size_hunters_and_haste_are_options():
    env = gymnasium.make(EASY, size=(25, 12), hunters=["mink", "mink"], haste=7, observation="grid")
    assert env.reset(seed=0)[0].shape == (29, 23, 25)
    game = env.unwrapped.game
    assert (game.shore.width, game.shore.height, game.haste) == (25, 12, 7)
    assert [hunter.name for hunter in game.hunters] == ["mink", "mink"]


def test_picking_up_can_be_rewarded():
    env, policy, picked_up, total = gymnasium.make(EASY, pickup_reward=0.5), rule_policy(), 0, 0
    seen, info = env.reset(seed=0)
    for _ in range(60):
        seen, reward, *_, info = env.step(policy(seen))
        picked_up, total = picked_up + len({"glass", "pearl"} & {*info["events"]}), total + reward
    assert picked_up > 5 and total == info["score"] + picked_up / 2


def test_a_critic_sees_the_whole_game_even_at_night():
    env = parallel_env(task="night")
    env.reset(seed=0)
    assert env.state() in env.state_space and (env.state() == observe(env.game, "grid")).all()


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("Tideglass-v0", {"seeds": "test", "shore": "first-light"}, "cannot go with a shore"),
        ("Tideglass-v0", {"seeds": "test", "mode": "rockpools"}, "open beaches"),
        ("Tideglass-v0", {"train_shores": 10}, "needs seeds"),
        ("Tideglass-v0", {"size": (15, 15)}, "an option of the tasks"),
        ("Tideglass-v0", {"view_range": 2}, "grid shows the whole shore"),
        ("Tideglass-v0", {"render_size": (640, 480)}, "needs render_mode"),
        ("Tideglass-v0", {"end_on_cleared": "False"}, "True or False"),
        ("Tideglass-v0", {"task": "Medium"}, "no task called 'Medium'"),
        (EASY, {"shore": "first-light"}, "makes its own shores"),
        (EASY, {"level": 2}, "makes its own shores"),
        (EASY, {"end_on_cleared": False}, "one shore"),
        (EASY, {"seeds": [1, 2], "train_shores": 10}, "needs seeds"),
        (EASY, {"train_shores": 2_000_000}, "from 1 to 1,000,000"),
        (EASY, {"size": 15}, "a width and a height"),
        (EASY, {"size": (40, 40), "observation": "state"}, "state has room"),
        (EASY, {"hunters": "gull"}, "must be a list"),
        (EASY, {"hunters": ["shark"]}, "no hunter called 'shark'"),
        (EASY, {"hunters": ["gull"] * 64, "size": (11, 11)}, "room for 6"),
        (EASY, {"frame_skip": "tiles"}, "'tile'"),
        (EASY, {"pickup_reward": "some"}, "must be a number"),
        (NIGHT, {"observation": "pixels"}, "needs view_range=None"),
        (NIGHT, {"task": "Easy"}, "is a task already"),
        (NIGHT, {"view_range": 6}, "from 1 to 5"),
    ],
    ids=lambda value: "+".join(value) if isinstance(value, dict) else "",
)
def test_options_that_are_wrong_or_contradict_each_other_are_refused(name, options, cause):
    with pytest.raises(TideglassError, match=cause):
        gymnasium.make(name, **options)


@pytest.mark.parametrize(
    ("options", "of_reset"),
    [
        ({"seeds": "test"}, {"shore": "first-light"}),
        ({}, {"shore_seed": 1}),
        ({"task": "Easy"}, {"level": 2}),
    ],
)
def test_so_are_those_of_reset(options, of_reset):
    for env in (
        gymnasium.make("Tideglass-v0", **options),
        gymnasium.make_vec("Tideglass-v0", **options),
    ):
        with pytest.raises(TideglassError):
            env.reset(options=of_reset)


def test_evaluation_scores_one_episode_of_each_shore():
    def upwards(seen):
        return np.where(seen[:, 2, 0, 0], 2, 0)  # and back down once he has a load

    result = evaluate(upwards, "Easy", seeds=range(12), max_seconds=12)
    env = gymnasium.make(EASY, seeds=range(12), max_seconds=12)
    alone = [
        record(env, lambda seen: upwards(seen[None])[0], seed).game.score for seed in range(12)
    ]
    assert result.scores == alone and result.score == np.mean(alone) > 0


@pytest.mark.parametrize(
    "variant",
    [
        {"size": (15, 15)},
        {"hunters": []},
        {"haste": 0},
        {"brains": {"gull": lambda sight: sight.lair}},
        {"max_seconds": 5},
        {"max_episode_steps": 5},
        {"end_on_life_lost": True},
    ],
)
def test_another_game_than_the_references_played_has_no_normalized_score(variant):
    assert np.isnan(evaluate(random_policy(), EASY, episodes=1, **variant).normalized)


def test_a_game_that_has_ended_is_shown_to_the_policy_as_it_ended():
    shown, rule = [], rule_policy()

    def policy(seen):
        shown.append(seen[0])
        return np.append(rule(seen[0]), 4)  # the second game waits at home for its whole minute

    result = evaluate(policy, EASY, episodes=2)
    assert result.cleared == 0.5 and np.array_equal(shown[-100:], [shown[-1]] * 100)
    assert repr(result).startswith("<Evaluation of 2 episodes: score ")


def test_a_crowd_that_only_some_shores_would_have_room_for_is_refused_at_once():
    with pytest.raises(TideglassError, match="11x11 tiles have room for 6 hunters, not 7"):
        gymnasium.make(EASY, size=(11, 11), hunters=["gull"] * 7)
    gymnasium.make_vec(EASY, 20, size=(11, 11), hunters=["gull"] * 6).reset(seed=0)


def test_options_that_leave_the_game_alone_keep_the_normalized_score():
    options = {"size": [13, 13], "view_range": 4, "pickup_reward": 9, "sticky_actions": 0.1}
    result = evaluate(random_policy(), EASY, "train", 1, **options)
    assert result.normalized == normalized_score(EASY, result.score)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"episodes": 0}, "episodes must be"),
        ({"seeds": "train", "train_shores": 20_001}, "fewer with episodes="),
        ({"episodes": 1, "observation": "state"}, "the rule reads local"),
    ],
)
def test_an_evaluation_that_cannot_be_done_names_the_cause(options, cause):
    with pytest.raises(TideglassError, match=cause):
        evaluate(rule_policy(), EASY, **options)


def test_a_task_with_no_set_plays_no_shore_of_either_whatever_the_seed():
    env = gymnasium.make(EASY, seeds=None)
    seeds = 0, 1, SEEDS["test"][0], 1 << 32
    shores = [env.reset(seed=seed)[1]["shore_seed"] for seed in seeds]
    assert len(set(shores)) == len(seeds) and min(shores) >= SEEDS["test"].stop
    assert env.reset(seed=1)[1]["shore_seed"] == shores[1] and env.unwrapped.game_seed == 1


def test_the_references_are_in_order_and_play_as_they_are_said_to():
    for task, (random, rule, autopilot) in REFERENCES.items():
        assert random < rule < autopilot
        assert (normalized_score(task, random), normalized_score(task, autopilot)) == (0, 1)
    assert REFERENCES.keys() == TASKS.keys()
    assert abs(evaluate(random_policy(), EASY, episodes=10).normalized) < 0.05
    result = evaluate(rule_policy(), EASY, episodes=16)
    assert result.score == pytest.approx(REFERENCES[EASY].rule, rel=0.15) and result.cleared > 0.7
