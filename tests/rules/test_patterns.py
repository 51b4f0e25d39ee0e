"""Published routes, some timed on the real program, end here as they do there."""

import json

import pytest

from wakka import Direction, Maze

from support import playing, shared, wakka

ENDINGS = {
    "cleared": "cleared",
    "first_energizer": "playing",
    "alive": "playing",
    "caught": "dying",
}


def follow(pattern, game):
    """Yield after each frame."""
    for name, frames in pattern["inputs"]:
        for _ in range(frames):
            assert game.phase == "playing"
            game.step(Direction[name] if name else None)
            yield


def patterns():
    return json.loads(shared("oracle/patterns.json").read_text())["patterns"]


def check(pattern, game):
    frames = sum(1 for _ in follow(pattern, game))
    assert game.phase == ENDINGS[pattern["check"]]
    assert frames == (pattern["published_frames"] or frames)
    reached = {"tile": list(game.pacman.tile), "dots_left": game.dots_left, "score": game.score}
    assert reached == pattern["expect"]
    if pattern["check"] == "first_energizer":
        assert "pellet" in game.events and len(game.pellets) == 3


@pytest.mark.parametrize("seed", [0, 1, 987654321])
@pytest.mark.parametrize("number", range(13))
def test_a_published_pattern_holds_on_any_seed(number, seed):
    pattern = patterns()[number]
    check(pattern, playing(level=pattern["level"], seed=seed))


def test_every_actor_is_on_the_right_pixel_all_the_way():
    traces = json.loads(shared("oracle/traces.json").read_text())["traces"]
    for pattern in patterns():
        game = playing(level=pattern["level"])
        rows = {row[0]: row[1:] for row in traces[pattern["name"]]}
        for frame, _ in enumerate(follow(pattern, game), 1):
            pixels = [each for actor in (game.pacman, *game.ghosts) for each in actor.pixel]
            assert pixels == rows.get(frame, pixels), (pattern["name"], frame)


def test_the_patterns_hold_on_the_printed_maze_and_on_the_bare_grid():
    printed = Maze.parse(wakka("maze", "show", "arcade").stdout)
    for maze in (printed, Maze.load(shared("mazes/arcade.txt"))):
        for pattern in patterns():
            check(pattern, playing(level=pattern["level"], maze=maze))
