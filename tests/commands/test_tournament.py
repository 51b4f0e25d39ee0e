"""`tideglass tournament`."""

import json
from html.parser import HTMLParser
from pathlib import Path

from tideglass.cli import main
from tideglass.grading.tournament import short_names
from tideglass.replay.file import read_replay
from tideglass.web.export import read_export

from running import GATHERER, ON_FIXTURE, on_linux, written

CHASER = "def gull(sight): return sight.crab.tile\n"
ROAMER = """
def move(game):
    return 1 if game.crab.load >= 3 and not game.score else 3
"""
"""On the fixture it banks 60 points, and then stays out to be caught."""


def played(capsys, *words):
    options = *map(str, ON_FIXTURE), "--games=1", "--max-seconds=20", "--seed=3", "--json"
    assert main(["tournament", *words, *options]) == 0
    return json.loads(capsys.readouterr().out)


def test_every_bot_meets_every_brain_and_a_crash_is_only_its_owners_forfeit(capsys):
    written("all/ann/bot.py", ROAMER), written("all/ann/hunters.py", CHASER)
    crashing = ROAMER.replace("return", "1 / (game.frame < 900)\n    return")
    written("all/bob.py", crashing + "def gull(sight): return 1 / 0")
    report = played(capsys, "all")
    ann, bob = (str(Path("all", name)) for name in ("ann", "bob.py"))
    for side in ("bots", "brains"):
        standings = [(each["file"], each["rank"], each["forfeits"]) for each in report[side]]
        assert standings[0] == (ann, 1, 0) and standings[1][:2] == (bob, 2)
    games = {(match["bot"], match["brains"]): match["games"][0] for match in report["matches"]}
    assert len(games) == 4 and {game["seed"] for game in games.values()} == {3}
    assert games[ann, ann]["score"] == games[ann, bob]["score"] == 60
    assert games[ann, ann]["shells"] > games[ann, bob]["shells"] == 0
    assert games[ann, bob]["ended_by"] != "error" and "bob.py:" in games[ann, bob]["brain_error"]
    assert games[bob, ann]["score"] == 0 and games[bob, ann]["brain_error"] is None
    assert games[bob, ann]["frames"] > 901 and "bob.py:2" in games[bob, ann]["bot_error"]


def test_our_own_fill_a_side_that_nobody_entered_and_a_missing_file_comes_last(capsys):
    report = played(capsys, "missing.py", written("b.py", CHASER))
    assert [(each["file"], each["forfeits"]) for each in report["bots"]] == [
        *(("late", 0), ("missing.py", 1))
    ]
    assert [each["file"] for each in played(capsys, "random")["brains"]] == ["the game's hunters"]


@on_linux
def test_the_pages_keep_names_as_text_and_lead_to_every_game(capsys, monkeypatch):
    monkeypatch.setattr("tideglass.grading.tournament_site.build_site", lambda: {"index.html": b""})
    sly = written('secret/"><marquee>.py', "def move(game): raise ValueError('<blink>')")
    report = played(capsys, sly, written("secret/a.py", GATHERER), "--out=site", "--title=<dialog>")
    tags, words, addresses = set(), [], set()

    class Reader(HTMLParser):
        handle_data = words.append

        def handle_starttag(self, tag, attributes):
            tags.add(tag)
            addresses.update(value for name, value in attributes if name in ("href", "src"))

    site = read_export(Path("site"))
    for name in ("index.html", "match-1.html", "match-2.html"):
        Reader().feed(site[name].decode())
    text = "".join(words)
    assert tags.isdisjoint({"marquee", "blink", "dialog"}) and "secret" not in text
    assert all(part in text for part in ('"><marquee>', "<blink>", "<dialog>", "forfeited"))
    assert {part for address in addresses for part in address.split("#watch=../")} <= site.keys()
    replay = read_replay(site["replays/match-2-1.tideglass"].decode(), "")
    assert replay.game.digest() == report["matches"][1]["games"][0]["digest"]


def test_somebodys_own_page_is_refused_before_any_game_is_played(capsys, monkeypatch):
    monkeypatch.setattr("tideglass.cli.tournament.common_files", dict)
    written("site/index.html", "mine"), written("a.py", "open('ran', 'w')\nmove = print")
    assert main(["tournament", "a.py", "--out", "site"]) == 1
    assert Path("site/index.html").read_text() == "mine" and not Path("ran").exists()


def test_names_on_show_have_no_folders_or_numbers_and_never_repeat():
    paths = (
        "x/Ann Lee_17_assignsubmission_file",
        "x/raybob_LATE_102_90003_a.py",
        "cy/bot.py",
        "y/cy",
        "Di_18_assignsubmission_file_bot.py",
    )
    assert list(short_names(paths).values()) == ["Ann Lee", "raybob", "cy", "cy (2)", "Di"]
