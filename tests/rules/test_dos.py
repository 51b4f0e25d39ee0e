"""The DOS game. Positions are whole pixels, food is eaten on entering a tile, and waiting ghosts
bob instead of circling. Its menu and its look are tested in tests/app."""

from itertools import pairwise

import pytest

from wakka import Game
from wakka.rulesets.dos import level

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
    run,
    target,
    until,
)

BLUE, RED, YELLOW, GRAY = range(4)
SPEEDS = (4000, 4231, 4462, 4692, 4923, 5154, 5385, 5615, 5846, 6077, 6308, 6538, 6769, 7000)
FRIGHTS = (1517, 1100, 900, 700, *[500] * 9, 112)


def test_the_maze_is_wide_and_all_its_food_can_be_reached():
    game = Game("dos")
    assert (game.maze.width, game.maze.height, len(game.dots)) == (32, 26, 226)
    assert game.pellets == [(7, 1), (27, 1), (7, 24), (27, 24)]
    assert set(game.food) <= game.maze.reachable


def test_the_door_is_closed_to_pacman():
    game = idle("dos")
    place_pacman(game, (19, 12), LEFT)
    assert run(game, 50, LEFT).pacman.tile == (19, 12)


def test_a_new_game_has_three_lives_and_four_ghosts_in_the_house():
    game = Game("dos")
    assert (game.phase, game.level, game.score, game.lives, game.fps) == ("playing", 1, 0, 3, 100)
    assert [(ghost.name, ghost.tile, ghost.mode) for ghost in game.ghosts] == [
        ("blue", (17, 11), "house"),
        ("red", (17, 14), "house"),
        ("yellow", (15, 11), "house"),
        ("gray", (15, 14), "house"),
    ]


def test_left_alone_he_runs_up_through_a_junction_to_the_wall():
    game = run(Game("dos"), 80)
    assert (game.pacman.pixel, game.score) == ((59, 60), 50)
    assert run(game, 50).pacman.pixel == (59, 60)


def test_a_turn_is_buffered_and_a_reversal_waits_for_a_centre():
    game = run(run(Game("dos"), 20), 1, LEFT)
    assert until(game, lambda: game.pacman.direction == LEFT).pacman.tile == (7, 7)
    game = run(run(Game("dos"), 20), 1, DOWN)
    assert game.pacman.direction == UP
    assert until(game, lambda: game.pacman.direction == DOWN).pacman.tile == (7, 10)


@pytest.mark.parametrize("shown", range(14))
def test_only_the_ghosts_speed_up_and_fright_follows_its_table(shown):
    game = idle("dos", level=shown + 1)
    place_pacman(game, (7, 19), UP)
    place_pacman(game, (10, 6), RIGHT)
    assert pixels_moved(game, game.pacman, 16) == 8
    park(game)
    place_ghost(game, RED, (10, 19), RIGHT)
    assert pixels_moved(game, game.ghosts[RED], 100) == SPEEDS[shown] // 100
    assert (level(shown + 1).ghost > level(shown + 1).pacman) == (shown >= 5)
    eat(game, (7, 1))
    park(game)
    assert frames_until(game, lambda: game.ghosts[GRAY].mode != "frightened") == FRIGHTS[shown]


def test_level_20_is_level_13():
    assert level(21) == level(14)


def test_the_last_dot_starts_the_next_level_at_once_and_a_pellet_never_does():
    game = Game("dos")
    clear_food(game, keep=[(2, 1), (7, 1), (27, 1)])
    eat(game, (7, 1))
    assert (run(game, 3).level, game.score) == (1, 50)
    eat(game, (2, 1))
    assert (game.level, game.phase, game.score, game.dots_left) == (2, "playing", 60, 230)


def test_a_pellet_frightens_all_but_the_dead_and_turns_nobody_round():
    game = idle("dos")
    place_ghost(game, BLUE, (11, 19), RIGHT)
    eat(game, (7, 1))
    place_ghost(game, RED, game.pacman.tile, LEFT)
    run(game, 1)
    eat(game, (27, 1))
    assert [ghost.mode for ghost in game.ghosts] == ["frightened", "eyes", *["frightened"] * 2]
    assert run(game, 40).ghosts[BLUE].direction != LEFT


def test_red_aims_at_his_tile_and_blue_at_the_one_before():
    game = run(Game("dos"), 20)
    assert (target(game, RED), target(game, BLUE)) == ((7, 11), (7, 12))


@pytest.mark.parametrize(
    ("number", "gaps", "chases"),
    [
        (YELLOW, (8, 8), True),
        (YELLOW, (9, 0), False),
        (GRAY, (11, 11), True),
        (GRAY, (12, 0), False),
    ],
)
def test_yellow_and_gray_chase_inside_their_squares_and_wander_outside(number, gaps, chases):
    game = idle("dos")
    place_pacman(game, (2, 1), UP)
    place_ghost(game, number, (2 + gaps[0], 1 + gaps[1]), LEFT)
    targets = set()
    for frame in range(20):
        game.state.frame = frame
        targets.add(target(game, number))
    assert targets == {(2, 1)} if chases else len(targets) > 15


def test_a_frightened_target_is_never_on_pacmans_side():
    game = idle("dos")
    place_pacman(game, (2, 24), UP)
    place_ghost(game, RED, (13, 6), LEFT)
    for frame in range(200):
        game.state.frame = frame
        x, y = target(game, RED, "frightened")
        assert 13 <= x < 32 and 0 <= y <= 6


@pytest.mark.parametrize(
    ("facing", "aim", "way"), [(LEFT, (0, 20), DOWN), (LEFT, (30, 6), LEFT), (LEFT, (0, 0), UP)]
)
def test_a_ghost_sidesteps_towards_its_target_or_else_goes_on(facing, aim, way):
    game = idle("dos", brains={"red": lambda sight: aim})
    place_ghost(game, RED, (13, 6), facing)
    assert run(game, 4).ghosts[RED].direction == way


def test_a_perfect_level_scores_4460():
    game = idle("dos")
    game.state.food, game.state.food_left = bytearray(game.state.board.food), 230
    for pellet in game.pellets:
        eat(game, pellet)
        scores = [game.score]
        for number in range(4):
            place_pacman(game, pellet, UP)
            place_ghost(game, number, pellet, LEFT)
            scores.append(run(game, 1).score)
        assert [b - a for a, b in pairwise(scores)] == [50, 100, 150, 200]
        until(game, lambda: not game.state.eyes)
    for dot in game.dots:
        eat(game, dot)
    assert (game.score, game.level) == (4460, 2)


def test_a_dead_ghost_is_harmless_and_revives_at_the_centre_from_any_tile():
    start = idle("dos")
    eat(start, (7, 1))
    clear_food(start, keep=[(2, 1)])
    for tile in sorted(start.maze.reachable - {(2, 1)}):
        game = start.copy()
        game.assist()
        place_pacman(game, tile, UP)
        place_ghost(game, RED, tile, LEFT)
        ghost = run(game, 1).ghosts[RED]
        assert (ghost.mode, ghost.target, run(game, 1).phase) == ("eyes", (16, 12), "playing")
        park(game)
        until(game, lambda ghost=ghost: ghost.mode != "eyes", limit=500)
        assert (ghost.tile, ghost.mode) == ((16, 12), "house")


@pytest.mark.parametrize("number", [1, 6, 14])
def test_ghosts_leave_rightwards_in_order_each_within_its_window(number):
    game = idle("dos", level=number)
    windows = ((50, 100), (100, 150), (150, 200), (200, 240))
    for ghost, (opens, closes) in zip(game.ghosts, windows, strict=True):
        until(game, lambda ghost=ghost: ghost.pixel == (17 * 8 + 4, 12 * 8 + 4))
        assert opens <= game.frame * 18 // 100 <= closes and ghost.direction == RIGHT


def test_a_frightened_ghost_stays_in():
    game = run(idle("dos"), 280)
    eat(game, (7, 1))
    park(game)
    assert all(ghost.tile[0] < 18 for ghost in run(game, 1500).ghosts)


@pytest.mark.parametrize(
    ("start", "way", "out"), [((16, 3), UP, (16, 24)), ((16, 22), DOWN, (16, 1))]
)
def test_the_vertical_tunnel_jumps_and_keeps_the_heading(start, way, out):
    game = idle("dos")
    place_pacman(game, start, way)
    assert (run(game, 32).pacman.tile, game.pacman.direction) == (out, way)
    assert abs(run(game, 16).pacman.tile[1] - out[1]) == 1


@pytest.mark.parametrize(
    ("nudge", "touches"),
    [((0, 9), 1), ((0, 10), 0), ((10, 0), 1), ((11, 0), 0), ((-8, 0), 1), ((-9, 0), 0)],
)
def test_contact_is_a_box_a_little_to_his_right(nudge, touches):
    game = Game("dos")
    place_ghost(game, RED, (7, 12), UP, nudge=nudge)
    assert (run(game, 1).phase == "dying") == touches


def test_a_catch_resets_the_starts_but_not_the_food_and_the_third_ends_the_game():
    game = Game("dos")
    for lives in (2, 1, 0):
        left = until(game, lambda: game.phase == "dying").dots_left
        assert frames_until(game, lambda: game.phase != "dying") == 100
        assert (game.lives, game.dots_left) == (lives, left) and left < 230
        assert game.phase == "over" if lives == 0 else game.pacman.tile == (7, 12)
