"""An unfinished game is never lost: not to another window, to damage, or to its own length."""

import json

import pytest

from tideglass import Shore
from tideglass.app.input.events import Close, Interrupt, StoreChanged
from tideglass.app.profile.records import Records, Score
from tideglass.app.profile.replays import replay_name
from tideglass.app.profile.store import Store
from tideglass.app.session import seat
from tideglass.app.session.saver import Occasion
from tideglass.replay.file import MAX_FRAMES, read_replay
from tideglass.scripts.loader import Source

from player import TODAY, Player, having_reached, released_store

BRAIN = Source("/home/ada/mine.py", "def gull(sight):\n    return sight.random_tile()")


def games_in(store):
    return {name: store.read(f"games/{name}") for name in store.names("games/")}


def scores_to_continue(store):
    return [game.progress[0].score for game in Player(store).shell.saved.unfinished()]


def assert_replays_prove_scores(store):
    rows = [row for table in Player(store).shell.profile.records.scores.values() for row in table]
    assert rows
    for row in rows:
        assert read_replay(store.read(replay_name(row.id)), row.id).game.score == row.score


def continued(store, entropy):
    player = Player(store, entropy=entropy, mute=True)
    player.touch("Continue")
    return player


def left_after_scoring(store=None, entropy=1):
    player = Player(store, entropy=entropy, mute=True).score()
    player.frame(Close())
    return player.store


@pytest.mark.parametrize("news", [[], [StoreChanged()]], ids=["unaware", "aware"])
@pytest.mark.parametrize("seconds", [0, 2])
def test_a_window_that_was_left_paused_does_not_undo_what_another_went_on_to_do(news, seconds):
    stale = continued(left_after_scoring(), 2)
    stale.wait(seconds)
    stale.press("Escape")
    fresh = continued(stale.store, 3).score().score()
    fresh.frame(Close())
    before = dict(fresh.store.texts)
    stale.frame(*news, Interrupt(), Close())
    assert stale.store.texts == before and scores_to_continue(stale.store) == [fresh.game.score]
    assert_replays_prove_scores(stale.store)


def test_a_game_that_goes_on_in_two_windows_is_kept_both_ways_and_the_further_is_first():
    behind = continued(left_after_scoring(), 2)
    ahead = continued(behind.store, 3).score().score()
    ahead.frame(Close())
    behind.wait(2)
    behind.frame(Close())
    assert scores_to_continue(ahead.store) == [ahead.game.score, behind.game.score]
    assert_replays_prove_scores(ahead.store)


def test_two_games_of_one_kind_in_two_windows_are_both_kept():
    one = Player(mute=True)
    two = Player(one.store, entropy=2, mute=True)
    one.score(), two.score().score()
    two.frame(Close()), one.frame(Close())
    assert sorted(scores_to_continue(one.store)) == [one.game.score, two.game.score]


def test_a_new_game_replaces_an_old_one_only_as_it_was_when_the_player_agreed():
    old = Player(mute=True).score()
    new = Player(old.store, entropy=2, mute=True)
    new.touch("The coast", "New game")
    old.score()
    new.set_out().frame(Close())
    assert sorted(scores_to_continue(old.store)) == [0, old.game.score]


def test_what_release_2_0_stored_opens_whole():
    profile = json.loads(released_store().read("profile.json"))
    games = [json.loads(text) for text in games_in(released_store()).values()]
    assert len(games) == 7
    assert_replays_prove_scores(released_store())
    for game in games:
        player = Player(released_store())
        assert (player.shell.settings.music, player.shell.profile.reached) == (30, 2)
        assert [row._asdict() for row in player.shell.profile.table("coast")] == profile["scores"][
            "coast"
        ]
        player.touch("Continue")
        labels = [each.label for each in player.shell.saved.unfinished()]
        player.press(*["ArrowDown"] * labels.index(game["label"]), "Enter")
        digests = [each.timeline.game.digest() for each in player.play.session.seats]
        assert digests == [json.loads(text)["digest"] for text in game["games"]]
        player.press("ArrowDown")
        player.wait(1.5)
        player.frame(Close())
        assert len(scores_to_continue(player.store)) == 7
        assert player.store.read(f"games/{game['slot']}.json") is None


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{", "[", "set aside"),
        ('"ids"', '"ods"', "set aside"),
        ("inputs", "imputs", "set aside"),
        ('"version": 1', '"version": 9', "left untouched"),
        ('revision\\": 1', 'revision\\": 9', "left untouched"),
    ],
)
@pytest.mark.parametrize("slot", ["coast", "workshop"])
def test_a_game_that_cannot_be_read_is_reported_and_outlives_the_next(slot, old, new, words):
    text = released_store().read(f"games/{slot}.json").replace(old, new)
    player = Player(Store({f"games/{slot}.json": text}), learn=slot == "workshop")
    assert words in player.output.status.notice
    player.set_out().frame(Close())
    assert text in player.store.texts.values() and len(scores_to_continue(player.store)) == 1


def test_a_saved_game_whose_details_are_damaged_is_refused_and_kept():
    text = released_store().read("games/coast.json").replace('"solo"', '"../x"')
    player = continued(Store({"games/coast.json": text}), 1)
    assert "saved game" in player.output.status.faults[0] and player.screen == "Title"
    assert player.store.read("games/coast.json") == text


class Counting(Store):
    written = 0

    def write(self, name, text):
        self.written += len(text)
        super().write(name, text)


def after_minutes(player, minutes):
    """Pace up and down, and save as play would."""
    session = player.play.session
    session.timeline.invincible = True
    for step in range(minutes * 60):
        session.timeline.step(2 * (step % 2), 60)
        if step % 30 == 0:
            session.save(Occasion.IN_PLAY)


def test_an_autosave_writes_no_more_as_a_game_goes_on_and_all_of_it_can_be_continued():
    player = Player.on_fixture(store=Counting(), brain=BRAIN, mute=True).set_out()
    after_minutes(player, 30)
    player.store.written = 0
    player.wait(3)
    assert 0 < player.store.written < 12_000 < len("".join(games_in(player.store).values())) / 5
    player.play.session.save(Occasion.IN_PLAY)
    later = Player(player.store, entropy=2)
    later.press("Enter")
    assert later.screen == "CatchingUp" and "long game" in later.text
    later.wait_for(lambda: later.screen == "Play")
    assert later.game.digest() == player.game.digest()
    assert not any("/home/ada" in text for text in player.store.texts.values())


def test_rewinding_past_a_part_saves_the_game_as_it_then_went(monkeypatch):
    monkeypatch.setattr(seat, "PART_FRAMES", 100)
    player = Player.on_fixture(brain=BRAIN, learn=True, mute=True).set_out()
    player.play.session.timeline.invincible = True
    player.hold("ArrowDown", 7)
    player.hold("Backspace", 2)
    player.hold("ArrowRight", 5)
    player.frame(Close())
    (saved,) = player.shell.saved.unfinished()
    assert len(games_in(player.store)) == 1 + len(saved.replays[0].parts) > 2
    assert continued(player.store, 2).game.digest() == player.game.digest()
    last = read_replay(player.store.read("replays/last.tideglass"), "last")
    assert last.game.digest() == player.game.digest() and last.credits.brain == "mine.py"


def test_the_score_of_a_long_game_that_was_killed_gets_its_replay_at_the_next_start(monkeypatch):
    monkeypatch.setattr(seat, "PART_FRAMES", 30)
    assert_replays_prove_scores(Player(mute=True).score().score().store)


def test_a_game_that_is_as_long_as_a_replay_can_be_ends_and_says_why():
    player = Player(shore=Shore.parse("#####\n#P..#\n#####"), mute=True).set_out()
    player.play.session.timeline.step(None, MAX_FRAMES - player.game.frame - 5)
    player.wait(0.2)
    assert player.screen == "Results" and "12 hours" in player.text
    assert not player.shell.saved.unfinished()


@pytest.mark.parametrize("left_on", ["Play", "Cleared", "Story"])
def test_the_ending_waits_for_a_player_who_left_just_after_the_last_shore(left_on):
    player = having_reached(12, seed=1, mute=True)
    player.press("Space", "Space")
    player.gather_all().pilot(lambda: player.game.phase == "cleared")
    if left_on != "Play":
        player.wait(2.5)
    player.press(*["Space"] * (left_on == "Story"))
    assert player.screen == left_on
    later = continued(player.store, 2)
    later.wait_for(lambda: later.screen == "Cleared", seconds=5)
    for screen in ("Story", "Initials", "Results"):
        later.press("Enter")
        assert later.screen == screen
    assert scores_to_continue(later.store) == []


@pytest.mark.parametrize("answer", ["Keep full speed", "Slow it down"])
def test_a_new_game_asks_about_a_slower_speed_too_and_its_retry_does_not_ask_again(answer):
    player = Player(mute=True)
    player.shell.profile.change(speed=50)
    player.touch("Play", answer)
    player.set_out().press("r")
    player.frame()
    assert player.screen == "Play"
    assert player.play.session.is_ranked == (answer == "Keep full speed")


@pytest.mark.parametrize("way", ["settings", "continue"])
@pytest.mark.parametrize(("answer", "frames"), [("Keep full speed", 120), ("Slow it down", 60)])
def test_a_slower_speed_asks_before_it_takes_a_game_out_of_the_top_ten(way, answer, frames):
    player = Player(mute=True).score()
    player.press("Escape")
    player.shell.profile.change(speed=50)
    player = continued(player.store, 2) if way == "continue" else player
    if way == "settings":
        player.touch("Resume")
    assert player.screen == "Ask" and player.play.session.is_ranked
    player.touch(answer)
    player.wait(1)
    before = player.game.frame
    player.wait(2)
    assert player.game.frame - before == frames
    assert player.play.session.is_ranked == (frames == 120)


@pytest.mark.parametrize(
    ("kids_finds", "mums_finds", "news"), [(2, 1, [StoreChanged()]), (1, 2, []), (0, 1, [])]
)
def test_two_who_play_on_in_one_game_each_keep_and_sign_their_own_score(
    kids_finds, mums_finds, news
):
    mum = continued(left_after_scoring(), 2)
    kid = continued(mum.store, 3)
    for player, finds, name in (kid, kids_finds, "kid"), (mum, mums_finds, "mum"):
        player.frame(*news)
        for _ in range(finds):
            player.score()
        player.lose().wait(3), player.press(*name, "Enter")
    rows = [(row.initials, row.score) for row in Player(mum.store).shell.profile.table("coast")]
    assert sorted(rows) == [("KID", kid.game.score), ("MUM", mum.game.score)]
    assert_replays_prove_scores(mum.store)


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_paused_game_that_another_window_replaced_is_saved_on_leaving(is_finished):
    paused = Player(mute=True).score()
    paused.press("Escape")
    if is_finished:
        other = continued(paused.store, 2).lose()
    else:
        other = Player(paused.store, entropy=2, mute=True)
        other.touch("The coast", "New game")
        other.set_out()
    other.frame(Close())
    score = paused.game.score
    paused.touch("Save and leave")
    assert scores_to_continue(paused.store) == ([] if is_finished else [score, 0])


def test_a_continued_game_is_not_its_own_score_to_beat():
    store = left_after_scoring()
    Player(store).shell.profile.add(Records(scores={"coast": [Score("a", "ADA", 5, 1, TODAY)]}))
    session = continued(store, 2).play.session
    assert session.best == 5 and session.is_best_yet
    assert Player.on_fixture(store=store).play.session.best == 0  # nor is the coast's for yours


def test_a_score_that_could_not_be_written_is_tried_again_on_leaving():
    class Full(Store):
        def write(self, name, text):
            raise OSError("full")

    player = Player(Full(), mute=True).score()
    player.store.__class__ = Store
    player.frame(Close())
    assert Player(player.store).shell.profile.best("coast") == player.game.score
    assert_replays_prove_scores(player.store)
