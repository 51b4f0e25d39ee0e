"""How a hunter gets to its target, and the target that each kind picks."""

from itertools import pairwise

import pytest

from tideglass.engine import rules
from tideglass.game.campaigns import COAST
from tideglass.kinds import KINDS

from support import DOWN, LEFT, RIGHT, UP, frames_until, staged, until, wait, walk

ROOM = """
    #########
    #P      #
    # ##    #
    # #   G #
    #.#     #
    #########
"""


def out(text, way=RIGHT, tiles=1, **options):
    """Return a game in which Tuck has left the burrow, unharmed, and its first hunter is awake."""
    game = staged(text, **options)
    game.assist(invincible=True)
    walk(game, way, tiles)
    hunter = game.hunters[0]
    until(game, lambda: hunter.mode != "asleep")
    return game, hunter


def route(game, hunter, seconds=4):
    tiles = [hunter.tile]
    for _ in range(seconds * game.fps):
        game.step(None)
        tiles += [hunter.tile] * (hunter.tile != tiles[-1])
    return tiles


def step_of(game, hunter):
    until(game, lambda: hunter.moving and hunter.stride == 0)
    return hunter.frames_left


def test_an_eel_cannot_cross_the_flats_at_low_tide_but_can_at_high():
    game = staged("########\n#P.,,~E#\n########")
    walk(game, RIGHT, tiles=2)
    assert wait(game, seconds=5).hunters[0].tile == (5, 1)
    until(game, lambda: game.phase == "caught")
    assert (game.tide, game.hunters[0].tile) == ("high", (3, 1))


def test_a_bird_crosses_the_flats_at_low_tide_but_never_the_channel():
    game, gull = out("#########\n#P.~,, G#\n#########")
    assert route(game, gull) == [(7, 1), (6, 1), (5, 1), (4, 1)]


def test_a_mink_goes_on_both_grounds():
    game, mink = out("########\n#P ~,M.#\n########")
    assert route(game, mink)[-1] == (2, 1)


def test_no_hunter_enters_the_burrow():
    game, gull = out("#######\n#. P G#\n#######", LEFT)
    assert route(game, gull) == [(5, 1), (4, 1)]


def test_of_equal_paths_it_takes_up_then_left_then_down_then_right():
    game, gull = out(ROOM, brains={"gull": lambda sight: (4, 1)})
    assert route(game, gull) == [(6, 3), (6, 2), (6, 1), (5, 1), (4, 1)]
    for target, first in (((5, 4), LEFT), ((7, 4), DOWN), ((7, 2), UP)):
        assert out(ROOM, brains={"gull": lambda _, tile=target: tile})[1].direction == first


def test_it_goes_as_near_as_it_can_by_tucks_walk_and_not_by_eye():
    game, eel = out("""
        #######
        #P #~E#
        #. #~##
        #   ~##
        #######
    """)
    assert route(game, eel)[-1] == (4, 3)


def test_of_equally_near_tiles_it_takes_the_top_one_and_then_the_left():
    text = "#######\n#E~~~~#\n#~   ~#\n#~ P.~#\n#~   ~#\n#~~~~~#\n#######"
    for target, goal in (((3, 3), (3, 1)), ((2, 4), (1, 4))):
        game, eel = out(text, brains={"eel": lambda _, tile=target: tile})
        assert route(game, eel)[-1] == goal


@pytest.mark.parametrize(("target", "goal"), [((6, 5), (6, 4)), ((99, -99), (7, 1))])
def test_a_target_in_rock_or_off_the_shore_means_the_nearest_open_tile(target, goal):
    game, gull = out(ROOM, brains={"gull": lambda sight: target})
    assert (route(game, gull)[-1], gull.target) == (goal, target)


def test_at_its_goal_it_waits_a_few_frames_that_vary_and_then_asks_again():
    asked = []
    game, _ = out(ROOM, brains={"gull": lambda sight: asked.append(sight.frame) or sight.lair})
    wait(game, 4)
    gaps = {after - before for before, after in pairwise(asked)}
    assert min(gaps) == rules.WAIT_FRAMES < max(gaps) < rules.WAIT_FRAMES + rules.WAIT_JITTER


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
@pytest.mark.parametrize("level", [1, 12])
def test_each_kind_has_its_own_step_less_the_haste(kind, level):
    lane = "~" if kind.mark in "EC" else " "
    text = f"########\n#P.....#\n########\n#{kind.mark}{lane * 5}#\n########"
    game, hunter = out(text, level=level, brains={kind.name: lambda sight: (6, 3)})
    assert step_of(game, hunter) == kind.step_frames - COAST[level - 1].haste


def test_haste_rises_along_the_coast_and_by_one_while_few_finds_lie():
    hastes = [stop.haste for stop in COAST]
    assert hastes == sorted(hastes) and hastes[0] == 0 < hastes[-1]
    text = f"########\n#P{'.' * (rules.FEW_FINDS + 2)}#\n########\n#G     #\n########"
    game, gull = out(text, brains={"gull": lambda sight: (6, 3)})
    before = step_of(game, gull)
    walk(game, RIGHT)
    assert step_of(game, gull) == before - 1


def test_the_hopper_picks_its_neighbours_by_dice():
    routes = [route(*out(ROOM.replace("G", "S"), seed=seed), seconds=20) for seed in (1, 1, 2)]
    assert routes[0] == routes[1] != routes[2] and len(set(routes[0])) > 8
    game, hopper = out(ROOM.replace("G", "S"))
    assert hopper.target in game.shore.neighbours(hopper.tile).values()


def test_the_gull_goes_for_the_find_nearest_to_tuck_until_it_is_close_to_him():
    game, gull = out("###############\n#P  . .  ..  G#\n###############")
    assert gull.target == (4, 1)
    until(game, lambda: gull.target == game.crab.tile)
    assert gull.tile == (6, 1)


def test_the_gull_goes_for_tuck_when_few_finds_lie():
    game, gull = out("###############\n#P  . .  .   G#\n###############")
    assert gull.target == game.crab.tile


@pytest.mark.parametrize(("gap", "between", "sees"), [(7, " ", 1), (8, " ", 0), (7, "#", 0)])
def test_the_heron_dashes_at_what_it_sees_in_line_whatever_the_haste(gap, between, sees):
    row = f"#P {between}{' ' * (gap - 2)}H#"
    wall = "#" * len(row)
    game, heron = out(f"{wall}\n{row}\n#.{wall[2:]}\n{wall}", level=12)
    assert heron.target == (game.crab.tile if sees else heron.lair)
    assert (heron.dashing, heron.frames_left) == ((True, 9) if sees else (False, 0))


def test_the_heron_looks_where_it_last_saw_him_and_then_goes_home():
    game, heron = out("##########\n#P      H#\n## #######\n#. #######\n##########")
    walk(game, DOWN, 2)
    walk(game, LEFT)
    assert heron.target == (2, 1)
    tiles = route(game, heron, seconds=5)
    assert min(tiles) == (2, 1) and tiles[-1] == heron.lair and (2, 2) not in tiles


def test_the_cuttlefish_waits_on_his_way_home_until_he_is_near():
    text = "###########\n#P       .#\n#~~~~~~~~~#\n#C~~~~~~~~#\n###########"
    game, cuttlefish = out(text, tiles=8)
    assert (route(game, cuttlefish)[-1], cuttlefish.target) == ((5, 2), (5, 1))
    until(game, lambda: cuttlefish.target == game.crab.tile, LEFT, limit=90)
    (x, y), (u, v) = cuttlefish.tile, game.crab.tile
    assert abs(x - u) + abs(y - v) <= 2


def test_the_mink_takes_the_newest_print_that_is_near_or_else_goes_home():
    text = "##############\n#P          .#\n##############\n#M           #\n##############"
    assert out(text, tiles=10)[1].target == (5, 1)
    assert out(text.replace("P    ", "P~~~~"), tiles=10)[1].target == (1, 3)


def test_a_sleeping_hunter_catches_him_too():
    game = staged("#####\n#PG.#\n#####")
    until(game, lambda: game.phase == "caught", RIGHT)
    assert game.hunters[0].mode == "asleep" and "caught" in game.events


@pytest.mark.parametrize("delay", range(24))
def test_nobody_passes_through(delay):
    game = staged("###########\n#P      G.#\n###########")
    walk(game, RIGHT)
    until(game, lambda: game.hunters[0].moving).step(None, delay)
    until(game, lambda: game.phase == "caught", RIGHT, limit=90)
    assert game.crab.tile == game.hunters[0].tile


def test_a_catch_comes_before_a_pick_up_on_the_same_tile():
    game = staged("######\n#P .G#\n######", brains={"gull": lambda sight: (3, 1)})
    walk(game, RIGHT)
    until(wait(game, 4), lambda: game.phase == "caught", RIGHT)
    assert "glass" not in game.events and game.finds == [(3, 1)]


def test_the_nth_hunter_wakes_after_n_spells_that_the_seed_varies_by_up_to_a_second():
    times = []
    for seed in range(20):
        game = staged("#######\n#P.SGH#\n#######", seed=seed)
        start = game.frame
        for number, hunter in enumerate(game.hunters, 1):
            frames_until(game, lambda hunter=hunter: hunter.mode != "asleep")
            times.append(game.frame - start - number * rules.WAKING_FRAMES)
    assert min(times) >= 0 and max(times) <= 60 and len(set(times)) > 20


def test_a_steered_hunter_obeys_its_stick_within_its_own_ground():
    game = staged("########\n#P.# ~ #\n#### G #\n########")
    walk(game, RIGHT)
    for way, tile in ((UP, (5, 2)), (RIGHT, (6, 2)), (None, (6, 2)), (UP, (6, 1))):
        game.steer(0, way)
        assert wait(game, 3.5).hunters[0].tile == tile
