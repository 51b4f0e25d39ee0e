"""Playing through the app: time, input, pausing, and how each game begins and ends."""

import pytest

from wakka import Maze
from wakka.app.input.events import Axis, Button, Interrupt, Key, Pointer
from wakka.bots.autopilot import Autopilot
from wakka.replay.timeline import Assists

from support import DOWN, GAMES, LEFT, RIGHT, UP, Player, clear_food, eat, place_ghost, place_pacman


def hold(player, code, down=True):
    player.frame(Key(code, down))


def catch(player):
    for number in range(4):
        place_ghost(player.game, number, player.game.pacman.tile, LEFT)


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("hertz", [30, 60, 75, 90, 120, 144])
def test_speed_does_not_depend_on_the_display(rules, hertz):
    player = Player(
        rules=rules, seed=1, maze=Maze.parse("#######\n#.  P #\n### ###\n###.###\n#######")
    )
    player.begin()
    start = player.game.frame
    for _ in range(20 * hertz):
        player.frame(seconds=1 / hertz)
    assert abs(player.game.frame - start - 20 * player.game.fps) <= 1


def test_a_key_press_shows_in_the_very_next_frame():
    player = Player().begin()
    player.wait(0.05)
    player.press("ArrowRight")
    assert player.game.pacman.direction == RIGHT


@pytest.mark.parametrize("tiles", [1, 2, 4])
@pytest.mark.parametrize(("remember", "end"), [(True, (6, 1)), (False, (1, 5))])
def test_a_tap_before_a_junction_is_remembered_unless_the_stick_must_be_held(tiles, remember, end):
    player = Player().begin()
    player.shell.profile.change(remember_turns=remember)
    player.play.timeline.assists = Assists(invincible=True)
    place_pacman(player.game, (6 + tiles, 5), LEFT, nudge=(4, 0))
    player.press("ArrowUp")
    assert player.play.stick.waiting(player.game) == UP
    player.wait(2)
    assert player.game.pacman.tile == end


def test_with_a_held_stick_even_the_tribute_forgets_a_tap():
    player = Player(rules="tribute").begin()
    player.shell.profile.change(remember_turns=False)
    place_pacman(player.game, (11, 5), LEFT)
    player.press("ArrowUp")
    player.wait(1.5)
    assert player.game.pacman.tile == (1, 5)


def test_a_new_press_a_pause_and_a_death_each_clear_the_waiting_turn():
    player = Player().begin()
    for interruption in (
        lambda: player.press("ArrowLeft"),
        lambda: player.press("p", "p"),
        lambda: catch(player),
    ):
        player.begin()
        place_pacman(player.game, (24, 29), LEFT)
        player.press("ArrowUp")
        assert player.play.stick.waiting(player.game) == UP
        interruption()
        player.wait(0.1)
        assert player.play.stick.waiting(player.game) is None


def test_the_newer_key_wins_and_the_older_takes_over_when_it_is_let_go():
    player = Player().begin()
    for code, down, way in (
        ("ArrowLeft", 1, LEFT),
        ("ArrowRight", 1, RIGHT),
        ("ArrowRight", 0, LEFT),
    ):
        hold(player, code, bool(down))
        player.wait(0.15)
        assert player.game.pacman.direction == way


def test_unbound_keys_and_a_side_wall_change_nothing():
    calm, busy = (Player(seed=1).begin() for _ in range(2))
    for code in (
        "ShiftLeft",
        "CapsLock",
        "x",
        "Tab",
        "F7",
        "Space",
        "n",
        "v",
        "f",
        "Backspace",
        "ArrowDown",
    ):
        busy.press(code)
        calm.frame()
    assert busy.game.digest() == calm.game.digest()


def test_two_keys_within_one_tutorial_step_leave_the_later():
    player = Player(rules="tutorial")
    player.press("ArrowLeft", "ArrowRight")
    player.wait(0.1)
    assert player.game.pacman.tile == (14, 17)


@pytest.mark.parametrize("rules", GAMES)
def test_arrows_wasd_azerty_pad_stick_and_swipes_all_steer_alike(rules):
    def swipe(dx):
        return Pointer("down", 200, 200), Pointer("move", 200 + dx, 205)

    ways = [
        (Key("ArrowRight", True),),
        (Key("KeyD", True, "D"),),
        (Key("KeyD", True, "в"),),
        (Button("right", True),),
        (Axis(0.2, -0.1), Axis(0.9, 0.5)),
        swipe(40),
        (),
    ]
    digests = []
    for events in ways:
        player = Player(rules=rules, seed=1).begin()
        player.frame(*events)
        player.wait(0.5)
        digests.append(player.game.digest())
    assert len(set(digests[:-1])) == 1 and digests[-1] != digests[0]


def test_on_azerty_steering_goes_by_position_and_commands_by_letter():
    player = Player().begin()
    player.frame(Key("KeyW", True, "z"), Key("Semicolon", True, "m"))
    player.wait(0.3)
    assert player.game.pacman.direction == UP and player.output.volume == 0


def test_stick_drift_does_nothing_and_a_drag_chains_turns():
    player = Player().begin()
    player.frame(Axis(0.3, -0.3))
    player.wait(0.3)
    assert player.game.pacman.direction == LEFT
    player.frame(Pointer("down", 9, 9), Pointer("move", 60, 9))
    player.wait(0.1)
    assert player.game.pacman.direction == RIGHT
    player.frame(Pointer("move", 60, -50))
    player.wait(0.6)
    assert player.game.pacman.tile[1] < 23


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("how", ["key", "focus", "stall"])
def test_a_pause_stops_every_timer_and_sound_and_counts_down_to_resume(rules, how):
    player = Player(rules=rules).begin()
    eat(player.game, player.game.pellets[0])
    before = player.game.digest()
    events = {
        "key": [Key("KeyP", True, "p"), Key("KeyP", False)],
        "focus": [Interrupt()],
        "stall": [],
    }
    assert player.frame(*events[how], seconds=5 if how == "stall" else 0).hush
    player.wait(3)
    assert (player.screen, player.output.loop, player.output.drawing) == ("PauseMenu", None, None)
    player.press("p")
    player.wait(0.9)
    assert player.screen == "Countdown" and player.game.digest() == before
    player.wait(0.4)
    assert player.screen == "Play" and player.game.digest() != before


@pytest.mark.parametrize("rules", GAMES)
def test_restart_keeps_the_high_score_and_mute(rules):
    player = Player(rules=rules).begin()
    eat(player.game, player.game.dots[0])
    player.press("m")
    score = player.game.score
    player.press("r")
    assert player.game.frame <= 2 and player.play.session.high_score == score > 0
    assert player.output.volume == 0
    player.press("m")
    assert player.output.volume > 0


def test_a_whole_arcade_game_goes_round_to_the_title_again():
    player = Player()
    player.press("Space")
    assert "READY!" in player.text and "1UP" in player.text and "HIGH SCORE" in player.text
    player.wait_for(lambda: "GAME OVER" in player.text)
    player.wait_for(lambda: player.screen == "Initials")
    player.press("a", "d", "x", "Backspace", "a", "Enter")
    assert player.screen == "Title" and player.shell.profile.table("arcade")[0].initials == "ADA"
    assert {"start", "munch0", "munch1", "death"} <= set(player.heard)


def test_the_attract_loop_shows_each_page_and_space_starts_from_any():
    for words in ("unofficial", "BLINKY the chaser", "TOP TEN", "DEMO"):
        player = Player()
        player.wait_for(lambda player=player, words=words: words in player.text)
        player.press("Space")
        assert player.screen == "Play"


def test_each_game_is_chosen_on_the_title_and_escape_comes_back():
    player, blurbs = Player(), set()
    for rules in GAMES:
        blurbs.add(player.text.partition(rules.upper())[2])
        assert player.begin().game.rules.name == rules
        player.press("Escape")
        assert player.screen == "Title" and not player.shell.quitting
        player.press("ArrowRight")
    assert len(blurbs) == 4


def test_the_dos_menu_starts_by_itself_once_and_escape_ends_the_program():
    player = Player(rules="dos")
    player.wait(10.6)
    assert player.screen == "RollCall" and "GRAY" in player.text
    player.wait(0.3)
    assert "SCORE" in player.text and "LIVES 3 LEVEL 0" in player.text
    player.wait_for(lambda: player.screen == "Initials")
    player.press("Enter")
    player.wait(30)
    assert player.screen == "RollCall"
    for each in (player, Player(rules="dos").begin()):
        each.press("Escape")
        assert each.shell.quitting


def test_the_tributes_final_score_stays_up_until_r():
    player = Player(rules="tribute")
    player.wait_for(lambda: player.game.phase == "over")
    player.wait(30)
    assert "GAME OVER" in player.text and f"Score {player.game.score}" in player.text
    player.press("r")
    assert (player.game.phase, player.game.lives, player.game.score) == ("ready", 3, 0)


@pytest.mark.parametrize(
    ("wins", "caught", "lines"),
    [(1, 0, ["You Win!"]), (0, 1, ["Game Over!"]), (1, 1, ["Game Over!", "You Win!"])],
)
def test_the_tutorial_prints_its_result_and_closes_two_seconds_later(wins, caught, lines):
    player = Player(rules="tutorial", seed=2)
    if wins:
        clear_food(player.game, keep=[(1, 1)])
    place_pacman(player.game, (1, 1), UP)
    if caught:
        catch(player)
    player.wait(1.9)
    assert player.said == lines and lines[-1] in player.text and not player.shell.quitting
    player.wait(0.3)
    assert player.shell.quitting


def test_intermissions_follow_the_right_levels_and_can_be_skipped():
    acts = {}
    player = Player().begin()
    for level in range(1, 19):
        clear_food(player.game, keep=[(12, 23)])
        player.wait_for(lambda level=level: player.game.level > level)
        if player.screen == "Intermission":
            acts[level] = player.heard[-1]
            frame = player.game.frame
            player.wait(2 if level > 9 else 7)
            assert player.game.frame == frame
            player.press("Space")
        player.begin()
    assert acts == {2: "act0", 5: "act1", 9: "act2", 13: "act2", 17: "act2"}


def test_two_players_take_turns_on_boards_of_their_own():
    player = Player()
    player.press("ArrowDown")
    player.touch("TWO PLAYERS")
    session, turns = player.play.session, []
    assert "PLAYER ONE" in player.text and "2UP" in player.text
    eat(player.begin().game, (1, 1))
    while player.screen == "Play":
        if turns[-1:] != [session.player]:
            turns.append(session.player)
        player.frame()
    assert turns == [0, 1] * 3
    assert [seat.timeline.game.has_food((1, 1)) for seat in session.seats] == [False, True]
    player.press("a", "Enter", "b", "Enter")
    assert sorted(row.initials[0] for row in player.shell.profile.table("arcade")) == ["A", "B"]


def test_the_second_player_gets_a_turn_even_if_the_first_touches_rewind():
    player = Player(maze=Maze.parse("####\n#PG#\n#.##\n####"))
    player.press("ArrowLeft", "ArrowDown")
    player.touch("TWO PLAYERS")
    player.press("e")
    player.wait_for(lambda: player.game.phase == "over")
    for down in (True, False):
        player.frame(Key("Backspace", down), seconds=0)
    player.wait(0.1)
    assert player.play.session.player == 1


def test_escape_at_game_over_does_not_skip_the_initials():
    player = Player().begin()
    player.wait_for(lambda: player.game.phase == "over")
    player.press("Escape")
    assert player.screen == "Initials"


def test_a_gamepad_alone_can_start_pause_sign_and_quit():
    player = Player()
    player.push("a", "start")
    assert player.screen == "PauseMenu"
    player.push("a")
    player.wait_for(lambda: player.screen == "Initials")
    player.push("up", "a", "up", "up", "a", "down", "a", "a")
    assert player.shell.profile.table("arcade")[0].initials == "AB9"
    player.push("down", "up", "a")
    assert player.shell.quitting


def test_keys_can_be_rebound_for_good_and_a_clash_is_explained():
    player = Player()
    player.press("ArrowDown")
    player.touch("SETTINGS")
    player.touch("KEYS")
    for key in "ijkl":
        player.press("Enter", key, "ArrowDown")
    player.press("Enter", "k")
    assert "K is already the key for down" in player.text
    player.press("Enter", "Space")
    assert "kept for the menus" in player.text
    again = Player(player.store).begin()
    for key, way in (("d", LEFT), ("l", RIGHT)):
        again.press(key)
        again.wait(0.1)
        assert again.game.pacman.direction == way
    again.press("p")
    assert again.screen == "PauseMenu"


def test_half_speed_is_half_as_fast_and_says_so():
    player = Player()
    player.shell.profile.change(speed=50)
    start = player.begin().game.frame
    player.wait(2)
    assert abs(player.game.frame - start - player.game.fps) <= 1 and "SLOWED" in player.text


def test_no_display_or_sound_setting_changes_the_game():
    digests = set()
    for settings in ({}, {"reduce_flashing": True, "ghost_badges": True, "volume": 0}):
        player = Player(
            seed=3, bot=lambda seed: Autopilot(1, 10), size=(300 + len(settings) * 99, 500)
        )
        player.shell.profile.change(**settings)
        player.wait(25)
        digests.add(player.game.digest())
    assert len(digests) == 1


def test_practice_rewinds_through_a_death_and_plays_on():
    player = Player()
    player.press("ArrowDown")
    player.touch("PRACTICE")
    player.press("ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp", "Enter")
    player.wait_for(lambda: player.game.lives == 2)
    hold(player, "Backspace")
    player.wait(3)
    hold(player, "Backspace", False)
    assert (player.game.level, player.game.lives, player.game.phase) == (3, 3, "playing")
    player.press("ArrowDown")
    player.wait(0.3)
    assert player.game.pacman.direction == DOWN
    assert len(player.play.timeline.inputs) == player.game.frame
