"""Learn mode, the tour, the replay viewer, and files that are saved during play."""

import pytest

from wakka import Game
from wakka.app.art.cast import spot
from wakka.app.input.events import Opened
from wakka.app.learn.insight import forecast, think
from wakka.app.learn.lessons import LESSONS, STEPS
from wakka.app.learn.source import starter_file
from wakka.app.looks import LOOKS
from wakka.app.scene import position_of
from wakka.bots.autopilot import Autopilot
from wakka.replay.timeline import Assists
from wakka.rulesets import rules_named
from wakka.scripts.brain_file import BrainFile
from wakka.scripts.script import Script

from support import GAMES, RIGHT, ROOT, Player, idle, place_ghost, place_pacman, run

WIDE = (1200, 800)
COUNTING = (
    "n = 0\ndef {}(sight):\n    global n\n    n += 1\n    return n % 28, sight.random_tile()[1]"
)


def pilot(seed):
    return Autopilot(1, 10)


@pytest.mark.parametrize("rules", GAMES)
def test_looking_never_changes_the_game_even_with_a_brain_that_remembers(rules):
    name = next(iter(rules_named(rules).ghosts))
    brain = None if rules == "tutorial" else Script(COUNTING.format(name), "b.py")
    plain, watched = (
        Player(rules=rules, seed=2, bot=pilot, brain=brain, learn=learn, size=WIDE).begin()
        for learn in (False, True)
    )
    for _ in range(8):
        plain.press("x"), watched.press("g")
        plain.wait(2), watched.wait(2)
    assert plain.game.digest() == watched.game.digest()


def test_the_panel_gives_modes_timers_counters_reasons_and_source():
    player = Player(learn=True, size=WIDE).begin()
    player.wait(1.5)
    left = (420 + 258 - player.game.frame) / player.game.fps
    for words in (
        f"chase in {left:.1f} s",
        "Elroy in 217",
        "7 of 30 dots",
        "own corner",
        "red strips",
    ):
        assert words in player.text
    player.play.timeline.assists = Assists(invincible=True)
    player.press("f", "f", "g", "g", "t")
    assert "Held in chase" in player.text and "Blinky" not in player.text
    assert "Pinky, chase: Aims four tiles ahead" in player.text
    assert "return sight.ahead(4, up_also_left=True)" in player.text and " won." in player.text


def test_pause_single_step_and_slow_motion():
    player = Player(learn=True, size=WIDE).begin()
    player.press("Space")
    frame = player.game.frame
    player.wait(1)
    player.press("n", "n", "v")
    assert player.game.frame == frame + 2
    player.press("Space")
    player.wait(1)
    assert 15 <= player.game.frame - frame - 2 <= 16


def test_the_construction_is_what_the_brain_really_did():
    game = idle()
    game.assist(True, "chase")
    place_pacman(game, (10, 20), RIGHT)
    for number in range(4):
        place_ghost(game, number, (6, 23), RIGHT)
    _, pinky, inky, clyde = (think(game, ghost) for ghost in game.state.ghosts)
    assert pinky.sketch == [("line", (10, 20), (14, 20))]
    assert inky.sketch[1:] == [("line", (6, 23), (12, 20)), ("line", (12, 20), (18, 17))]
    assert (clyde.sketch, clyde.target) == ([("ring", (10, 20), (8, 0))], (0, 31))
    dos = idle("dos")
    place_ghost(dos, 3, (13, 6), RIGHT)
    assert think(dos, dos.state.ghosts[3]).sketch == [("square", (30, 24), (12, 0))]


@pytest.mark.parametrize("rules", GAMES)
def test_the_path_ahead_comes_true(rules):
    game = run(idle(rules), 700)
    path = forecast(game)[0]
    assert len(path) > 2
    for frame, point in path:
        assert position_of(run(game, frame - game.frame).state.ghosts[0]) == point


def test_the_winning_exit_is_the_nearest():
    game, junctions = idle(), []
    for _ in range(900):
        junctions += filter(None, [think(run(game, 1), game.state.ghosts[1]).junction])
    assert len({junction.tile for junction in junctions}) > 5
    assert all(each.choice == min(each.exits, key=each.exits.get) for each in junctions)


@pytest.mark.parametrize("size", [WIDE, (640, 1136), (1334, 750)])
def test_every_scene_of_the_tour_fits_with_its_pseudocode_and_source(size):
    player = Player(size=size)
    player.press("ArrowDown")
    player.touch("GHOST TOUR")
    for lesson in LESSONS:
        player.wait(1.5)
        assert all(
            part in player.text for part in (lesson.title, lesson.text, STEPS[-1], "return ")
        )
        modes = {ghost.mode for ghost in player.shell.screens[-1].timeline.game.ghosts}
        assert ("frightened" in modes) == lesson.pellets
        player.press("n")
        assert "Now: " in player.text
        player.touch("Next →")
    assert player.screen == "MainMenu"


@pytest.mark.parametrize("rules", GAMES[:3])
def test_the_editors_starting_text_is_the_built_in_ghosts(rules):
    brains = BrainFile(Script(starter_file(rules_named(rules)), "b.py"), rules_named(rules)).brains
    own, typed = (run(idle(rules, brains=each), 4000) for each in (None, brains))
    assert len(brains) == 4 and own.digest() == typed.digest()


def test_saving_a_brain_reloads_it_and_a_mistake_pauses_without_loss():
    player = Player(brain=Script("def blinky(sight): return 1, 1", "b.py")).begin()
    player.frame(Opened("brain", "b.py", "def blinky(sight):\n    return oops"))
    assert player.screen == "PauseMenu" and "b.py:2: NameError" in player.text
    player.frame(Opened("brain", "b.py", "def blinky(s):\n    return s.frame < 600 and (1, 1)"))
    player.wait_for(lambda: player.screen == "PauseMenu")
    assert "b.py:1: blinky returned False" in player.text
    frame = player.game.frame
    player.frame(Opened("brain", "b.py", "def blinky(sight)"))
    assert "b.py:1: SyntaxError" in player.text and player.game.frame == frame > 600
    player.frame(Opened("brain", "b.py", "def blinky(sight): return 3, 4"))
    player.wait_for(lambda: player.game.ghosts[0].target == (3, 4), seconds=3)
    assert "Error" not in player.text and player.game.score == 70


def test_a_message_can_be_left_behind_and_a_brain_switched_off():
    player = Player(brain=Script("def blinky(sight): return 1, 1", "b.py"))
    player.frame(Opened("maze", "m.txt", "#P?..#"))
    assert "unknown character" in player.text
    player.press("ArrowLeft", "Space")
    assert player.game.rules.name == "tutorial" and "unknown" not in player.text
    player.press("Escape", "ArrowRight")
    for aid in ("", "OWN GHOSTS"):
        player.press("ArrowDown")
        player.touch("GHOSTS")
        player.touch("PLAY")
        assert player.play.session.aid == aid
        player.press("Escape")


def test_a_restart_keeps_the_lesson_as_it_was_set_up_and_a_frozen_game_shows_its_pellets():
    player = Player(learn=True, size=WIDE)
    player.press("f", "f", "g", "r")
    player.begin().press("Space")
    assert "Held in chase" in player.text and "Pinky" not in player.text
    for _ in range(20):
        player.press("n")
        assert [op[0] for op in player.front].count(spot(*LOOKS["arcade"].pellet)) == 4


def test_a_brains_absurd_measuring_is_not_drawn():
    brain = Script("def blinky(s): s.doubled((10**400, 0), (0, 0)); return 1, 1", "b.py")
    player = Player(learn=True, brain=brain)
    player.press("f", "f")
    player.begin().wait(1)
    assert "Blinky, chase" in player.text


def test_saving_a_maze_reloads_it_and_a_mistake_is_marked_on_the_last_good_one():
    player = Player().begin()
    player.frame(Opened("maze", "m.txt", "#######\n#P....#\n#######"))
    assert player.game.dots_left == 4 and "STEER TO BEGIN" in player.text
    before = player.picture()
    player.frame(Opened("maze", "m.txt", "#######\n#P..?.#\n#######"))
    assert player.game.dots_left == 4 and "m.txt:2:5: unknown character" in player.text
    (ring,) = [op for op in player.front if type(op).__name__ == "Line" and len(op.points) > 30]
    middle = sum(x for x, _ in ring.points) / len(ring.points)
    assert abs(middle - (before.width / 2 + 32)) < 3


def test_the_replay_viewer_pauses_speeds_up_seeks_and_explains():
    player = Player(size=WIDE)
    player.frame(Opened("replay", "a", (ROOT / "tests/data/arcade.wakka").read_text()))
    timeline = player.shell.screens[-1].timeline
    player.press("Space", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft")
    assert 606 <= timeline.game.frame <= 608
    player.press("ArrowUp", "ArrowUp", "Space")
    player.wait(1)
    assert 840 < timeline.game.frame < 860
    player.press("e")
    assert f"Blinky, {timeline.game.ghosts[0].mode}: " in player.text
    player.press("Escape")
    player.frame(Opened("replay", "b", "{"))
    player.frame()
    assert player.screen == "Title" and "b: line 1: not a wakka replay" in player.text


def test_a_game_can_be_told_which_mode_to_hold():
    game = Game()
    game.assist(mode="chase")
    assert run(game, 300).ghosts[0].mode == "chase"
