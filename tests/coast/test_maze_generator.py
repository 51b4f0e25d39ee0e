"""Generated mazes."""

import numpy as np
import pytest
from coastal import corridor_share, finds_in_reach, open_tiles

from tideglass import Shore, TideglassError
from tideglass.shores.maze_generator import generate_pools

HUNTERS = ["eel", "gull", "gull", "octopus"]


@pytest.mark.parametrize("size", [(13, 13), (21, 17), (14, 31), (60, 13)])
def test_a_maze_is_mostly_corridor_with_every_ground_and_just_the_hunters_asked_for(size):
    for seed in range(5000 // (size[0] * size[1])):
        shore = generate_pools(seed, size, HUNTERS)
        assert (shore.width, shore.height) == size
        assert corridor_share(shore) >= 0.4
        assert all(shore.distance(shore.burrow, tile) is not None for tile in open_tiles(shore))
        assert set(map(shore.ground, open_tiles(shore))) == {"sand", "flat", "channel", "crevice"}
        assert sorted(kind for kind, _ in shore.lairs) == HUNTERS
        assert all(finds_in_reach(shore, kind, lair) for kind, lair in shore.lairs)
        assert Shore.parse(str(shore)) == shore


def test_numpy_integers_will_do():
    assert generate_pools(np.uint8(200), np.array([21, 17], np.uint8)) == generate_pools(200)


def test_seeds_differ():
    assert len({generate_pools(seed) for seed in range(20)}) == 20


@pytest.mark.parametrize(
    ("size", "hunters", "cause"),
    [
        ((12, 40), [], "from 13x13 to 200x200"),
        ((13, 13), ["eel"] * 9, "room for 8 hunters"),
        ((13, 13), ["shark"], "no hunter called 'shark'"),
    ],
)
def test_what_cannot_be_made_is_refused(size, hunters, cause):
    with pytest.raises(TideglassError, match=cause):
        generate_pools(0, size, hunters)
