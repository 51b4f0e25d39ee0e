"""A position is the real engine, stopped where somebody chooses."""

import copy
import pickle
import random
from collections import Counter

import pytest

from tideglass import Game, Position, TideglassError

from support import DOWN, LEFT, RIGHT, UP

YARD = """
#########
#P     .#
#       #
#      G#
#########
"""
TIDAL = """
#########
#P ,,, .#
#  ,~,  #
#G ,~E S#
#########
"""


def after(position, *moves):
    for move in moves:
        position = position.after(move)
    return position


def rollout(position, seed, plies=400):
    dice = random.Random(seed)
    while plies and not position.is_over:
        move = dice.choice(position.moves)
        yield position, move
        position, plies = position.after(move), plies - 1
    yield position, None


def seen(position):
    game = position.game
    places = [walker.tile for walker in (game.crab, *game.hunters)]
    return position.agent, position.moves, game.phase, game.score, game.finds, places


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize(("mode", "level"), [("coast", 4), ("coast", 12), ("rockpools", 4)])
def test_the_same_choices_give_the_same_game_when_it_is_steered(mode, level, seed):
    game = Game(mode, level, seed)
    game.assist(invincible=seed % 2)
    turns = [(at.game.frame, at.agent, move, at) for at, move in rollout(Position(game), seed, 900)]
    *turns, (end, _, _, last) = turns
    while game.frame < end:
        for hunter in game.hunters:
            game.steer(hunter.number, None)
        stick = None
        for frame, agent, move, _ in turns:
            if agent and frame == game.frame + 1:  # a hunter reads its stick as it arrives
                game.steer(agent - 1, move)
            elif not agent and frame == game.frame:
                stick = move
        game.step(stick)
    assert (game.phase, game.score, game.finds) == seen(last)[2:5]
    assert [walker.tile for walker in (game.crab, *game.hunters)] == seen(last)[5]
    assert last.agent or Position(game) == last


def test_tuck_chooses_about_twice_for_each_choice_of_a_hunter_and_every_choice_matters():
    agents = Counter()
    for seed in range(10):
        for position, _ in rollout(Position(YARD, crab=(2, 2)), seed, 40):
            agents[position.agent] += 1
            following = [position.after(move) for move in position.moves]
            playing = [child for child in following if not child.is_over]
            assert len(set(playing)) == len(playing)
    assert 1.8 < agents[0] / agents[1] < 2.6


def test_two_ways_to_the_same_future_are_equal():
    start = Position("#####\n#P .#\n#   #\n#####")
    assert after(start, RIGHT, DOWN) == after(start, DOWN, RIGHT) != after(start, DOWN)
    assert {start, after(start, None), after(start, RIGHT, LEFT)} == {start}
    assert after(start, RIGHT, RIGHT, LEFT) != after(start, RIGHT)


def test_time_tells_positions_apart_where_there_is_a_tide_or_a_par():
    tidal = Position("#####\n#P,.#\n#####")
    assert tidal.after(None) != tidal
    narrow = Position("#####\n#Px.#\n#####")
    assert narrow.after(None) != narrow
    assert Position(Game()).after(None) != Position(Game())


def test_equal_positions_have_equal_futures():
    met, repeats = {}, 0
    for seed in range(150):
        for position, _ in rollout(Position(TIDAL, crab=(2, 2), tide="rising"), seed, 30):
            twin = met.setdefault(position, position)
            if twin.game.digest() != position.game.digest():
                repeats += 1
                lines = [[seen(at) for at, _ in rollout(it, seed, 30)] for it in (position, twin)]
                assert lines[0] == lines[1]
    assert repeats > 20


def test_a_position_survives_its_game_a_copy_and_a_pickle():
    for position, _ in rollout(Position(TIDAL, crab=(2, 1)), 4, 60):
        assert Position(position.game) == position == pickle.loads(pickle.dumps(position))
        assert copy.deepcopy(position) == position


def test_nothing_changes_a_position():
    game = Game()
    position = Position(game)
    digest = position.game.digest()
    game.step(LEFT, 200)
    position.game.step(LEFT, 200)
    position.after(LEFT)
    assert position.game.digest() == digest
    assert not any(hunter.steered for hunter in position.game.hunters)
    with pytest.raises(AttributeError):
        position.agent = 1


def test_it_is_over_when_he_is_caught_or_home_with_the_last_find():
    cleared = after(Position("####\n#P.#\n####"), RIGHT, LEFT)
    assert cleared.is_over and cleared.moves == () and cleared.game.phase == "cleared"
    caught = after(Position("######\n#P. G#\n######", crab=(3, 1)), RIGHT, LEFT)
    assert caught.is_over and caught.game.phase == "caught"
    with pytest.raises(TideglassError, match="is over"):
        cleared.after(None)


def test_a_position_can_be_set_up():
    position = Position(TIDAL, crab=(2, 1), tide="high")
    assert (position.agent, position.moves) == (0, (LEFT, DOWN, RIGHT, None))
    assert position.game.is_wet((3, 1))
    assert {hunter.mode for hunter in position.game.hunters} == {"hunting"}
    gull = position.after(None)
    assert (gull.agent, gull.moves) == (1, (UP, RIGHT))
    with pytest.raises(TideglassError, match="choose from UP, RIGHT"):
        gull.after(None)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((7,), "from a Game, a Shore or text"),
        ((YARD, (0, 0)), "rock"),
        ((YARD, (7, 1)), "a find or a hunter"),
        ((YARD, 3), "must be a tile"),
        ((YARD, None, "neap"), "one of low"),
        ((Game(), (1, 1)), "its own crab"),
    ],
)
def test_a_bad_set_up_is_refused(arguments, words):
    with pytest.raises(TideglassError, match=words):
        Position(*arguments)
