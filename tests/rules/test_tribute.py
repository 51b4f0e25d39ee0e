"""The tribute. Positions are whole pixels, its corners are the arcade's, and food is eaten on
entering a tile. What its window does is tested in tests/app."""

from itertools import pairwise

import pytest

from wakka import Game
from wakka.rulesets.tribute import level

from support import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    clear_food,
    eat,
    frames_until,
    idle,
    park,
    pixels_moved,
    place_ghost,
    place_pacman,
    playing,
    run,
    target,
    until,
)


def test_the_classic_maze_four_ghosts_and_three_lives():
    game = Game("tribute")
    assert (game.maze.width, game.maze.height, len(game.dots), len(game.pellets)) == (
        28,
        31,
        240,
        4,
    )
    assert set(game.food) <= game.maze.reachable
    assert (len(game.ghosts), game.lives, game.level, game.fps) == (4, 3, 1, 120)


def test_an_early_turn_is_queued_even_during_ready():
    game = run(Game("tribute"), 1, UP)
    until(game, lambda: game.pacman.direction == UP)
    assert game.pacman.tile == (12, 23)


def test_reversing_between_centres_is_instant():
    game = run(playing("tribute"), 12)
    assert run(game, 1, RIGHT).pacman.direction == RIGHT


def test_nobody_leaves_the_centre_lines():
    game = playing("tribute")
    for frame in range(2000):
        x, y = run(game, 1, (UP, LEFT, DOWN, RIGHT)[frame // 37 % 4]).pacman.pixel
        assert x % 8 == 3 or y % 8 == 4


@pytest.mark.parametrize(
    ("facing", "pinky", "inky"), [(RIGHT, (14, 20), (18, 17)), (UP, (6, 16), (14, 13))]
)
def test_pinky_has_the_facing_up_quirk_and_inky_does_not(facing, pinky, inky):
    game = idle("tribute")
    place_pacman(game, (10, 20), facing)
    place_ghost(game, 0, (6, 23), RIGHT)
    assert [target(game, number, "chase") for number in range(3)] == [(10, 20), pinky, inky]


@pytest.mark.parametrize(("x", "aim"), [(10, (1, 5)), (9, (0, 31))])
def test_clyde_retreats_at_exactly_eight_tiles(x, aim):
    game = idle("tribute")
    place_pacman(game, (1, 5), LEFT)
    place_ghost(game, 3, (x, 5), LEFT)
    assert target(game, 3, "chase") == aim


@pytest.mark.parametrize(
    ("facing", "aim", "way"), [(LEFT, (5, 4), UP), (LEFT, (5, 6), LEFT), (UP, (6, 20), LEFT)]
)
def test_a_ghost_takes_the_nearest_exit_but_never_the_way_back(facing, aim, way):
    game = idle("tribute", brains={"blinky": lambda sight: aim})
    game.assist(invincible=True, mode="chase")
    place_ghost(game, 0, (6, 5), facing)
    assert run(game, 4).ghosts[0].direction == way


def test_phases_follow_the_7_7_5_5_schedule_and_scatter_aims_at_corners():
    game = idle("tribute")
    assert [target(game, n) for n in range(4)] == [(25, -4), (2, -4), (27, 31), (0, 31)]
    modes = [game.mode, *(run(game, 1).mode for _ in range(14_000))]
    swaps = [tick for tick, pair in enumerate(pairwise(modes), 1) if pair[0] != pair[1]]
    assert swaps == [840, 3240, 4080, 6480, 7080, 9480, 10080]


def test_roaming_ghosts_reverse_at_phase_changes_and_pellets_only():
    game = idle("tribute")
    reversals = []
    for tick in range(1, 4000):
        before = [(ghost.mode, ghost.direction) for ghost in game.ghosts]
        if tick == 2000:
            place_pacman(game, (1, 3), UP)
        game.step(None)
        if "pellet" in game.events:
            park(game)
        for ghost, (mode, facing) in zip(game.ghosts, before, strict=True):
            if ghost.direction == facing.opposite and "house" not in (mode, ghost.mode):
                reversals.append(tick)
    assert len([tick for tick in reversals if 840 <= tick < 880]) == 3
    assert len([tick for tick in reversals if 2000 <= tick < 2070]) == 4
    assert len(reversals) == 7


@pytest.mark.parametrize(("number", "ticks"), [(1, 960), (2, 888), (10, 312), (11, 240), (40, 240)])
def test_fright_shrinks_from_eight_seconds_to_two(number, ticks):
    game = idle("tribute", level=number)
    eat(game, (1, 3))
    park(game)
    assert frames_until(game, lambda: game.ghosts[3].mode != "frightened") == ticks


def test_frightened_ghosts_are_slower_and_turn_at_random():
    ways = set()
    for seed in range(30):
        game = idle("tribute", seed=seed)
        eat(game, (1, 23))
        place_ghost(game, 0, (6, 5), LEFT)
        ways.add(run(game, 5).ghosts[0].direction)
    assert ways == {UP, LEFT, DOWN}
    assert pixels_moved(game, game.ghosts[0], 25) == 25 * 420 // 1500


def test_points_for_dots_pellets_and_ghosts():
    game = idle("tribute")
    scores = [0]
    for tile, ghosts in (((1, 1), ()), ((1, 3), range(4)), ((26, 3), [0])):
        until(game, lambda: game.ghosts[0].mode != "eyes")
        eat(game, tile)
        scores.append(game.score)
        park(game)
        for number in ghosts:
            place_ghost(game, number, game.pacman.tile, LEFT)
            scores.append(run(game, 1).score)
            until(game, lambda: game.phase == "playing")
    assert [b - a for a, b in pairwise(scores)] == [10, 50, 200, 400, 800, 1600, 50, 200]


@pytest.mark.parametrize("number", [1, 7])
def test_fruit_follows_the_70th_and_170th_small_dot(number):
    game = playing("tribute", level=number)
    game.assist(invincible=True)
    eat(game, (1, 3))
    appeared = []
    for count, tile in enumerate(game.dots[:200], 1):
        eat(game, tile)
        if "fruit_appeared" in game.events:
            appeared.append(count)
            assert game.fruit == (13, 17)
            waiting = game.copy()
            park(waiting)
            for ghost in waiting.state.ghosts:
                ghost.blue = False
            assert frames_until(waiting, lambda game=waiting: game.fruit is None) == 1080
            before = game.score
            place_pacman(game, (14, 17), LEFT)
            assert until(game, lambda: game.fruit is None).score - before == 100 * number
    assert appeared == [70, 170]


@pytest.mark.parametrize(("number", "lives", "bonus"), [(1, 3, 1750), (4, 1, 1850)])
def test_clearing_needs_the_pellets_too_and_pays_a_bonus(number, lives, bonus):
    game = playing("tribute", level=number)
    game.state.lives = lives
    clear_food(game, keep=[(1, 1), (1, 3)])
    eat(game, (1, 1))
    assert game.phase == "playing"
    eat(game, (1, 3))
    assert (game.phase, game.score) == ("cleared", 60 + bonus)


def test_everyone_is_faster_on_each_level():
    for slower, faster in pairwise(map(level, range(1, 102))):
        assert faster.pacman > slower.pacman and faster.ghost > slower.ghost


@pytest.mark.parametrize(("left", "speed"), [(50, 700), (49, 702), (1, 798)])
def test_blinky_alone_ramps_up_over_the_last_fifty(left, speed):
    game = idle("tribute")
    clear_food(game, keep=game.dots[:left])
    place_ghost(game, 1, (6, 5), LEFT)
    assert [ghost.speed for ghost in run(game, 1).state.ghosts[:2]] == [speed, 700]


def test_the_tunnel_halves_a_ghosts_speed_but_not_pacmans():
    game = idle("tribute")
    place_ghost(game, 0, (4, 14), LEFT)
    assert pixels_moved(game, game.ghosts[0], 150) == 35
    assert until(game, lambda: game.ghosts[0].tile[0] > 4, limit=30).ghosts[0].tile == (27, 14)
    place_pacman(game, (4, 14), LEFT)
    assert pixels_moved(game, game.pacman, 75) == 38
    assert game.pacman.tile == (27, 14)


def test_each_catch_costs_a_life_and_keeps_the_food_and_the_third_ends_it():
    game = playing("tribute")
    for lives in (2, 1, 0):
        left = until(game, lambda: game.phase == "dying").dots_left
        until(game, lambda: game.phase != "dying")
        assert (game.lives, game.dots_left) == (lives, left) and left < 244
    assert game.phase == "over"


@pytest.mark.parametrize("number", [1, 11, 5000])
@pytest.mark.parametrize("nudge", range(4))
def test_head_on_actors_never_pass_even_in_the_tunnel(number, nudge):
    game = playing("tribute", level=number)
    place_pacman(game, (2, 14), LEFT, nudge=(nudge, 0))
    place_ghost(game, 0, (26, 14), RIGHT)
    until(game, lambda: game.phase == "dying", limit=60)


def test_an_eaten_ghost_is_harmless_and_comes_out_again_from_any_tile():
    start = idle("tribute")
    eat(start, (1, 3))
    clear_food(start, keep=[(1, 1)])
    for tile in sorted(start.maze.reachable - {(1, 1)}):
        game = start.copy()
        place_pacman(game, tile, UP)
        place_ghost(game, 0, tile, LEFT)
        assert run(game, 1).ghosts[0].mode == "eyes"
        park(game)
        until(game, lambda game=game: game.ghosts[0].mode == "house", limit=600)
        assert game.ghosts[0].tile in ((13, 14), (13, 15))
    until(game, lambda: game.ghosts[0].mode in ("scatter", "chase"), limit=300)


def test_ghosts_leave_the_house_by_the_clock():
    game = idle("tribute")
    ghosts = game.state.ghosts
    waits = [frames_until(game, lambda n=n: ghosts[n].place != 1) for n in (1, 2, 3)]
    assert waits == [120, 480 - 120, 840 - 480]


def test_a_dangerous_ghost_outranks_a_blue_one_in_either_order():
    for blue in (0, 3):
        game = playing("tribute")
        eat(game, (1, 3))
        for number in (0, 3):
            place_ghost(game, number, game.pacman.tile, UP)
            game.state.ghosts[number].blue = number == blue
        assert (run(game, 1).phase, game.score) == ("dying", 50)
