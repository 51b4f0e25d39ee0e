from itertools import groupby

import pytest

from tideglass.app.learn.source import source_of
from tideglass.app.learn.tour_scenes import SCENES
from tideglass.kinds import NAMES
from tideglass.shores.shore import graph_of

from player import Player

HOPPER, EEL, GULL, HERON, CUTTLEFISH, MINK, OCTOPUS, TIDE, STRANDING = SCENES


def played(scene):
    """Return a copy of the game at every few frames."""
    scripted, moments = scene.stage(), []
    while not scripted.finished:
        scripted.step(4)
        moments.append(scripted.game.copy())
    assert scripted.game.phase == "playing"
    return [(game, game.hunters[0]) for game in moments]


def story(labels):
    return [label for label, _ in groupby(filter(None, labels))]


def test_each_hunter_has_a_scene_with_its_own_brain():
    for kind, scene in zip(NAMES, SCENES, strict=False):
        assert [hunter.name for hunter in scene.stage().game.hunters] == [kind]
        assert scene.function.__name__ == kind


def test_the_octopus_waits_at_a_junction_and_squeezes_into_a_crevice_at_high_tide():
    acts = story(
        "squeeze"
        if game.shore.ground(octopus.tile) == "crevice"
        else "wait" * (octopus.tile == octopus.target and game.tide == "low")
        for game, octopus in played(OCTOPUS)
    )
    assert acts[:2] == ["wait", "squeeze"]


def test_the_hopper_goes_every_way():
    assert len({hopper.direction for _, hopper in played(HOPPER)}) == 4


def test_the_eel_swims_round_rocks_and_then_waits_at_the_edge():
    moments = played(EEL)
    assert any(eel.target == (1, 4) and eel.direction.name == "DOWN" for _, eel in moments)
    game, eel = moments[-1]
    assert eel.tile == eel.decision.goal != eel.target == game.crab.tile


def test_the_gull_guards_a_find_and_goes_for_tuck_by_turns():
    aims = story(
        "Tuck" if gull.target == gull.decision.crab else "find" * (gull.target in game.finds)
        for game, gull in played(GULL)
    )
    assert aims[:4] == ["find", "Tuck", "find", "Tuck"]


def test_the_heron_dashes_looks_and_goes_home():
    acts = story(
        "dash" if heron.dashing else "home" if heron.target == heron.lair else "look"
        for _, heron in played(HERON)
    )
    assert acts == ["home", "dash", "look", "home"]


def test_the_cuttlefish_waits_on_his_way_home_at_either_crossing():
    waits = set()
    for game, cuttlefish in played(CUTTLEFISH):
        far, tuck, home = game.shore.distance, game.crab.tile, game.shore.burrow
        if far(tuck, cuttlefish.tile) + far(cuttlefish.tile, home) == far(tuck, home):
            waits |= set() if cuttlefish.moving else {cuttlefish.tile[1]}
    assert len(waits) > 1


def test_the_mink_loses_the_trail_where_he_took_to_the_water():
    game, mink = played(MINK)[-1]
    assert game.is_wet(game.crab.tile)
    assert mink.tile == game.prints[-1]
    assert not mink.moving


def test_the_eels_reach_grows_with_the_tide_and_it_retreats_in_time():
    moments = played(TIDE)
    graph = graph_of(moments[0][0].shore)
    reach = story(
        len(graph.terrain(eel.decision.grounds).region(graph.cell(*eel.decision.start)))
        for _, eel in moments
    )
    assert reach[0] == reach[-1] < max(reach)
    assert story(eel.mode for _, eel in moments)[-3:] == ["hunting", "retreating", "hunting"]


def test_the_gull_is_lured_off_the_sand_and_stranded():
    moments = played(STRANDING)
    assert story(gull.mode for _, gull in moments)[-2:] == ["tempted", "stranded"]
    game, gull = next(moment for moment in moments if moment[1].mode == "tempted")
    assert game.shore.ground(gull.tile) == "sand"
    assert moments[-1][0].score == 250


def touring(**options):
    player = Player(**options)
    player.touch("Workshop", "Meet the hunters")
    return player


@pytest.mark.parametrize(
    ("size", "go_on"),
    [
        ((360, 300), lambda player: player.tap(330, 272)),
        ((640, 340), lambda player: player.push("a")),
        ((1366, 768), lambda player: player.press("ArrowRight")),
    ],
    ids=["touch", "pad", "keys"],
)
def test_going_on_shows_every_word_and_all_the_code_and_then_leaves(size, go_on):
    player, shown = touring(size=size), ""
    while player.screen == "Tour":
        assert all(op.size >= 12 and op.x + op.width <= size[0] for op in player.texts)
        shown += "".join(op.text for op in player.texts if op.text != "…")
        go_on(player)
    shown = "".join(shown.split())
    for scene in SCENES:
        for word in f"{scene.text} {scene.pseudocode} {source_of(scene.function)}".split():
            assert word in shown


def test_the_wheel_turns_the_pages_of_a_scenes_words_and_goes_no_further():
    player = touring(size=(360, 480))
    assert "More (1/" in player.text
    player.scroll("down", 99)
    assert "More" not in player.text and player.screen == "Tour"
    player.scroll("up", 99)
    assert "More (1/" in player.text and HOPPER.title in player.text


def test_a_scene_plays_again_and_can_be_frozen():
    player = touring()
    tour = player.shell.screens[-1]
    first = tour.scripted
    first.play_until(895)
    player.wait(0.3)
    assert tour.scripted is not first
    player.press("p")
    clock = tour.scripted.clock
    player.wait(0.3)
    assert tour.scripted.clock == clock


def test_in_the_page_the_words_are_prose():
    player = touring(page=True)
    assert ("code", source_of(HOPPER.function)) in player.output.status.prose
    player.press("ArrowRight")
    assert ("heading", EEL.title) in player.output.status.prose
