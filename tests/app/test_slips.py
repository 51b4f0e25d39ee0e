"""No slip of a finger or a key ends a game, unranks it or changes a setting too far."""

import pytest

from tideglass.app.host import Quit
from tideglass.app.input.events import Button, Close, Interrupt, Key, Opened, Pointer
from tideglass.app.screens.help import PAGES
from tideglass.scripts.source import Source

from player import Player
from support import FIXTURE

BRAIN = Opened("brain", "mine.py", "def gull(sight):\n    return sight.lair")
SHORE = Opened("any", "mine.txt", FIXTURE.read_text())


def paused():
    player = Player().set_out()
    player.press("Escape")
    assert player.screen == "PauseMenu"
    return player


def test_a_row_acts_on_release_and_a_swipe_across_the_panel_chooses_nothing():
    player = paused()
    start, end = player.place_of("Save and leave"), player.place_of("Restart")
    player.frame(Pointer("down", *start))
    assert player.screen == "PauseMenu"
    player.frame(Pointer("move", *end), Pointer("move", *start), Pointer("up", *start))
    player.frame(Pointer("down", *start), Pointer("up", *end))
    player.frame(Pointer("down", *start), Pointer("cancel", *start))
    assert player.screen == "PauseMenu"
    player.tap(*start)
    assert player.screen == "Title"


def test_the_second_of_a_double_tap_does_not_press_what_appears_beneath():
    player = Player()
    player.touch("More ways")
    drift = player.place_of("Drift")
    player.press("Escape")
    player.tap(*player.place_of("More ways"))
    player.wait(0.1)
    player.tap(*drift)
    assert player.screen == "Choices"


def test_a_finger_that_went_down_on_one_screen_does_nothing_on_the_next():
    player = paused()
    place = player.place_of("Save and leave")
    player.frame(Pointer("down", *place))
    player.press("Escape")
    player.frame(Pointer("up", *place))
    assert player.screen == "Play"


@pytest.mark.parametrize("slip", [Key("KeyE", True, "e"), Button("y", True), BRAIN, SHORE])
def test_whatever_would_end_or_unrank_a_game_asks_first(slip):
    player = Player().set_out()
    session = player.play.session
    player.frame(slip)
    assert player.screen == "Ask"
    player.press("Space")
    assert player.screen == "Play" and player.play.session is session and not session.aids
    player.frame(Interrupt(), Key("KeyP", True, "p"), slip)
    player.press("ArrowDown", "Space")
    assert player.screen == "Play" and (player.play.session is not session or session.aids)


def test_a_shore_that_is_opened_promises_to_keep_only_a_game_that_it_will_keep():
    ranked, practising = Player(), Player()
    practising.touch("More ways", "Practice", "Start")
    for player, words, kept in ((ranked, "will be saved", 2), (practising, "will end", 1)):
        player.set_out().frame(SHORE)
        assert words in player.text
        player.press("ArrowDown", "Space", "Space")
        player.set_out().press("Escape")
        assert len(player.shell.saved.unfinished()) == kept


@pytest.mark.parametrize(("cleared", "screen"), [(0, "Play"), (1, "Ask")])
def test_a_practice_game_is_replaced_unasked_only_while_it_is_on_its_first_shore(cleared, screen):
    player = Player()
    player.touch("More ways", "Practice", "Start")
    player.set_out().pilot(lambda: player.game.level > cleared).press("Escape")
    player.touch("Save and leave", "More ways", "Practice", "Start")
    assert player.screen == screen


@pytest.mark.parametrize("file", [SHORE, BRAIN])
def test_a_file_that_is_opened_asks_before_it_replaces_a_game_that_was_put_by(file):
    player = Player()
    player.touch("More ways", "Practice", "Start")
    player.set_out().pilot(lambda: player.game.level > 1).press("Escape")
    player.touch("Save and leave")
    before = player.shell.saved.unfinished()
    player.frame(file)
    assert player.screen == "Ask" and "take the place" in player.text
    player.press("Space")
    assert player.screen == "Title" and Player(player.store).shell.saved.unfinished() == before
    player.frame(file)
    player.press("ArrowDown", "Space")
    assert player.screen == "Play" and player.game.frame < 10


def test_a_shore_that_its_author_has_cleared_is_reloaded_without_a_question():
    player = Player()
    player.frame(small := Opened("shore", "mine.txt", "#####\n#P..#\n#####"))
    player.press("ArrowRight")
    player.pilot(lambda: player.game.level > 1).press("Escape")
    player.frame(small)
    assert player.screen == "Play" and player.game.level == 1


def test_a_game_that_goes_on_without_its_brain_file_says_so():
    player = Player(brain=Source(BRAIN.name, BRAIN.text)).set_out()
    player.frame(Close())
    later = Player(player.store)
    later.touch("Continue")
    assert later.screen == "Play" and "the usual hunters" in later.text


def test_a_new_game_asks_before_it_replaces_an_unfinished_one():
    player = paused()
    player.touch("Save and leave", "The coast")
    assert player.screen == "Ask" and "First Light" in player.text


@pytest.mark.parametrize("cause", [{"seconds": 5}, {}])
def test_a_stall_or_an_interruption_pauses_with_no_catching_up(cause):
    player = Player().set_out()
    player.frame(Key("ArrowDown", True))
    frame = player.game.frame
    player.frame(*([] if cause else [Interrupt()]), **cause)
    player.wait(1)
    assert (player.screen, player.game.frame) == ("PauseMenu", frame)
    assert player.output.idle and not player.output.sound.music
    player.press("p")
    player.wait(0.5)
    assert player.game.frame == frame
    player.wait(1)
    assert player.game.frame > frame and not player.game.crab.moving


def test_slow_frames_lose_no_tap_and_pause_no_game_while_tuck_is_at_home():
    player = Player()
    place = player.place_of("Play")
    player.frame(Pointer("down", *place))
    player.frame(Pointer("up", *place), seconds=0.8)
    player.frame(seconds=0.8)
    assert (player.screen, player.game.frame) == ("Play", 0)
    player.begin().frame(seconds=0.8)
    assert player.screen == "Play"


def test_pause_and_mute_work_while_another_finger_steers():
    player = Player().set_out()
    player.frame(Button("down", True, -1), Pointer("down", 50, 300, 1))
    player.push("mute", pad=-1)
    player.tap(player.size[0] - 20, 20)
    assert player.screen == "PauseMenu" and player.output.status.muted
    assert player.output.sound.music_volume == player.output.sound.effects_volume == 0


def test_dials_stop_at_their_ends_and_a_held_switch_flips_once():
    player = Player()
    player.touch("Settings")
    player.hold("ArrowRight", 2)
    assert player.shell.muted
    for key in ("ArrowLeft", "ArrowLeft", "ArrowRight"):
        player.press("ArrowDown")
        player.hold(key, 2)
    settings = player.shell.settings
    assert (settings.music, settings.volume, settings.speed) == (0, 0, 100)


def test_a_direction_held_at_game_over_does_not_spin_the_initials():
    player = Player().set_out().score()
    player.frame(Key("ArrowUp", True))
    player.lose()
    player.wait(2)
    assert player.screen == "Initials" and player.shell.screens[-1].letters == list("---")


def test_steering_keys_that_are_still_being_pressed_at_game_over_type_no_initials():
    player = Player().set_out().score()
    player.frame(player.key("w", True))
    player.lose().frame(player.key("w", True), player.key("d", True))
    player.wait(2)
    player.frame(player.key("w", False), player.key("d", False))
    player.press("a")
    assert player.shell.screens[-1].letters == list("---")
    player.wait(0.6)
    player.press("a", "d", "a")
    assert player.shell.screens[-1].letters == list("ADA")


def test_a_score_that_was_left_unsigned_can_be_signed_later_and_stays_so_as_its_game_goes_on():
    player = Player().score()
    player.press("Escape")
    player.touch("Save and leave", "Scores", "Coast", "1.", "Sign it")
    player.press("a", "d", "a", "Enter")
    assert "1. ADA" in player.text
    later = Player(player.store, entropy=2)
    later.touch("Continue")
    (row,) = later.score().shell.profile.table("coast")
    assert (row.initials, row.score) == ("ADA", later.game.score)


@pytest.mark.parametrize("device", ["touch", "pad"])
def test_initials_are_picked_from_a_grid(device):
    player = Player(size=(360, 640)).set_out().score().lose()
    if device == "touch":
        player.touch("9", "8", "7", "Erase", "Z", "Sign")
    else:
        player.push("left", "left", "a", "left", "a", *["left"] * 9, "a", "a")
    assert player.screen == "Results" and player.shell.profile.table("coast")[0].initials == "98Z"


def test_the_wheel_stops_at_the_ends_of_a_menu_or_the_help_and_changes_no_setting():
    player = Player(size=(360, 300), page=True)
    player.touch("Settings")
    before = player.shell.settings
    player.scroll("down", 99)
    assert "Export profile" in player.text and "Music" not in player.text
    player.scroll("up", 99)
    player.scroll("down")
    player.scroll("left")
    assert "Music" in player.output.status.focus and player.shell.settings == before
    player.press("F1")
    for way, notches, page in (("down", 1, 2), ("down", 99, len(PAGES)), ("up", 99, 1)):
        player.scroll(way, notches)
        assert f"{page} of {len(PAGES)}" in player.text


def test_a_swipe_turns_one_page_of_a_menu_or_the_help_and_stops_at_the_last():
    def swipe(across):
        x, y = 180 - across / 2, 150
        moves = [Pointer("move", x + across * step / 6, y) for step in range(1, 7)]
        player.frame(Pointer("down", x, y), *moves, Pointer("up", x + across, y))

    player = Player(size=(360, 380), page=True)
    player.touch("Settings")
    before = player.shell.settings
    for across, page, label in ((200, 1, "Music"), (-200, 2, "Keys"), (-200, 2, "Keys")):
        swipe(across)
        assert f"Page {page} of 2" in player.text and label in player.text
    assert player.shell.settings == before
    player.press("F1")
    swipe(-200)
    assert "2 of " in player.text
    player.scroll("down", 99)
    player.tap(1, 1)
    assert "side of the pad" in player.text


def test_the_wheel_does_not_steer():
    player = Player().begin()
    player.scroll(player.game.legal_moves[-1].name.lower())
    assert not player.game.crab.moving


def test_an_unsigned_game_does_not_take_the_last_signers_initials():
    player = Player().set_out().score().lose()
    player.press("a", "d", "a", "Enter", "Space")
    player.set_out().score().lose()
    assert "A D A" in player.text
    player.press("Escape")
    assert sorted(row.initials for row in player.shell.profile.table("coast")) == ["---", "ADA"]


def test_two_letters_do_not_borrow_a_third_from_the_last_signer():
    player = Player().set_out().score()
    player.shell.profile.change(initials="MUM")
    player.lose().press("j", "o", "Enter")
    assert player.shell.profile.table("coast")[0].initials == "JO-"


def test_freezing_at_the_end_of_a_practice_game_keeps_its_history():
    player = Player()
    player.touch("More ways", "Practice", "Start")
    player.set_out().lose()
    end = player.game.frame
    player.press("Space", "Space")
    player.hold("Backspace", 2)
    assert player.game.lives == 1 and 0 < player.game.frame < end


def test_prompts_name_the_device_in_use():
    for use, words in (
        (lambda player: player.press("Space"), "arrow key"),
        (lambda player: player.push("a"), "D-pad"),
        (lambda player: player.tap(100, 100), "Swipe"),
    ):
        player = Player()
        use(player)
        assert player.screen == "Play" and words in player.text


def test_help_that_was_opened_with_the_mouse_names_the_keys():
    player = Player()
    place = player.place_of("How to play")
    player.frame(*(Pointer(phase, *place, mouse=True) for phase in ("down", "up")))
    player.scroll("down", 99)
    assert "P Pause" in player.text


@pytest.mark.parametrize(("down", "names"), [("KeyS", "WASD"), ("Comma", "W, A, Comma, D")])
def test_versus_names_the_second_players_keys(down, names):
    player = Player()
    player.shell.profile.change(keys={**player.shell.settings.keys, "down": down})
    player.touch("More ways", "Versus")
    assert f"Player two has {names} or" in player.text


def test_a_finger_can_read_what_each_way_to_play_is_without_choosing_it():
    player = Player(size=(360, 480))
    player.touch("More ways")
    assert "For small children" in player.text and "Then swap." in player.text


def test_a_mistake_in_a_file_changes_nothing_and_its_message_can_be_closed():
    player = Player().set_out()
    session = player.play.session
    for name, text in (("empty.txt", ""), ("cat.png", "\ufffdPNG\r\n\x1a\n\0\0" + "\ufffd#" * 99)):
        player.frame(Opened("any", name, text))
        (fault,) = player.output.status.faults
        assert fault.startswith(name) and "Open takes a shore" in fault and "`" not in fault
        player.touch(name)
        assert not player.output.status.faults and player.play.session is session
    player.frame(Opened("any", "two.py", "#####\n#P?#.#\n#!####"))
    assert player.output.status.faults[0].startswith("two.py:")


def test_code_that_is_merely_opened_never_runs(tmp_path):
    text = f"import pathlib\npathlib.Path({str(tmp_path / 'ran')!r}).touch()"
    desktop, page = Player(), Player(page=True)
    for player in (desktop, page):
        player.frame(Opened("any", "shore.txt", text))
    assert "--brain" in desktop.output.status.faults[0]
    assert page.shell.files.library.text(page.requests[0].name) == text
    assert not (tmp_path / "ran").exists()


def test_closing_answers_with_quit_and_nothing_happens_afterwards():
    player = Player()
    player.frame(Close(), Key("Space", True))
    assert player.screen == "Title" and [type(each) for each in player.requests] == [Quit]
