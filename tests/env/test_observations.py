import math

import gymnasium
import numpy as np
import pytest
from gymnasium import spaces

from tideglass import Game, TideglassError
from tideglass.env import GAUGES, PLANES, fields_of, observe
from tideglass.env.observer import OBSERVERS
from tideglass.env.writer import COAST_KINDS, USUAL_CAPACITY, capacity_for
from tideglass.game.campaigns import BUILT_IN
from tideglass.game.game import state_of
from tideglass.shores.generator import generate

from support import FIXTURE, RIGHT, staged, until, walk

ID = "tideglass.env:Tideglass-v0"
MODES = ("asleep", "stranded", "tempted", "retreating", "resting", "hunting")
TIDES = ("low", "rising", "high", "falling")


def afresh(game, observation):
    observer = OBSERVERS[observation](capacity_for(game.shore), 1)
    observer.writers[0].write(state_of(game))
    return observer.one(0, state_of(game))


def greedy(game):
    shore, here = game.shore, game.crab.tile
    errands = game.finds if game.finds and game.crab.load < 3 else [shore.burrow]
    exits = shore.neighbours(here)
    return min(exits, key=lambda way: min(shore.distance(exits[way], to) for to in errands))


def tour(observation, **options):
    """Yield the observations and games of a player who ignores hunters, and once dozes off."""
    env = gymnasium.make(ID, observation=observation, frame_skip=8, **options)
    over, heard = True, set()
    for step in range(400):
        if over:
            seen, over = env.reset(seed=step)[0], False
        else:
            seen, _, over, *_ = env.step(4 if 100 < step < 240 else greedy(env.unwrapped.game))
        assert seen in env.observation_space
        heard.update(env.unwrapped.game.events)
        yield seen, env.unwrapped.game
    assert {"glass", "banked", "tide", "caught"} <= heard


def tiles(grid, plane):
    return {(x, y) for y, x in np.argwhere(grid[PLANES.index(plane)]).tolist()}


def readings(state):
    pairs = zip(fields_of().items(), state.tolist(), strict=True)
    return {name: round(value * most) for (name, most), value in pairs}


@pytest.mark.parametrize("options", [{"shore": FIXTURE}, {"level": 12}], ids=["small", "coast"])
def test_the_grid_shows_the_game(options):
    for grid, game in tour("grid", **options):
        shore, crab = game.shore, game.crab
        everywhere = [(x, y) for y in range(shore.height) for x in range(shore.width)]
        flats = {tile for tile in everywhere if shore.ground(tile) == "flat"}
        if game.events:
            assert tiles(grid, "open") == set(filter(shore.is_open, everywhere))
            assert tiles(grid, "wet") == set(filter(game.is_wet, everywhere))
        assert tiles(grid, "flat") == flats and tiles(grid, "burrow") == {shore.burrow}
        assert tiles(grid, "turning") == (flats if game.tide in TIDES[1::2] else set())
        assert tiles(grid, "glass") == set(game.finds) - set(shore.pearls)
        assert tiles(grid, "pearl") == set(game.finds) & set(shore.pearls)
        assert tiles(grid, "carried") == set(crab.carried)
        assert tiles(grid, "prints") == set(game.prints) and tiles(grid, "crab") == {crab.tile}
        ahead = shore.neighbours(crab.tile).get(crab.direction, crab.tile)
        assert tiles(grid, "crab_facing") == {ahead}
        for plane in (*COAST_KINDS, *MODES):
            assert tiles(grid, plane) == {h.tile for h in game.hunters if plane in (h.name, h.mode)}
        bars = dict(zip(GAUGES, grid[-1].sum(axis=1).tolist(), strict=False))
        assert (bars["tide"], bars["load"]) == (TIDES.index(game.tide), min(crab.load, 20))
        assert (bars["lives"], bars["haste"]) == (game.lives, game.haste)
        assert bars["tide_left"] == math.ceil(round(20 - 20 * game.tide_progress, 9))
        assert grid[-1, GAUGES.index("frames_left"), crab.frames_left] == 1


@pytest.mark.parametrize("options", [{"shore": FIXTURE}, {"level": 12}], ids=["small", "coast"])
def test_the_state_shows_the_game(options):
    for state, game in tour("state", **options):
        read, shore, crab = readings(state), game.shore, game.crab
        walkers = {"crab": crab} | {f"hunter_{hunter.number}": hunter for hunter in game.hunters}
        for name, walker in walkers.items():
            shown = [read[f"{name}.{field}"] for field in ("x", "y", "direction", "frames_left")]
            assert shown == [*walker.tile, walker.direction, walker.frames_left]
        kinds = [COAST_KINDS.index(hunter.name) + 1 for hunter in game.hunters]
        assert [read[f"hunter_{n}.kind"] for n in range(8)] == kinds + [0] * (8 - len(kinds))
        assert all(MODES[read[f"hunter_{h.number}.mode"]] == h.mode for h in game.hunters)
        assert (TIDES[read["tide"]], read["load"]) == (game.tide, min(crab.load, 20))
        assert (read["lives"], read["haste"]) == (game.lives, game.haste)
        assert (read["burrow.x"], read["burrow.y"]) == shore.burrow
        prints = [(read[f"print_{age}.x"], read[f"print_{age}.y"]) for age in range(read["prints"])]
        assert prints[::-1] == game.prints
        places = sorted(shore.glass + shore.pearls, key=lambda tile: tile[::-1])
        assert [tile for n, tile in enumerate(places) if read[f"find_{n}"]] == game.finds
        exits, steps = shore.neighbours(crab.tile), shore.distance(crab.tile, shore.burrow)
        for way, name in enumerate(("up", "left", "down", "right")):
            assert read[f"open.{name}"] == (way in exits)
            is_home = way in exits and shore.distance(exits[way], shore.burrow) < steps
            assert read[f"home.{name}"] == is_home


def test_the_state_points_to_the_nearest_find():
    read = readings(observe(staged("#####\n#  P#\n#.  #\n#####"), "state"))
    assert [read[f"find.{way}"] for way in ("up", "left", "down", "right")] == [0, 1, 1, 0]


@pytest.mark.parametrize("observation", OBSERVERS)
def test_an_observation_depends_on_the_game_alone_and_observe_gives_it(observation):
    for step, (seen, game) in enumerate(tour(observation, shore=FIXTURE)):
        if step % 5 == 0:
            assert (seen == afresh(game, observation)).all()
            assert (seen == observe(game, observation)).all()
            observe(Game(level=5), observation)


@pytest.mark.parametrize("observation", OBSERVERS)
def test_nothing_of_the_last_shore_is_left_on_the_next(observation):
    env = gymnasium.make(ID, observation=observation, frame_skip=2, max_seconds=30)
    env.reset(seed=0, options={"level": 12}), env.step(2)
    seen, info = env.reset(seed=0)
    env.unwrapped._batch.episodes[0].state.finds_left = 3  # so that one errand clears the shore
    while info["level"] == 1:
        seen, _, _, truncated, info = env.step(greedy(env.unwrapped.game))
        assert not truncated
    assert (seen == afresh(env.unwrapped.game, observation)).all()


@pytest.mark.parametrize("observation", OBSERVERS)
def test_spaces_are_what_stable_baselines_takes_without_a_warning_or_a_wrong_scale(observation):
    """benchmarks/learning.py runs its real checker and policies, which need PyTorch."""
    space = gymnasium.make(ID, observation=observation).observation_space
    if observation == "grid":
        assert isinstance(space, spaces.MultiBinary)
    elif observation == "state":
        assert space == spaces.Box(0, 1, (len(fields_of()),), np.float32)
    elif observation == "local":
        assert space == spaces.Box(0, 1, (11, 11, 25), np.uint8)
    else:
        assert space == spaces.Box(0, 255, space.shape, np.uint8)
        assert min(space.shape[:2]) >= 36 and space.shape[2] == 3


@pytest.mark.parametrize("observation", OBSERVERS)
def test_a_returned_observation_is_never_overwritten(observation):
    for env, action in (
        (gymnasium.make(ID, observation=observation, shore=FIXTURE), 3),
        (gymnasium.make_vec(ID, 2, observation=observation, shore=FIXTURE), np.array([2, 3])),
    ):
        first = env.reset(seed=0)[0]
        kept = first.copy()
        for _ in range(9):
            last = env.step(action)[0]
        assert (first == kept).all() and (last != kept).any() and last.flags.writeable


@pytest.mark.parametrize(("observation", "tile"), [("pixels", 8), ("thumbnail", 4)])
def test_a_picture_shows_tuck_on_his_tile_and_each_tide_and_load(observation, tile):
    game = staged()
    before = observe(game, observation)
    walk(game, RIGHT, tiles=2)
    after = observe(game, observation)
    changed = (before != after).any(axis=2)
    assert after.shape == (24 * tile, 21 * tile, 3)
    assert changed[tile : 2 * tile, 3 * tile : 4 * tile].mean() > 0.3
    assert not changed[3 * tile : -tile].any()
    assert changed[-tile:, 42 * tile // 4 :].sum() == 2 * (tile // 4) * (tile // 2)
    game.assist(invincible=True)
    gauges = [observe(until(game, lambda t=t: game.tide == t), observation)[-1, 0] for t in TIDES]
    assert len({tuple(colour) for colour in gauges}) == 4


def test_a_picture_shows_each_hunters_mode():
    game, colours = staged(), set()
    for mode in range(len(MODES)):
        state_of(game).hunters[0].mode = mode
        colours.add(tuple(observe(game, "thumbnail")[-4, 0]))
    assert len(colours) == len(MODES)


def test_caves_and_hunters_who_have_paid_show():
    game = staged("#######\n#TP.GT#\n#######")
    assert tiles(observe(game), "cave") == {(1, 1), (5, 1)} and not tiles(observe(game), "paid")
    state_of(game).hunters[0].paid = True
    assert tiles(observe(game), "paid") == {(4, 1)}
    assert readings(observe(game, "state"))["hunter_0.paid"] == 1


def test_every_shore_of_ours_fits_the_usual_observation():
    shores = [stop.shore for stop in BUILT_IN.values()] + [generate(seed) for seed in range(20)]
    assert {capacity_for(shore) for shore in shores} == {USUAL_CAPACITY}


@pytest.mark.parametrize("observation", OBSERVERS)
def test_a_larger_shore_gets_a_larger_observation(observation):
    env = gymnasium.make(ID, observation=observation, shore=generate(1, (40, 15)), frame_skip=60)
    env.reset(seed=0)
    for action in (0, 1, 2, 3, 0, 1):
        seen = env.step(action)[0]
    assert seen in env.observation_space and (seen.size > observe(Game(), observation).size) == (
        observation != "local"
    )
    assert (seen == observe(env.unwrapped.game, observation)).all()


def test_observe_refuses_what_it_does_not_know():
    for arguments in ((Game(), "ram"), ("game", "grid"), (Game(), "grid", 9)):
        with pytest.raises(TideglassError):
            observe(*arguments)
