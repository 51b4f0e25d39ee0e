"""Whatever learn mode says is tried against the game itself, and against searches made here."""

import re
import sys
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tideglass import Direction, Game
from tideglass.app.learn.source import brain_source, starter_file
from tideglass.app.learn.view import LearnView
from tideglass.game.coast import COAST
from tideglass.grid import CHANNEL, FLAT, SAND
from tideglass.kinds import NAMES
from tideglass.scripts.loader import Loader, Source
from tideglass.shores.generator import generate

from support import DOWN, RIGHT, staged, until, wait, walk

BITS = {"rock": 0, "sand": SAND, "flat": FLAT, "channel": CHANNEL}
RESTLESS = f"""
calls = 0

def gull(sight):
    global calls
    calls += 1
    return calls * 7 % 31 - 4, calls * 5 % 23 - 3

{" = ".join(NAMES)} = gull
"""


@cache
def steps_from(shore, start, grounds=None):
    """Over some grounds, or wherever Tuck can go."""
    steps, queue = {start: 0}, [start]
    for tile in queue:
        for beside in shore.neighbours(tile).values():
            allowed = grounds is None or (
                BITS[shore.ground(beside)] & grounds and beside != shore.burrow
            )
            if allowed and beside not in steps:
                steps[beside] = steps[tile] + 1
                queue.append(beside)
    return steps


def spied(brains, answers):
    """Note what each hunter's brain last returned, and from which line of its function."""

    def spy(sight):
        lines = []

        def trace(frame, event, _):
            if event == "return" and frame.f_code.co_name in NAMES:
                lines.append(frame.f_lineno - frame.f_code.co_firstlineno)

        sys.setprofile(trace)
        try:
            target = brains[sight.me.name](sight)
        finally:
            sys.setprofile(None)
        answers[sight.me.number] = target, lines[-1], sight
        return target

    return dict.fromkeys(NAMES, spy)


def check_target(game, hunter, reason, answers, ours):
    decision, words = hunter.decision, reason.target
    assert words.startswith(f"Target {hunter.target}: ")
    if decision.mode != "hunting":
        assert reason.idle
        assert reason.line is None
        named = {"tempted": ("Tuck", decision.crab), "resting": ("its lair", hunter.lair)}
        if decision.mode in named:
            assert f"{named[decision.mode][1]}: {named[decision.mode][0]}" in words
        return
    target, line, sight = answers[hunter.number]
    assert target == hunter.target
    assert reason.line in (None, line)
    assert bool(reason.idle) == (hunter.mode != "hunting")
    if not ours:
        assert words.endswith("what restless.py returned.")
        return
    assert reason.line is not None or reason.idle or hunter.name == "mink"
    (x, y), (u, v) = sight.me.tile, sight.crab.tile
    claims = {
        "Tuck, who was": target == sight.crab.tile and f" {abs(x - u) + abs(y - v)} away" in words,
        "in plain sight": sight.in_line(7),
        "out of sight": not sight.in_line(7),
        "last saw": target == sight.last_seen and not sight.in_line(7),
        "its lair": target == sight.lair,
        "find that lay nearest": target == sight.nearest_find(),
        "way home": target == sight.way_home(4),
        "newest footprint": target in sight.prints,
        "no footprint": not any(sight.within(6, tile) for tile in sight.prints),
        "a neighbour": target in game.shore.neighbours((x, y)).values(),
        "no neighbour": target == (x, y),
    }
    made = [true for claim, true in claims.items() if claim in words]
    assert made
    assert all(made), words


def check_goal(shore, decision, words):
    assert bool(words) == (decision.goal != decision.target)
    if words and shore.is_open(decision.target):
        gaps = steps_from(shore, decision.target)
        reach = steps_from(shore, decision.start, decision.grounds)
        least = min(gaps[tile] for tile in reach)
        tied = sorted((tile for tile in reach if gaps[tile] == least), key=lambda t: t[::-1])
        assert re.findall(r"\(\d+, \d+\)", words) == [str(tile) for tile in tied[:2]]


def check_way(shore, hunter, reason):
    decision, words = hunter.decision, reason.way
    assert ("waits" in words) == (not hunter.moving)
    if not hunter.moving:
        return
    assert words.startswith(f"It goes {hunter.direction.name.lower()} from {decision.start}")
    assert reason.route.path[1] == hunter.heading_for
    assert reason.route.path[-1] == decision.goal
    steps = steps_from(shore, decision.goal, decision.grounds)
    assert f"with {steps[decision.start]} step" in words
    if decision.mode != "retreating":
        beside = set(shore.neighbours(decision.start).values())
        nearer = [tile for tile in beside if steps.get(tile, 999) < steps[decision.start]]
        assert ("as short" in words) == (len(nearer) > 1)


@settings(max_examples=max(settings().max_examples // 20, 1))
@given(
    shore=st.sampled_from(COAST).map(lambda stop: stop.shore) | st.integers(0, 99).map(generate),
    dice=st.randoms(use_true_random=True),
    ours=st.booleans(),
)
def test_every_turn_has_a_true_reason(shore, dice, ours):
    file = Loader().brains(Source("restless.py", starter_file() if ours else RESTLESS), 0)
    answers, lens, seen = {}, LearnView(), set()
    game = Game(shore=shore, seed=dice.randrange(99), brains=spied(file.brains, answers))
    game.assist(invincible=True)
    while game.frame < 1400:
        game.step(dice.choice([*Direction]), dice.randrange(1, 25))
        lens.focus = None
        for case in lens.cases(game, None if ours else file):
            hunter, reason = game.hunters[case.number], case.reason
            assert case.mode == hunter.mode
            if hunter.mode in ("asleep", "stranded"):
                assert reason.idle
                assert reason.route is None
            elif "turned back" in reason.now:
                assert hunter.heading_for == hunter.decision.start
            elif (key := (case, hunter.decision)) not in seen:
                seen.add(key)
                assert (f"Now {hunter.mode}" in reason.now) == (hunter.mode != hunter.decision.mode)
                check_target(game, hunter, reason, answers, ours)
                check_goal(shore, hunter.decision, reason.goal)
                check_way(shore, hunter, reason)
    assert seen


def said(lens, game, brains=None):
    return " ".join(text for _, text in lens.prose(game, brains))


def focused():
    lens = LearnView()
    lens.focus = 0
    return lens


def test_a_hunter_that_the_tide_turns_back_shows_no_stale_route():
    for pause in range(15, 45):
        game = staged("""
            ############
            #P  ,,    G#
            #.###~######
            ############
        """)
        game.assist(invincible=True)
        wait(game, (490 + pause) / 60)
        walk(game, RIGHT, 4)
        walk(game, DOWN)
        until(game, lambda game=game: game.tide == "high")
        (case,) = LearnView().cases(game)
        gull = game.hunters[0]
        if gull.mode != "stranded" and gull.direction == RIGHT and gull.moving:
            assert "turned back to (6, 1)" in case.reason.now
            assert case.reason.route is None
            return
    pytest.fail("the tide never turned the gull back")


def test_a_heron_that_goes_round_a_pool_is_going_by_memory():
    game = staged("""
        ##########
        #P .~~~ H#
        #   ###  #
        #        #
        ##########
    """)
    walk(game, RIGHT)
    heron = game.hunters[0]
    until(game, lambda: heron.target == (2, 1))
    assert "in plain sight" in said(focused(), game)
    until(game, lambda: heron.decision.start[1] == 3)
    assert "Target (2, 1): where it last saw Tuck" in said(focused(), game)


def hunted():
    game = staged("""
        ###########
        #P .     G#
        ###########
    """)
    walk(game, RIGHT)
    return until(game, lambda: game.hunters[0].moving)


def test_source_is_said_to_run_only_while_it_does():
    game, lens = staged("#########\n#P .   G#\n#########"), focused()
    assert "not running while it is asleep" in said(lens, game)
    assert "not running while it is resting" in said(lens, wait(game, 4))
    assert "Its brain is running" in said(lens, hunted())
    assert brain_source("gull") in said(lens, hunted())


def test_a_new_brain_is_not_credited_with_the_old_ones_choice():
    game, lens = hunted(), focused()
    said(lens, game)
    file = Loader().brains(Source("mine.py", 'def gull(s):\n  "Sulks."\n  return s.lair'), 0)
    game.set_brains(file.brains)
    assert "Target (2, 1): chosen before" in said(lens, game, file)
    assert "not running until its next choice" in said(lens, game, file)
    until(game, lambda: game.hunters[0].target == (9, 1))
    assert "Target (9, 1): what mine.py returned, “Sulks”." in said(lens, game, file)
    assert "in mine.py, is running" in said(lens, game, file)


def test_a_replay_of_a_users_brains_shows_no_source():
    words = said(focused(), hunted(), "theirs.py")
    assert "theirs.py is not running" in words
    assert "def gull" not in words


def test_a_steered_hunter_is_not_said_to_think():
    game = hunted()
    game.steer(0, RIGHT)
    assert "not running while a player steers" in said(focused(), wait(game, 1))
