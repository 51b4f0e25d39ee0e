"""The tutorial game. Its window and its messages are tested in tests/app and tests/hosts."""

from collections import Counter

import pytest

from wakka import Game, WakkaError

from support import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    clear_food,
    eat,
    place_ghost,
    place_pacman,
    run,
    until,
)


def harmless(seed=0):
    game = Game("tutorial", seed=seed)
    game.assist(invincible=True)
    return game


def staged(ghost_from, ghost_to, pacman=(10, 5), keep=None):
    """Return a game in which the dice will take the first ghost from one tile to another."""
    for seed in range(100):
        game = Game("tutorial", seed=seed)
        clear_food(game, keep or game.food)
        place_pacman(game, pacman, RIGHT if pacman[0] else LEFT)
        place_ghost(game, 0, ghost_from, LEFT)
        if run(game.copy(), 1).ghosts[0].tile == ghost_to:
            return game
    raise AssertionError("no seed rolls that")


def test_the_maze_is_not_quite_the_arcades():
    game = Game("tutorial")
    assert (game.maze.width, game.maze.height, len(game.dots), len(game.pellets)) == (
        28,
        31,
        240,
        4,
    )
    assert set(game.food) <= game.maze.reachable
    assert not game.maze.is_open((7, 14)) and game.has_food((13, 23))


def test_a_new_game_starts_at_once():
    game = Game("tutorial")
    assert (game.phase, game.score, game.lives, game.fps) == ("playing", 0, 1, 10)
    assert (game.pacman.tile, game.pacman.direction) == ((13, 17), None)
    assert [(ghost.name, ghost.tile, ghost.mode, ghost.target) for ghost in game.ghosts] == [
        (name, (x, 14), "chase", None)
        for x, name in enumerate(("yellow", "red", "blue", "green"), 12)
    ]


def test_without_input_he_never_moves():
    assert run(harmless(), 500).pacman.tile == (13, 17)


def test_one_press_carries_him_a_tile_a_step_to_the_wall():
    game = run(run(harmless(), 1, LEFT), 3)
    assert game.pacman.tile == run(game, 20).pacman.tile == (9, 17)


def test_turning_into_a_wall_stops_him_and_reversing_is_immediate():
    game = run(run(run(harmless(), 1, LEFT), 1, UP), 20)
    assert (game.pacman.tile, game.pacman.direction) == ((12, 17), UP)
    assert run(run(game, 1, LEFT), 1, RIGHT).pacman.tile == (12, 17)


def test_a_dot_gives_10_and_a_pellet_50_once():
    game = harmless()
    place_pacman(game, (1, 1), DOWN)
    clear_food(game, keep=[(1, 2), (1, 3), (26, 1)])
    assert [run(game, 1, way).score for way in (DOWN, DOWN, UP, DOWN)] == [10, 60, 60, 60]


def test_ghosts_heed_neither_pellets_nor_pacman():
    still, busy = harmless(3), harmless(3)
    place_pacman(busy, (1, 1), DOWN)
    for _ in range(300):
        tiles = [[ghost.tile for ghost in run(game, 1).ghosts] for game in (still, busy)]
        assert tiles[0] == tiles[1]
    assert busy.score > 50 and still.dots_left == 244


def test_contact_just_after_a_pellet_still_ends_the_game():
    game = Game("tutorial")
    eat(game, (1, 3))
    for number in range(4):
        place_ghost(game, number, game.pacman.tile, UP)
    assert run(game, 1, LEFT).phase == "over"


def test_each_way_gets_a_quarter_of_the_rolls_and_a_wall_costs_the_step():
    game, rolls, moves = harmless(), Counter(), Counter()
    for _ in range(4000):
        place_ghost(game, 0, (4, 5), RIGHT)
        ghost = run(game, 1).ghosts[0]
        rolls[ghost.direction] += 1
        moves[ghost.tile] += 1
    assert all(900 < rolls[way] < 1100 for way in (UP, LEFT, DOWN, RIGHT))
    assert moves == {(3, 5): rolls[LEFT], (5, 5): rolls[RIGHT], (4, 5): rolls[UP] + rolls[DOWN]}


def test_nobody_stands_on_a_wall_or_moves_more_than_a_tile():
    game = harmless()
    for step in range(2000):
        actors = (game.pacman, *game.ghosts)
        before = [actor.tile for actor in actors]
        game.step((UP, LEFT, DOWN, RIGHT)[step // 7 % 4])
        for (x, y), actor in zip(before, actors, strict=True):
            u, v = actor.tile
            assert game.maze.rows[v][u] != "#" and abs(u - x) % 26 + abs(v - y) <= 1


def test_the_door_is_floor_for_everyone():
    game = harmless()
    place_pacman(game, (13, 11), DOWN)
    assert run(game, 9).pacman.tile == (13, 15)
    ghost = game.ghosts[0]
    until(game, lambda: ghost.tile[1] == 11)
    until(game, lambda: ghost.tile in ((13, 13), (14, 13)), limit=100_000)


@pytest.mark.parametrize(
    ("start", "way", "end"), [((0, 14), LEFT, (27, 14)), ((27, 14), RIGHT, (0, 14))]
)
def test_the_side_exits_wrap_for_everyone(start, way, end):
    game = harmless()
    place_pacman(game, start, way)
    assert run(game, 1).pacman.tile == end
    assert run(staged(start, end), 1).ghosts[0].tile == end


@pytest.mark.parametrize(
    ("pacman", "ghost_from", "ghost_to"),
    [((10, 5), (12, 5), (11, 5)), ((10, 5), (11, 5), (10, 5)), ((0, 14), (27, 14), (0, 14))],
    ids=["sharing", "swapping", "swapping across the wrap"],
)
def test_sharing_or_swapping_tiles_ends_the_game(pacman, ghost_from, ghost_to):
    game = run(staged(ghost_from, ghost_to, pacman), 1)
    assert (game.phase, game.levels_cleared) == ("over", 0) and "caught" in game.events


def test_following_a_ghost_onto_the_tile_it_left_is_safe():
    assert run(staged((11, 5), (12, 5)), 1).phase == "playing"


def test_the_last_pellet_wins_with_2600():
    game = harmless()
    for tile in [*game.dots, *game.pellets]:
        assert game.phase == "playing"
        eat(game, tile)
    assert (game.phase, game.levels_cleared, game.level, game.score) == ("over", 1, 1, 2600)


def test_a_catch_on_the_last_food_is_both_and_counts_as_a_win():
    game = run(staged((12, 5), (11, 5), keep=[(11, 5)]), 1)
    assert {"caught", "cleared"} <= set(game.events) and game.levels_cleared == 1


def test_its_ghosts_take_no_brains():
    with pytest.raises(WakkaError, match="no targets"):
        Game("tutorial", brains={"red": lambda sight: (0, 0)})
