"""The arcade's rules, above all those that no published pattern touches."""

import pytest

from wakka import Game
from wakka.engine import codes
from wakka.engine.sight import Sight
from wakka.rulesets import arcade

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
    place_ghost,
    place_pacman,
    playing,
    run,
    target,
    until,
)

BLINKY, PINKY, INKY, CLYDE = range(4)
PATTERNS = (
    *(0x55555555, 0x6AD56AD5, 0x6D6D6D6D, 0x5AD6B5AD, 0x2AAA5555, 0x6AAAD555),
    *(0x24922492, 0x24924925, 0x25252525, 0x24489122, 0x22222222, 0x6DB6DB6D),
)


def place(game, number):
    return game.state.ghosts[number].place


def frighten(game):
    eat(game, game.pellets[0])
    park(game)


def catch_blue(game, number):
    place_ghost(game, number, game.pacman.tile, LEFT)
    game.step(None)
    assert game.phase == "ghost_eaten"


def die(game):
    game.assist()
    place_ghost(game, BLINKY, game.pacman.tile, LEFT)
    until(game, lambda: game.phase == "dying")
    until(game, lambda: game.phase in ("playing", "over"))


def eat_dots(game, count):
    for tile in game.dots[:count]:
        eat(game, tile)


@pytest.mark.parametrize("pattern", PATTERNS, ids=hex)
def test_a_credit_repeats_each_of_the_machines_speed_patterns(pattern):
    bits = f"{pattern:032b}"
    speed = bits.count("1")
    credit, granted = arcade.STARTING_CREDITS.get(speed, 0), ""
    for _ in range(64):
        step, credit = divmod(credit + speed, 32)
        granted += str(step)
    assert granted == bits * 2


def test_a_game_begins_with_everyone_on_their_marks():
    game = Game()
    assert (game.phase, game.lives, game.dots_left, game.fps) == ("ready", 3, 244, 2000 / 33)
    assert game.pacman.pixel == (111, 188)
    assert [(ghost.name, ghost.pixel, ghost.direction, ghost.mode) for ghost in game.ghosts] == [
        ("blinky", (111, 92), LEFT, "scatter"),
        ("pinky", (111, 116), DOWN, "house"),
        ("inky", (95, 116), UP, "house"),
        ("clyde", (127, 116), UP, "house"),
    ]


def test_the_joystick_has_no_memory():
    game = playing()
    run(game, 1, DOWN)
    assert run(game, 200).pacman.tile == (6, 23)


def test_each_pause_has_its_length():
    game = Game()
    assert frames_until(game, lambda: game.phase == "playing", RIGHT) == 258
    assert game.pacman.direction == LEFT
    until(game, lambda: game.phase == "dying")
    assert game.lives == 3
    assert frames_until(game, lambda: game.phase == "ready") == 220
    assert game.lives == 2
    assert frames_until(game, lambda: game.phase == "playing") == 120
    clear_food(game, keep=[(15, 23)])
    until(game, lambda: game.phase == "cleared", RIGHT)
    assert (game.level, game.levels_cleared) == (1, 1)
    assert frames_until(game, lambda: game.phase == "ready") == 234
    assert (game.level, game.dots_left) == (2, 244)


@pytest.mark.parametrize(
    ("level", "seconds", "flashes"),
    [
        *zip(range(1, 9), (6, 5, 4, 3, 2, 5, 2, 2), [5] * 8, strict=True),
        *zip(range(9, 17), (1, 5, 2, 1, 1, 3, 1, 1), (3, 5, 5, 3, 3, 5, 3, 3), strict=True),
        (18, 1, 3),
    ],
)
def test_fright_lasts_and_flashes_as_the_table_says(level, seconds, flashes):
    game = idle(level=level)
    frighten(game)
    colours = [game.state.white]
    while game.ghosts[CLYDE].mode == "frightened":
        place_ghost(game, BLINKY, (1, 1), RIGHT)
        colours.append(run(game, 1).state.white)
    assert len(colours) - 1 in (60 * seconds - 1, 60 * seconds)
    assert "".join(map(str, map(int, [False, *colours]))).count("01") == flashes


@pytest.mark.parametrize("level", [17, 19, 21, 256])
def test_late_pellets_turn_ghosts_round_but_are_over_within_the_frame(level):
    game = idle(level=level)
    eat(game, (1, 23))
    assert not any(ghost.mode == "frightened" for ghost in game.ghosts)
    assert game.state.ghosts[INKY].reverse


def test_a_bot_can_read_the_fright_time_and_the_flashing():
    game = idle()
    frighten(game)
    assert 5.9 < game.fright_seconds < 6 and not game.flashing
    assert 2 < until(game, lambda: game.flashing).fright_seconds < 2.2
    assert not until(game, lambda: game.fright_seconds == 0).flashing


def test_ghosts_are_worth_double_each_time_and_a_pellet_starts_again():
    game = idle()
    frighten(game)
    gains = []
    for number in range(4):
        before = game.score
        catch_blue(game, number)
        gains.append(game.score - before)
        assert frames_until(game, lambda: game.phase == "playing") == 60
    assert gains == [200, 400, 800, 1600]
    until(game, lambda: game.ghosts[BLINKY].mode in ("scatter", "chase"))
    frighten(game)
    before = game.score
    catch_blue(game, BLINKY)
    assert game.score - before == 200


def test_the_pause_for_a_ghost_stops_the_fright_but_not_other_eyes():
    game = idle()
    frighten(game)
    catch_blue(game, BLINKY)
    until(game, lambda: game.phase == "playing")
    catch_blue(game, PINKY)
    left, blinky, pinky = game.fright_seconds, game.ghosts[BLINKY].pixel, game.ghosts[PINKY].pixel
    run(game, 30)
    assert (game.fright_seconds, game.ghosts[PINKY].pixel) == (left, pinky)
    assert game.ghosts[BLINKY].pixel != blinky


@pytest.mark.parametrize(
    ("number", "seat"), [(BLINKY, 111), (PINKY, 111), (INKY, 95), (CLYDE, 127)]
)
def test_eyes_move_two_pixels_a_frame_and_revive_on_their_own_seat(number, seat):
    game = idle()
    frighten(game)
    catch_blue(game, number)
    until(game, lambda: game.phase == "playing")
    ghost = game.ghosts[number]
    (x, y), (u, v) = ghost.pixel, run(game, 1).ghosts[number].pixel
    assert (abs(x - u) + abs(y - v), ghost.mode, ghost.target) == (2, "eyes", (13, 11))
    until(game, lambda: ghost.mode != "eyes")
    assert ghost.pixel[0] == seat and ghost.pixel[1] in (119, 120)
    assert ghost.mode == "house" and game.fright_seconds > 0


@pytest.mark.parametrize(
    ("nudge", "eaten"), [((-3, 0), True), ((-4, 0), False)], ids=["three pixels", "four"]
)
def test_in_a_fright_a_ghost_just_to_the_left_is_eaten_across_a_tile_edge(nudge, eaten):
    game = idle()
    frighten(game)
    place_pacman(game, (10, 5), RIGHT, nudge=(-3, 0))
    game.state.pacman.rest = 9
    place_ghost(game, BLINKY, (10, 5), LEFT, nudge=(nudge[0] - 3, 0))
    assert game.ghosts[BLINKY].tile != game.pacman.tile
    assert (run(game, 1).phase == "ghost_eaten") == eaten


def test_swapping_tiles_within_a_tick_passes_through_a_ghost():
    game = playing()
    clear_food(game, keep=[(1, 1)])
    place_pacman(game, (10, 5), RIGHT, nudge=(4, 0))
    place_ghost(game, BLINKY, (11, 5), LEFT, nudge=(-3, 0))
    game.state.pacman.rest, game.state.pacman.credit, game.state.ghosts[0].credit = 0, 31, 31
    run(game, 12)
    assert game.phase == "playing" and game.pacman.tile[0] > game.ghosts[BLINKY].tile[0]


@pytest.mark.parametrize("blue", [BLINKY, CLYDE])
def test_a_blue_ghost_on_the_same_tile_never_saves_him_from_a_dangerous_one(blue):
    game = playing()
    frighten(game)
    for number in (BLINKY, CLYDE):
        place_ghost(game, number, game.pacman.tile, LEFT)
        game.state.ghosts[number].blue = number == blue
    score = game.score
    until(game, lambda: game.phase == "dying", limit=63)
    assert game.score - score == (200 if blue == CLYDE else 0)


def test_the_last_dot_outranks_a_catch_in_the_same_frame():
    game = playing()
    clear_food(game, keep=[(10, 5)])
    place_pacman(game, (9, 5), RIGHT, nudge=(4, 0))
    place_ghost(game, BLINKY, (10, 5), LEFT)
    game.state.pacman.rest, game.state.pacman.credit = 0, 31
    assert {"caught", "cleared"} <= set(run(game, 1).events)
    assert until(game, lambda: game.phase != "cleared").lives == 3


def test_a_pellet_under_a_ghost_takes_effect_first():
    game = playing()
    place_pacman(game, (1, 4), UP, nudge=(0, -4))
    place_ghost(game, BLINKY, (1, 3), DOWN)
    game.state.pacman.rest, game.state.pacman.credit = 0, 31
    assert run(game, 1).phase == "ghost_eaten"


@pytest.mark.parametrize(("level", "frames"), [(1, 240), (4, 240), (5, 180)])
def test_going_without_a_dot_lets_the_next_ghost_out(level, frames):
    game = playing(level=level)
    die(game)
    game.assist(invincible=True)
    park(game)
    waits = [frames_until(game, lambda n=n: place(game, n) != codes.WAITING) for n in (1, 2, 3)]
    assert waits == [frames] * 3


def test_after_a_death_one_shared_counter_releases_at_7_and_17_and_retires_at_32():
    game = playing()
    die(game)
    game.assist(invincible=True)
    for dots, number in ((7, PINKY), (10, INKY)):
        eat_dots(game, dots - 1)
        assert place(game, number) == codes.WAITING
        eat_dots(game, 1)
        assert place(game, number) == codes.LEAVING
    eat_dots(game, 15)
    assert (place(game, CLYDE), game.state.shared_counter) == (codes.WAITING, -1)
    eat_dots(game, 59)
    assert place(game, CLYDE) == codes.WAITING
    eat_dots(game, 1)
    assert place(game, CLYDE) == codes.LEAVING


@pytest.mark.parametrize(
    ("level", "first", "speeds"),
    [(1, 20, (15, 16, 17)), (2, 30, (17, 18, 19)), (5, 40, (19, 20, 21)), (21, 120, (19, 20, 21))],
)
def test_blinky_speeds_up_at_two_thresholds(level, first, speeds):
    game = idle(level=level)
    place_ghost(game, CLYDE, (1, 1), RIGHT)
    normal, one, two = speeds
    for left, speed in (
        (first + 1, normal),
        (first, one),
        (first // 2 + 1, one),
        (first // 2, two),
    ):
        clear_food(game, keep=game.dots[:left])
        place_ghost(game, BLINKY, (21, 29), LEFT)
        before = game.ghosts[BLINKY].pixel[0]
        assert before - run(game, 16).ghosts[BLINKY].pixel[0] == speed


def test_elroy_waits_for_clyde_to_leave_the_house():
    game = playing()
    clear_food(game, keep=game.dots[:5])
    die(game)
    game.assist(invincible=True)
    park(game)
    until(game, lambda: place(game, CLYDE) != codes.WAITING)
    assert game.state.elroy == 0
    assert run(game, 1).state.elroy == 2


def test_elroy_chases_through_a_scatter():
    game = idle()
    assert target(game, BLINKY) == (25, -4)
    place_ghost(game, CLYDE, (1, 1), RIGHT)
    clear_food(game, keep=game.dots[:20])
    assert (run(game, 1).mode, target(game, BLINKY)) == ("scatter", game.pacman.tile)


@pytest.mark.parametrize(("pellet", "goes"), [(False, LEFT), (True, RIGHT)])
def test_a_ghost_that_was_turned_round_in_the_house_comes_out_to_the_right(pellet, goes):
    game = idle(level=17)
    if pellet:
        frighten(game)
    until(game, lambda: place(game, PINKY) == codes.ROAMING)
    assert run(game, 12).ghosts[PINKY].direction == goes


def test_a_decision_sees_the_end_of_the_frame():
    game = idle()
    seen = []
    game.set_brains({"blinky": lambda sight: seen.append(sight.me.pixel) or (0, 0)})
    game.assist(invincible=True, mode="chase")
    game.state.ghosts[BLINKY].speed = 32
    place_ghost(game, BLINKY, (7, 5), LEFT)
    run(game, 1)
    assert seen == [(7 * 8 + 3 - 2, 44)]


@pytest.mark.parametrize(("x", "chases"), [(9, True), (8, False)])
def test_clyde_chases_from_exactly_eight_tiles(x, chases):
    game = idle()
    place_pacman(game, (1, 5), LEFT)
    place_ghost(game, CLYDE, (x, 5), LEFT)
    assert target(game, CLYDE, "chase") == ((1, 5) if chases else (0, 31))


def test_facing_up_moves_pinkys_and_inkys_targets_left_too():
    game = idle()
    place_pacman(game, (12, 22), UP)
    place_ghost(game, BLINKY, (6, 23), RIGHT)
    assert (target(game, PINKY, "chase"), target(game, INKY, "chase")) == ((8, 18), (14, 17))


def test_inkys_target_overflows_when_both_are_in_the_tunnel():
    game = idle()
    place_pacman(game, (28, 14), RIGHT)
    place_ghost(game, BLINKY, (0, 14), LEFT)
    assert target(game, INKY, "chase") == (60 - 256, 14)
    place_ghost(game, BLINKY, (1, 14), LEFT)
    assert target(game, INKY, "chase") == (59, 14)


def test_the_corners_lie_off_the_maze():
    game = Game()
    corners = [Sight(game.state, ghost).corner for ghost in game.state.ghosts]
    assert corners == [(25, -4), (2, -4), (27, 31), (0, 31)]


@pytest.mark.parametrize(
    ("level", "frames"),
    [(1, [420, 1620, 2040, 3240, 3540, 4740, 5040]), (5, [300, 1500, 1800, 3000, 3300])],
)
def test_scatter_and_chase_swap_on_schedule(level, frames):
    game = idle(level=level)
    modes = [game.mode, *(run(game, 1).mode for _ in range(6000))]
    assert [n for n in range(1, 6000) if modes[n] != modes[n - 1]] == frames


def test_fruit_comes_at_70_and_170_and_stays_600_frames():
    game = idle()
    eaten = 244 - game.dots_left
    for count in (70 - eaten, 100):
        eat_dots(game, count - 1)
        assert game.fruit is None
        eat_dots(game, 1)
        assert game.fruit == (13, 17)
        park(game)
        assert frames_until(game, lambda: game.fruit is None) == 600


@pytest.mark.parametrize(
    ("level", "points"),
    [(1, 100), (2, 300), (4, 500), (6, 700), (8, 1000), (10, 2000), (12, 3000), (13, 5000)],
)
def test_fruit_is_eaten_on_its_very_pixel(level, points):
    game = idle(level=level)
    eat_dots(game, 69)
    place_pacman(game, (15, 17), LEFT)
    before = game.score
    until(game, lambda: "fruit_eaten" in game.events, limit=40)
    assert game.pacman.pixel[0] in (110, 111) and game.score - before == points


def test_one_extra_life_comes_at_ten_thousand():
    game = idle()
    for score, lives in ((9980, 3), (9990, 4), (19_990, 4)):
        game.state.score = score
        eat_dots(game, 1)
        assert game.lives == lives


def test_every_level_from_21_on_is_the_same():
    assert arcade.level(256) == arcade.level(21) != arcade.level(20)
