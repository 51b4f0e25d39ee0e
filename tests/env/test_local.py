import gymnasium
import pytest

from tideglass import Game
from tideglass.env import LOCAL_GAUGES, LOCAL_PLANES, PLANES, observe, parallel_env, rule_policy

from support import staged

WAYS = ("up", "left", "down", "right")


def planes_at(game, tile):
    """Work out from the library alone what a tile should show."""
    shore, (x, y) = game.shore, tile
    if not (0 <= x < shore.width and 0 <= y < shore.height):
        return set()
    facts = {
        "wet": game.is_wet(tile),
        "burrow": tile == shore.burrow,
        "cave": tile in shore.caves,
        "find": tile in game.finds,
        "pearl": tile in game.finds and tile in shore.pearls,
        "prints": tile in game.prints,
    }
    planes = {name for name in facts if facts[name]} | {shore.ground(tile)} - {"channel"}
    if game.crab.tile == tile:
        planes |= {"crab", WAYS[game.crab.direction]}
    for hunter in game.hunters:
        if hunter.tile == tile:
            threat = "stranded" if hunter.mode == "stranded" else "hunter"
            planes |= {threat, hunter.name, WAYS[hunter.direction]}
    return planes


def assert_centred(seen, game, centre):
    for row in range(11):
        for column in range(11):
            shown = {name for name, on in zip(LOCAL_PLANES, seen[row, column], strict=True) if on}
            tile = centre[0] + column - 5, centre[1] + row - 5
            assert shown - {"gauges"} == planes_at(game, tile)


@pytest.mark.parametrize("options", [{"task": "Pools"}, {"task": "Hard"}, {"level": 8}], ids=str)
def test_local_shows_the_tiles_round_tuck_and_nothing_else(options):
    env = gymnasium.make("Tideglass-v0", observation="local", frame_skip="tile", **options)
    policy, tides = rule_policy(), set()
    seen, _ = env.reset(seed=2)
    for step in range(160):
        seen, _, over, *_ = env.step(4 if 30 < step < 70 else policy(seen))
        if step % 8 == 0:
            game = env.unwrapped.game
            assert_centred(seen, game, game.crab.tile)
            bars = dict(zip(LOCAL_GAUGES, seen[..., 0].sum(axis=1).tolist(), strict=False))
            assert ("low", "rising", "high", "falling")[bars["tide"]] == game.tide
            assert (bars["load"], bars["lives"]) == (min(game.crab.load, 11), game.lives)
            assert bars["finds_left"] == min(game.finds_left, 11)
            tides.add(game.tide)
        if over:
            seen, _ = env.reset()
    assert {"low", "high"} <= tides and seen.nbytes <= 4000


def test_a_hunters_view_is_centred_on_it_and_is_never_dark():
    env = parallel_env(task="Night")
    seen, _ = env.reset(seed=0)
    for hunter in env.game.hunters:
        assert_centred(seen[f"hunter_{hunter.number}"], env.game, hunter.tile)
    assert (seen["crab"] == observe(env.game, "local", view_range=3)).all()


def test_at_night_he_sees_what_is_near_and_not_behind_rock():
    game = staged("""
        ###########
        #         #
        #         #
        #  .#P  ..#
        #         #
        #    #    #
        #    G    #
        ###########
    """)
    day, night = observe(game, "local"), observe(game, "local", view_range=3)
    lit = night[..., 1:].any(axis=2)
    assert ["".join(".o"[on] for on in row) for row in lit[1:10].tolist()] == [
        "...........",
        "....ooo....",
        "...ooooo...",
        "...oooooo..",
        "....ooooo..",
        "...oooooo..",
        "...ooooo...",
        "....o.o....",
        "...........",
    ]
    assert (night[lit] == day[lit]).all() and (night[..., 0] == day[..., 0]).all()
    assert day[..., LOCAL_PLANES.index("gull")].any()


def test_the_older_observations_keep_their_shapes_among_rock_pools():
    for observation in ("grid", "state"):
        env = gymnasium.make("Tideglass-v0", mode="rockpools", observation=observation)
        assert (
            env.observation_space
            == gymnasium.make("Tideglass-v0", observation=observation).observation_space
        )
        for level in range(1, 9):
            assert env.reset(options={"level": level})[0] in env.observation_space
    game = Game("rockpools", 8)
    grid = dict(zip(PLANES, observe(game), strict=True))
    assert (grid["flat"] & grid["channel"]).sum() == str(game.shore).count("x") > 0
    x, y = next(hunter.tile for hunter in game.hunters if hunter.name == "octopus")
    assert grid["cuttlefish"][y, x]
