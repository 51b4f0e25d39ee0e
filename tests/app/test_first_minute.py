"""What a newcomer is told on the first shore, and after a catch.

For a longer count: python tests/app/test_first_minute.py GAMES, with tests/ on PYTHONPATH.
"""

import sys
from collections import Counter

import pytest

from tideglass import Shore
from tideglass.app.coaching.first_lessons import PARTS
from tideglass.art.colours import PAPER
from tideglass.bots.late import LatePlayer
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Box
from tideglass.scene.game_picture import draw_game

from player import Player, having_reached, towards

SIZES = (360, 560), (640, 360), (1366, 768)


def words_hide_tuck(player):
    """Words stand on a slip of paper."""
    layout = draw_game(Canvas(*player.size), player.game)
    (x, y), reach = layout.point(*player.game.crab.position), layout.tile_size / 2
    slips = [op.rect for op in player.drawing.front if isinstance(op, Box) and op.colour == PAPER]
    return any(
        -reach < x - left < width + reach and -reach < y - top < height + reach
        for left, top, width, height in slips
    )


def first_game(seed):
    """Play the first shore late and, on even seeds, heedless, and count what happens."""
    player, counts = Player(seed=seed, size=SIZES[seed % 3], mute=True).begin(), Counter()
    newcomer, read = LatePlayer(seed, dodges=seed % 2 == 1), ""
    player.play.players.crab = lambda game, *_: newcomer(game)
    while player.screen == "Play":
        catches = player.game.shore_catches
        player.frame(seconds=0.1)
        if player.screen != "Play" or player.game.phase == "cleared":
            break
        counts["frames"] += 1
        counts["games with a high tide"] |= player.game.tide == "high"
        counts["frames that hide Tuck"] += words_hide_tuck(player)
        if player.game.shore_catches > catches:
            counts["catches"] += 1
            counts["catches explained"] += "caught you" in player.text
            counts["catches after its lesson"] += any(
                f"The {name} caught" in player.text and f"the {name} cannot follow" in read
                for name in ("gull", "eel")
            )
        if player.play.coach.is_holding:
            counts.update(part.heading for part in PARTS if part.heading in player.text)
            read += player.text
            player.wait(0.8)
            player.press("Space")
    return counts


@pytest.mark.parametrize("seed", range(2))
def test_a_newcomer_is_taught_each_part_once_and_before_it_catches_him(seed):
    counts = first_game(seed)
    assert [counts[part.heading] for part in PARTS] == [1, 1, counts["games with a high tide"]]
    assert counts["catches"] == counts["catches explained"] == counts["catches after its lesson"]
    assert counts["frames"] and not counts["frames that hide Tuck"]


def at_first_lesson(player):
    player.set_out().wait_for(lambda: player.play.coach.is_holding, seconds=10)
    return player


def test_a_lesson_waits_for_the_player_outlasts_a_hasty_press_and_is_not_repeated():
    player = at_first_lesson(Player(seed=1, mute=True))
    frame = player.game.frame
    player.press("ArrowUp")
    player.wait(5)
    assert player.game.frame == frame and "Birds keep to dry ground" in player.text
    player.press("ArrowUp")
    assert player.game.frame > frame and player.play.session.is_ranked
    player.play.play_instead(player.play.session.plan)
    assert "Swimmers keep to water" in at_first_lesson(player).text


def test_the_tune_plays_on_while_a_lesson_waits():
    player = Player(seed=1).set_out()
    player.wait_for(lambda: player.play.coach.is_holding, seconds=10)
    sounds = [player.frame().sound for _ in range(60)]
    assert player.play.coach.is_holding and any(sound.music for sound in sounds[30:])
    assert not any(sound.stop_music for sound in sounds)


def test_whoever_has_cleared_the_first_shore_is_not_stopped():
    player = Player(having_reached(2).store, level=1, mute=True).set_out()
    frame = player.game.frame
    player.wait(8)
    assert player.game.frame >= frame + 8 * 60 - 1


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("#P.. G .#", "The gull caught you It can, even in its sleep. Your 2 finds went back"),
        (f"#P.{' ' * 25}G .#", "You were on dry ground. Water stops the gull. Your find went"),
        (f"#P{'~' * 25}E .#", "The eel caught you You were in the water. Dry ground stops"),
    ],
)
def test_a_catch_says_who_why_and_what_was_lost_until_tuck_sets_out_again(row, words):
    shore = Shore.of_rows(["#" * len(row), row, "#" * len(row)])
    player = Player(shore=shore, mute=True)
    player.steer_by(towards(lambda game: game.hunters[0].tile), lambda: player.game.lives < 3)
    player.wait(6)
    assert words in player.text
    player.hold("ArrowRight", 0.2)
    assert "caught you" not in player.text


@pytest.mark.parametrize("size", SIZES)
def test_the_countdown_stands_clear_of_tuck_in_the_middle_of_the_shore(size):
    shore = Shore.of_rows(["#" * 9, *["#       #"] * 2, "#   P  .#", *["#       #"] * 2, "#" * 9])
    player = Player(shore=shore, size=size, mute=True).begin()
    player.press("p", "p")
    assert "3" in [op.text for op in player.texts] and not words_hide_tuck(player)


if __name__ == "__main__":
    print(dict(sum(map(first_game, range(int(sys.argv[1]))), Counter())))
