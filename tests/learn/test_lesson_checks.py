"""Each step's check, on a shelf of answers: right in several styles, and wrong in usual ways."""

from itertools import product

import pytest

from tideglass.app.learn.lesson import STEPS
from tideglass.app.learn.source import starter_file

HUNT = """
    if s.is_wet(s.crab.tile):
        return s.shore.burrow
    return s.crab.tile if s.within(4) else s.ahead(3)
"""
BY_HAND = """
    (x, y), (u, v) = s.me.tile, s.crab.tile
    dx, dy = s.crab.direction.offset
    ahead, gap = [u + 3 * dx, v + 3 * dy], abs(x - u) + abs(y - v)
"""


def gull(body, above=""):
    return f"{above}\ndef gull(s):\n    'Mine.'\n    {body.strip()}\n"


def changed(number, right, slip):
    assert right in STEPS[number - 1].answer
    return STEPS[number - 1].answer.replace(right, slip)


def starter_with(test, above="    if sight.is_wet"):
    """The last step's starter, with a new description and one more test."""
    text = STEPS[5].starter.replace("Never forgives", "Watches")
    return text.replace(above, f"    if {test}:\n        return sight.nearest_find()\n{above}")


RIGHT = [
    *((number, step.answer) for number, step in enumerate(STEPS, 1)),
    (1, "gull = lambda sight: sight.crab.tile"),
    (1, gull("x, y = s.crab.tile\n    print(x)\n    return [x, y]")),
    (1, gull("return s.ahead(0)")),
    (2, gull(f"{BY_HAND}    return ahead")),
    (2, gull("return moved(s.crab.tile, s.crab.direction, 3)", "from tideglass import moved")),
    (2, gull("return move(s, 3)", "def move(sight, steps): return sight.ahead(steps)")),
    (3, gull(f"{BY_HAND}    return ahead if gap > 4 else (u, v)")),
    (3, gull("return s.ahead(0 if s.within(4) else 3)")),
    (3, gull("if not s.within(4):\n        return s.ahead(3)\n    return s.crab.tile")),
    (4, gull(HUNT)),
    (
        4,
        gull(f"{BY_HAND}    return [[ahead, (u, v)][gap < 5], s.shore.burrow][s.is_wet((u, v))]"),
    ),
    (5, gull(f"seen.add(s.crab.load)\n    if max(seen) < 3: return s.lair{HUNT}", "seen = set()")),
    (
        5,
        gull(f"gull.on |= s.crab.load > 2\n    if not gull.on: return s.me.lair{HUNT}")
        + "gull.on = 0",
    ),
    (
        5,
        changed(
            5, "if sight.crab.load >= 3:\n        angry = True", "angry |= sight.crab.load > 2"
        ),
    ),
    (6, gull("return s.nearest_find()")),
    (6, gull("return s.way_home(5)")),
    (6, gull("return s.random_tile()")),
    (6, gull("return s.prints[0] if s.prints else s.lair")),
    *(
        (6, gull(f"return s.shore.burrow if s.tide == '{tide}' else s.{usual}"))
        for tide, usual in (("rising", "lair"), ("rising", "crab.tile"), ("falling", "ahead(3)"))
    ),
    *(
        (6, starter_with(f"sight.tide == '{tide}'", above))
        for tide, above in product(("low", "rising", "high", "falling"), ["    return sight.ahead"])
    ),
    (6, starter_with("sight.tide == 'rising' and not angry", "    if not angry")),
    (6, starter_with("sight.crab.load >= 6")),
    (6, starter_with("sight.finds_left <= 2")),
    (6, starter_with("sight.in_line(7)")),
]

CALM = "    if not angry:\n        return sight.lair\n"
WET = "    if sight.is_wet(sight.crab.tile):\n        return sight.shore.burrow\n"
NEAR = "    if sight.within(4):\n        return sight.crab.tile\n"
WAKE = "    if sight.crab.load >= 3:\n        angry = True\n"
WRONG = [
    *((number, step.starter, "Not yet.") for number, step in enumerate(STEPS, 1)),
    (1, changed(1, "sight.crab.tile", "sight.crab"), "hunters.py:3: gull returned <Tuck"),
    (1, changed(1, "return ", ""), "gull returned None"),
    (1, changed(1, "def gull", "def eel"), "needs a function called gull"),
    (1, changed(1, "crab.tile", "crab.tile[::-1]"), "should return"),
    (1, changed(1, "crab.tile", "crab.heading_for"), "should return"),
    (1, changed(1, "crab.tile", "me.tile"), "should return"),
    (2, changed(2, "ahead(3)", "ahead(2)"), "three tiles that way"),
    (2, changed(2, "ahead(3)", "ahead(-3)"), "three tiles that way"),
    (2, changed(2, "ahead(3)", "ahed(3)"), "hunters.py:3: AttributeError"),
    (2, changed(2, "ahead(3)", "ahead"), "hunters.py:3: gull returned the function ahead"),
    (2, gull("x, y = s.crab.tile\n    return x + 3, y"), "three tiles that way"),
    (3, changed(3, "within(4)", "within(3)"), "He was 4 away"),
    (3, changed(3, "within(4)", "within(5)"), "He was 5 away"),
    (3, changed(3, "within(4)", "within"), "Pounce"),
    (3, changed(3, "within(4)", "in_line(4)"), "Pounce"),
    (3, changed(3, "if sight", "if not sight"), "Pounce"),
    (3, changed(3, "if sight.within(4):", "while True: pass\n    if 1:"), "hunters.py:3:"),
    (4, changed(4, WET + NEAR, NEAR + WET), "on a wet tile"),
    (4, changed(4, "is_wet(sight.crab.tile)", "is_wet(sight.me.tile)"), "on a wet tile"),
    (4, changed(4, "is_wet(sight.crab.tile)", "tide == 'high'"), "Test `sight.is_wet"),
    (4, changed(4, "is_wet(sight.crab.tile)", "shore.ground(sight.crab.tile) == 'channel'"), "wet"),
    (4, changed(4, "is_wet(sight.crab.tile)", "shore.ground(sight.crab.tile) != 'sand'"), "dry"),
    (4, changed(4, "shore.burrow", "lair"), "the burrow"),
    (5, changed(5, ">= 3", "> 3"), "He was carrying 3"),
    (5, changed(5, ">= 3", ">= 2"), "He was carrying 2"),
    (5, changed(5, "global angry", "angry = False"), "even after he has banked"),
    (5, changed(5, WAKE, "    angry = sight.crab.load >= 3\n"), "even after he has banked"),
    (5, changed(5, "global angry", "pass"), "UnboundLocalError"),
    (5, changed(5, CALM + WET, WET + CALM), "should return (14, 2), its lair"),
    (5, changed(5, "if not angry", "if not angry and not sight.within(4)"), "its lair"),
    (5, changed(5, "if not angry", "if not angry and sight.tide != 'high'"), "its lair"),
    (5, changed(5, "crab.load >= 3", "finds_left <= len(sight.shore.glass) - 2"), "its lair"),
    (5, changed(5, WET, ""), "the burrow"),
    (5, changed(5, NEAR, ""), "his tile"),
    (6, STEPS[0].starter, "always returns (14, 2), its lair"),
    (6, gull("return 1, 1"), "always returns (1, 1)"),
    (6, gull("return s.shore.burrow"), "always returns"),
    (6, gull(HUNT), "just as the gull of step 4"),
    (6, gull("return s.crab.tile"), "just as the gull of step 1"),
    (6, starter_with("sight.tide == 'ebb'"), "just as the starter code"),
    (6, starter_file(), "usual gull"),
    (6, changed(6, "Steps in his prints, then pounces.", "Stays at home."), "docstring"),
    (6, "def gull(s): return s.way_home(5)", "docstring"),
]


@pytest.mark.parametrize(("number", "text"), RIGHT, ids=range(len(RIGHT)))
def test_a_right_answer_passes(number, text):
    passed, message = STEPS[number - 1].check(text)
    assert passed, message


@pytest.mark.parametrize(("number", "text", "said"), WRONG, ids=range(len(WRONG)))
def test_a_wrong_answer_is_told_what_is_not_right_yet(number, text, said):
    passed, message = STEPS[number - 1].check(text)
    assert not passed
    assert said in message
