"""My shores, the shore in play, and what Open takes for a shore."""

import pytest

from tideglass import Shore
from tideglass.app.host import Copy, Edit
from tideglass.app.input.events import Key, Opened
from tideglass.app.profile.store import Store
from tideglass.game.campaigns import COAST

from player import Player

COVE = "#######\n#P ,;~#\n#######\n"
SPIT = "########\n#P  . .#\n########\n"


def browsing(store=None, **options):
    player = Player(store or Store({"documents/cove.txt": COVE}), size=(800, 600), **options)
    player.touch("Workshop", "My shores")
    return player


def playing_cove(**options):
    player = browsing(**options)
    player.touch("cove", "Play")
    assert player.game.shore == Shore.parse(COVE)
    return player


def leave(player):
    player.press("p")
    player.touch("Back to my shores")


def test_a_new_shore_joins_at_its_first_stroke_and_is_in_play_after_a_restart():
    player = browsing(Store())
    player.touch("New shore", COAST[1].name)
    assert not player.shell.files.library.names()
    player.press("g", "ArrowDown", "g", "g", "g", "Space", "r")
    painted = player.game.shore
    assert painted != COAST[1].shore and len(player.shell.files.library.names()) == 1
    again = Player(player.store)
    again.touch("Play yours")
    assert again.game.shore == painted


def test_the_command_line_is_not_given_the_shore_that_was_in_play():
    assert Player(playing_cove().store, level=2).begin().game.shore == COAST[1].shore


def test_a_friends_link_is_played_and_leaves_the_shore_in_play_alone():
    player = playing_cove(page=True)
    name = player.shell.files.library.add("shore", "spit", SPIT)
    player.frame(Opened("shore", name, SPIT, from_link=True))
    assert player.game.shore == Shore.parse(SPIT)
    assert player.shell.files.shore == Player(player.store).shell.files.shore == Shore.parse(COVE)


def test_a_dropped_shore_joins_the_library():
    player = Player()
    player.frame(Opened("any", "/home/someone/spit.lay", SPIT))
    assert player.shell.files.shore_name == "spit.txt" and player.game.shore == Shore.parse(SPIT)


@pytest.mark.parametrize(
    "text",
    [
        "eggs\nmilk\n- tomatoes\n- soap\n2 pots\n",
        "name,score\nPat,12\nSam,31\n",
        "1,2,3\n4,1,2\n3,3,4\n",
        "Dear Pat,\n\nI waited\n...\nand waited.\n\nP.S.\n",
    ],
)
def test_open_refuses_other_text_and_leaves_the_shore_in_play(text):
    player = playing_cove()
    player.frame(Opened("any", "notes.txt", text))
    files = player.shell.files
    assert "something else" in files.faults[0] and files.library.names() == ["cove.txt"]
    assert files.shore == player.game.shore == Shore.parse(COVE)


def test_a_shore_is_renamed_by_keys_or_by_touch_and_stays_in_play():
    leave(player := playing_cove())
    player.touch("cove", "Rename")
    player.frame(Key("KeyM", True, "m", shift=True))
    player.press("y", "Space", "p", "x", "Backspace", "Enter")
    assert Player(player.store).shell.files.shore_name == "My p.txt" and not player.shell.muted
    player.touch("Rename", "B", "A", "Y", "Done")
    assert player.shell.files.library.names() == [player.shell.files.shore_name] == ["Bay.txt"]


def test_deleting_asks_first_and_takes_the_shore_out_of_play_in_every_window():
    leave(player := playing_cove())
    other = Player(player.store)
    player.touch("cove", "Make a copy")
    player.press("Escape", "ArrowLeft")
    player.touch("cove", "Delete", "No, go back")
    assert player.shell.files.library.names() == ["cove-2.txt", "cove.txt"]
    player.touch("Delete", "Delete it")
    other.wait(0.3)
    assert player.screen == "MyShores" and player.shell.files.library.names() == ["cove-2.txt"]
    assert not any(each.shell.files.shore for each in (player, other, Player(player.store)))


def test_the_window_follows_a_text_editor_and_keeps_the_last_sound_shore():
    player = browsing()
    player.touch("cove", "Edit as text", "Share", "Play")
    assert player.requests[0] == Edit("cove.txt") and isinstance(player.requests[1], Copy)
    assert player.requests[1].text == COVE and "Copied" not in player.output.status.notice
    for text in (SPIT, SPIT.replace("P ", "P?")):
        player.store.write("documents/cove.txt", text)
        player.wait(0.3)
        assert player.game.shore == Shore.parse(SPIT)
    assert player.output.status.faults[0].startswith("cove.txt:2:3:")
    assert Player(player.store).shell.files.shore == Shore.parse(SPIT)


def test_an_earlier_version_can_be_had_back():
    player = browsing()
    player.shell.files.library.replace("cove.txt", "oops")
    player.wait(0.3)
    assert "Unfinished" in player.text
    player.touch("cove", "Earlier versions", "Go back to this", "Play")
    assert player.game.shore == Shore.parse(COVE)


def test_every_shore_can_be_reached_on_a_small_screen():
    store = Store({f"documents/{number:02}.txt": COVE for number in range(30)})
    player, seen = Player(store, size=(360, 560)), set()
    player.touch("Workshop", "My shores")
    for _ in range(30):
        player.press("ArrowRight")
        seen |= {op.text for op in player.texts}
    assert {f"{number:02}" for number in range(30)} <= seen
