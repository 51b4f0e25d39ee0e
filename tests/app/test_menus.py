"""What the menus, the scores and the help show."""

import re
from itertools import combinations

import pytest

from tideglass.app.profile.records import Records, Score
from tideglass.app.screens.help_pages import PAGES
from tideglass.app.screens.play.initials import Initials
from tideglass.art.ornaments import award
from tideglass.draw.draw_list import Sprite
from tideglass.game.campaigns import COAST

from player import Player, having_reached

SIZES = [(360, 640), (640, 360), (1366, 768)]
BESIDE_THE_PAD = [(360, 380), (400, 360), (320, 400), (520, 300)]


def with_scores(**options):
    player = Player(**options)
    rows = [Score(f"game-{n}", "WWW", 123_456 - n, n + 1, "2027-01-02") for n in range(10)]
    player.shell.profile.add(Records(scores={"coast": rows}))
    return player


def assert_legible(player):
    for op in player.texts:
        assert "…" not in op.text and 0 <= op.x <= player.size[0] - op.width, op
    for one, other in combinations(player.texts, 2):
        beside = one.x + one.width <= other.x or other.x + other.width <= one.x
        assert beside or abs(one.y - other.y) >= 0.9 * min(one.size, other.size), (one, other)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "route",
    [("Scores", "Coast"), ("Settings", "Keys"), ("More ways", "Practice"), ("Workshop",)],
    ids=" ".join,
)
def test_no_word_of_a_menu_is_cut_or_covered(size, route):
    player = with_scores(size=size)
    for label in route:
        player.touch(label)
        assert_legible(player)


@pytest.mark.parametrize("size", [*SIZES, *BESIDE_THE_PAD])
def test_one_place_turns_every_page_of_the_help_and_then_closes_it(size):
    player = Player(size=size, page=True)
    player.touch("How to play")
    place = player.place_of("Next")
    for page in PAGES:
        assert page.title in player.text
        assert_legible(player)
        player.tap(*place)
    assert player.screen == "Title"


def test_a_score_names_its_shore_and_wears_the_award_of_its_place():
    player = with_scores(size=(360, 640))
    player.touch("Scores", "Coast")
    for place, stop in enumerate(COAST[:10], 1):
        assert f"{123_457 - place:,} {place}. WWW {stop.name}, 2027-01-02" in player.text
    awards = [award(place) for place in range(1, 11)]
    sprites = (op for op in player.drawing.front if isinstance(op, Sprite))
    assert [op.picture for op in sprites if op.picture in awards] == awards


@pytest.mark.parametrize(("reached", "is_news"), [(3, True), (5, False)])
def test_the_pools_are_announced_only_when_they_open(reached, is_news):
    player = Player(having_reached(reached).store, level=3).gather_all()
    player.pilot(lambda: player.screen == "Cleared")
    assert ("rock pools are open" in player.text) == is_news
    assert_legible(player)


def test_the_tour_numbers_its_listing_as_its_commentary_does():
    player = Player(size=(1366, 768))
    player.touch("Workshop", "Meet the hunters")
    player.wait_for(lambda: "returned" in player.text)
    number = re.search(r"line (\d+) returned", player.text)[1]
    assert f" {number} return sight" in player.text


def test_a_screen_reader_hears_a_rows_note_and_no_doubled_stop():
    player = Player(page=True).score()
    player.press("e")
    assert player.output.status.focus.startswith("Learn mode? From here on")
    assert player.output.status.focus.endswith("for stars. No, go back")
    player = with_scores(page=True)
    player.touch("Scores", "Coast")
    assert player.output.status.focus.endswith("123,456. First Light, 2027-01-02")


@pytest.mark.parametrize(
    ("offered", "taps", "signed"),
    [
        ("MAK", ["Erase"], "MA-"),
        ("MAK", ["Erase", "X"], "MAX"),
        ("MAK", ["Erase", "Erase", "Erase", "Erase", "Z"], "Z--"),
        ("J--", ["Erase", "Z"], "Z--"),
        ("MAK", ["Z"], "Z--"),
    ],
)
def test_the_last_signers_initials_are_erased_from_their_end(offered, taps, signed):
    player = Player(size=(360, 640), page=True)
    player.shell.profile.change(initials=offered)
    row = Score("game", "---", 10, 1, "2027-01-02")
    player.shell.push(Initials(player.shell, "coast", row, "In the top ten!"))
    assert player.frame().status.focus.startswith("In the top ten! 10 points.")
    player.touch(*taps, "Sign")
    assert player.shell.profile.table("coast")[0].initials == signed


@pytest.mark.parametrize("size", BESIDE_THE_PAD)
def test_the_pause_menu_is_one_page_on_a_phone(size):
    player = Player(size=size, page=True).set_out()
    player.press("Escape")
    assert "Resume" in player.text and "Save and leave" in player.text


def test_continue_is_lit_after_leaving_a_game_from_another_menu():
    player = Player(page=True)
    player.touch("More ways", "Drift")
    player.set_out().press("Escape")
    player.touch("Save and leave")
    assert player.output.status.focus == "Continue"
