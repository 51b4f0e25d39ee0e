"""Whatever learn mode says is tried against the game itself, and against searches made here."""

import re
import sys
from contextlib import closing
from copy import copy
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tideglass import COMPILED, Direction, Game, Shore
from tideglass.app.input.events import Opened
from tideglass.app.learn.view import LearnView
from tideglass.game.campaigns import COAST
from tideglass.grid import CHANNEL, CREVICE, FLAT, SAND
from tideglass.hunters import BRAINS
from tideglass.isolation.limits import Limits
from tideglass.isolation.loader import ChildLoader
from tideglass.kinds import NAMES
from tideglass.replay.file import write_replay
from tideglass.scripts.source import Source
from tideglass.shores.generator import generate

from learning import brains_for, loaded, said, watching
from player import Player
from support import DOWN, RIGHT, staged, until, wait, walk

BITS = {"rock": 0, "sand": SAND, "flat": FLAT, "channel": CHANNEL, "crevice": CREVICE}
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


def return_line(brain, sight):
    """Return what a brain answers, and the line that Python itself says it returned from."""
    lines = []
    sys.setprofile(lambda frame, event, _: event == "return" and lines.append(frame.f_lineno))
    try:
        target = brain(sight)
    finally:
        sys.setprofile(None)
    return target, lines[-1] if lines else None


def keeping_sights(brains, sights):
    def ask(sight):
        sights[sight.me.number] = sight
        return brains[sight.me.name](sight)

    return dict.fromkeys(NAMES, ask)


def check_target(hunter, explanation, sight, ours):
    decision, words, trace = hunter.decision, explanation.target, explanation.trace
    assert words.startswith(f"Target {hunter.target}: ")
    assert bool(trace) == (decision.mode == hunter.mode == "hunting")
    assert ("not running" in explanation.brain) == (trace is None)
    named = {"tempted": ("Tuck", decision.crab), "resting": ("its lair", hunter.lair)}
    if decision.mode in named:
        assert f"{named[decision.mode][1]}: {named[decision.mode][0]}" in words
    if trace and not ours:
        assert (trace.line, trace.questions) == (7, ())
        assert "line 7 returned (calls * 7 % 31 - 4, " in words
    elif trace:
        target, line = return_line(BRAINS[NAMES.index(hunter.name)], copy(sight))
        assert target == trace.target == hunter.target
        assert line == trace.line or COMPILED
        assert (
            "return" in explanation.code.text.split("\n")[trace.line - explanation.code.first_line]
        )
        assert trace.questions
        for name, arguments, answer, _ in trace.questions:
            truth = repr(eval(f"sight.{name}{arguments}", {"sight": copy(sight)}))
            assert answer == truth or truth.startswith(answer.removesuffix("…"))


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
    file = None if ours else loaded(RESTLESS)
    sights, view, seen = {}, LearnView(), set()
    brains = keeping_sights(brains_for(view, file), sights)
    game = Game(shore=shore, seed=dice.randrange(99), brains=brains)
    game.assist(invincible=True)
    while game.frame < 1400:
        game.step(dice.choice([*Direction]), dice.randrange(1, 25))
        view.focus = None
        for reason in view.explanations(game, file):
            hunter = game.hunters[reason.number]
            assert reason.mode == hunter.mode
            if hunter.mode in ("asleep", "stranded"):
                assert "not running" in reason.brain
                assert reason.route is None
            elif "turned back" in reason.now:
                assert hunter.heading_for == hunter.decision.start
            elif (key := (reason, hunter.decision)) not in seen:
                seen.add(key)
                assert (f"Now {hunter.mode}" in reason.now) == (hunter.mode != hunter.decision.mode)
                check_target(hunter, reason, sights.get(hunter.number), ours)
                check_goal(shore, hunter.decision, reason.goal)
                check_way(shore, hunter, reason)
    assert seen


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
        (reason,) = LearnView().explanations(game)
        gull = game.hunters[0]
        if gull.mode != "stranded" and gull.direction == RIGHT and gull.moving:
            assert "turned back to (6, 1)" in reason.now
            assert reason.route is None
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
    view = watching(game)
    walk(game, RIGHT)
    heron = game.hunters[0]
    until(game, lambda: heron.target == (2, 1))
    assert "in_line(7): True" in said(view, game)
    until(game, lambda: heron.decision.start[1] == 3)
    assert "in_line(7): False\nlast_seen: (2, 1)" in said(view, game)


def hunted(file=None):
    game = staged("""
        ###########
        #P .     G#
        ###########
    """)
    view = watching(game, file)
    walk(game, RIGHT)
    return view, until(game, lambda: game.hunters[0].decision and game.hunters[0].mode == "hunting")


def test_source_is_said_to_run_only_while_it_does():
    game = staged("#########\n#P .   G#\n#########")
    view = watching(game)
    assert "not running while it is asleep" in said(view, game)
    assert "not running while it is resting" in said(view, wait(game, 4))
    assert "▸" not in said(view, game)
    assert "Its brain is running" in said(*hunted())


AT_THE_DOOR = """\
def far(sight):
    return not sight.within(reach=2)


def gull(sight):
    if far(sight) and sight.hunters[0].name == "gull":
        return sight.shore.burrow
    return sight.crab.tile
"""


def test_a_users_brain_is_explained_by_its_questions_and_its_own_line():
    file = loaded(AT_THE_DOOR)
    words = said(*hunted(file), file)
    assert "Target (1, 1): line 7 returned sight.shore.burrow." in words
    assert re.findall("▸.*", words) == ["▸ 7         return sight.shore.burrow"]
    assert "within(reach=2): False\nhunters[0].name: 'gull'\nshore.burrow: (1, 1)" in words


@pytest.mark.parametrize(
    ("text", "lit"),
    [
        ("def chase(s):\n  return s.lair\ngull = chase", "▸ 2   return s.lair"),
        ("gull = lambda s: s.lair", "▸ 1 gull = lambda s: s.lair"),
        ("def f(s):\n  return s.lair\ndef gull(s):\n  return f(s)", "▸ 4   return f(s)"),
        ("class G:\n  def __call__(self, s):\n    return 1, 1\ngull = G()", "▸ 3     return 1, 1"),
        ("def gull(s):\n  try:\n    1 / 0\n  except:\n    return 1, 1", "▸ 5     return 1, 1"),
    ],
)
def test_the_line_is_lit_however_a_brain_is_written(text, lit):
    file = loaded(text)
    assert re.findall("▸.*", said(*hunted(file), file))[0].startswith(lit)


def test_a_brain_in_a_process_of_its_own_is_explained_alike():
    here = loaded(AT_THE_DOOR)
    with closing(ChildLoader(Limits()).brains(Source("mine.py", AT_THE_DOOR), 0)) as there:
        assert said(*hunted(there), there) == said(*hunted(here), here)


def test_a_brain_cannot_tell_that_it_is_being_recorded():
    file = loaded("""
import copy
from tideglass import Game, Shore, Sight
shores = []
def gull(sight):
    shores.append(sight.shore)
    assert shores[0] is sight.shore and isinstance(sight.shore, Shore) and isinstance(sight, Sight)
    assert sight.hunters.index(sight.me) == 0 and sight.me != sight.crab
    assert {Shore.parse(str(sight.shore)): 1}[sight.shore] and Game(shore=sight.shore).finds
    assert copy.deepcopy(sight).lair == sight.lair
    return sight.lair
""")
    view, game = hunted(file)
    assert "line 11 returned" in said(view, wait(game, 1), file)


def test_of_thousands_of_questions_the_first_and_last_are_shown():
    file = loaded("def gull(s):\n  for n in range(5000):\n    s.within(n)\n  return s.lair")
    asked = "within(0): False\nwithin(1): False\n… 4,996 more\nwithin(4998): True"
    assert f"{asked}\nwithin(4999): True\nlair: (9, 1)" in said(*hunted(file), file)


def test_a_new_brain_is_not_credited_with_the_old_ones_choice():
    view, game = hunted()
    file = loaded("def gull(s):\n  return s.lair")
    game.set_brains(brains_for(view, file))
    assert "Target (2, 1): chosen before" in said(view, game, file)
    assert "not running until its next choice" in said(view, game, file)
    until(game, lambda: game.hunters[0].target == (9, 1))
    assert "in mine.py, is running" in said(view, game, file)


def test_a_steered_hunter_is_not_said_to_think():
    view, game = hunted()
    game.steer(0, RIGHT)
    assert "not running while a player steers" in said(view, wait(game, 1))


def prose(player):
    player.frame()
    return " ".join(text for _, text in player.output.status.prose)


def out_hunting(**options):
    shore = Shore.parse("###########\n#P .  G  S#\n# ####### #\n#    .    #\n###########")
    player = Player(page=True, shore=shore, **options).set_out()
    player.play.session.timeline.invincible = True
    player.wait(6)
    return player


def test_opening_learn_mode_explains_at_once_and_changes_no_game():
    plain, player = out_hunting(), out_hunting()
    player.play.toggle_learn()
    assert prose(player).count(" returned ") == 2
    plain.frame()
    for each in (plain, player):
        each.wait(2)
    assert player.game.digest() == plain.game.digest()
    assert not player.play.session.timeline.targets


def test_rewinding_shows_what_a_users_brain_asked_then_and_a_replay_only_its_target():
    source = Source("mine.py", "def gull(s):\n  return 6 + s.frame % 2, 1")
    player = out_hunting(brain=source, learn=True)
    player.hold("Backspace", 0.4)
    player.press("Space")
    frame = int(re.search(r"frame: (\d+)", prose(player))[1])
    assert 0 <= player.game.frame - frame < 25
    player.frame(Opened("replay", "a", write_replay(player.play.session.timeline.recording())))
    player.press("ArrowRight", "ArrowRight", "e")
    assert "as recorded, in a game with the brains of mine.py" in prose(player)
    assert "returned sight.random_neighbour()" in prose(player)
