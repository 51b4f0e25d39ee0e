"""Playing in the real page: keys, fingers, pads, and all that may interrupt a game."""

import json
import time

import pytest

from tideglass import Direction
from tideglass.bots.autopilot import Autopilot
from tideglass.replay.file import read_replay, write_replay
from tideglass.replay.timeline import Input, Setup, Timeline, runs_of

from browser import PHONE
from support import FIXTURE

SPY_ON_SOUND = """
window.started = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (time) {
  started.push(this.context.state);
  start.call(this, time);
};"""
FAKE_PAD = """
window.pad = { index: 1, mapping: "", buttons: [{}, {}], axes: [0.1, 0, -1, 0, 0, -1, 0, 0] };
navigator.getGamepads = () => [null, window.pad];"""
UNPLUG = """dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: pad }));
pad = null"""
SAFE_SHORE = "#########\n#P...   #\n#       #\n#      .#\n#########"
HIDE = """Object.defineProperty(document, "hidden", { value: true });
requestAnimationFrame = () => {};
document.dispatchEvent(new Event("visibilitychange"))"""


def last_game(tab):
    return read_replay(tab.stored("replays/last.tideglass"), "last")


def ways_taken(tab):
    sticks = (given.stick for given, _ in runs_of(last_game(tab).inputs))
    return list(dict.fromkeys(Direction(stick).name for stick in sticks if stick != Input().stick))


def on_the_move(tab):
    """Start a game in which nothing can catch Tuck, and take a step."""
    tab.open("safe.txt", SAFE_SHORE).reach(screen="Play").press("Space").reach(phase="playing")
    return tab.press("ArrowRight").frames(15)


def test_keys_play_with_sound_and_what_is_recorded_here_verifies_on_the_desktop(visit):
    tab = visit(script=SPY_ON_SOUND).press("Space").reach(screen="Play", mode="coast", level=1)
    tab.open("fixture.txt", FIXTURE.read_text()).frames(5).press("Space").reach(phase="playing")
    tab.press("d").frames(15).walk("a", "document.body.dataset.score > 0")
    assert set(tab.evaluate("started")) == {"running"}
    tab.press("Escape").reach(screen="PauseMenu")
    assert last_game(tab).game.score == int(tab.fact("score"))


def test_what_is_recorded_on_the_desktop_verifies_here(visit):
    tab = visit()
    for setup in (Setup("coast", 12, seed=5), Setup("drift", 3, seed=2**40), Setup("paddle")):
        timeline, bot = Timeline(setup), Autopilot()
        for _ in range(1200):
            timeline.step(bot(timeline.game))
        tab.open("game.txt", text := write_replay(timeline.recording()))
        tab.reach(screen="ReplayViewer", mode=setup.mode).press("Escape").reach(screen="Title")
    tab.open("game.txt", text.replace('"seed": 0', '"seed": 1')).shows("#faults", "edited")


@pytest.mark.parametrize("leave", ["reload", "back", "discard"])
def test_leaving_the_page_loses_nothing_of_a_game(visit, url, leave):
    tab = visit(url + "NOTICES.txt", wait=False)
    tab.goto(url)
    on_the_move(tab.reach(screen="Title"))
    if leave == "reload":
        tab.reload()
    elif leave == "back":
        tab.go_back()
        tab.go_forward()
    else:  # a phone hides the tab, and later ends it without a word
        tab.evaluate(HIDE)
        tab.reach(screen="PauseMenu").close()
        tab = visit()
    tab.reach(screen="Title", focus="Continue").press("Space").reach(screen="Play")
    assert last_game(tab).game.crab.load == 1
    tab.walk("ArrowLeft", "document.body.dataset.score == 10")


def test_a_phone_plays_by_pad_and_swipe_and_pause_and_mute_work_under_a_second_finger(visit):
    tab = visit(phone=PHONE)
    tab.open("safe.txt", SAFE_SHORE).reach(screen="Play").tap((180, 200)).reach(phase="playing")
    tab.touch("Start", {0: tab.middle("[data-way=right]")}).frames(15)
    tab.touch("Move", {0: tab.middle("[data-way=down]")}).frames(15)
    assert tab.get_attribute(".pressed", "data-way") == "down"
    assert not tab.touch("Move", {0: tab.middle("#pad")}).query_selector(".pressed")
    tab.touch("End", {}).touch("Start", {0: (200, 300)})
    for place in ((140, 300), (140, 240)):
        tab.touch("Move", {0: place}).frames(15)
    tab.touch("End", {})
    assert not tab.query_selector(".pressed")
    thumb = {0: tab.middle("[data-way=up]")}
    tab.touch("Start", thumb)
    for other in (tab.middle("#mute"), (PHONE[0] - 26, 26)):
        tab.touch("Start", thumb | {1: other}).touch("End", {1: other})
    tab.reach(screen="PauseMenu", muted="true").touch("End", {})
    assert ways_taken(tab) == ["RIGHT", "DOWN", "LEFT", "UP"]
    view = tab.evaluate("[scrollX, scrollY, visualViewport.scale, String(getSelection())]")
    assert view == [0, 0, 1, ""]


def test_the_editor_a_turn_of_the_phone_and_a_stall_each_pause_and_nothing_else_does(visit):
    tab = on_the_move(visit(phone=PHONE))
    tab.set_viewport_size({"width": 360, "height": 580})  # an address bar comes and goes
    assert tab.frames(30).fact("screen") == "Play"
    tab.tap("#edit").reach(screen="PauseMenu").tap("#close").press("p").reach(screen="Play")
    turned = {"width": 580, "height": 360, "deviceScaleFactor": 1, "mobile": True}
    turned["screenOrientation"] = {"type": "landscapeSecondary", "angle": 270}
    tab.devtools.send("Emulation.setDeviceMetricsOverride", turned)
    tab.reach(screen="PauseMenu").press("p").reach(screen="Play")
    tab.frames(70)  # the countdown, in which a stall costs nothing
    tab.evaluate("unsteady = true; for (const end = Date.now() + 900; Date.now() < end; );")
    tab.reach(screen="PauseMenu")


def test_it_fits_and_is_sharp_at_every_size_with_fingers_targets_and_room_for_the_shore(visit):
    tab = on_the_move(visit(phone=PHONE))
    screens = (360, 640, 3), (360, 560, 2), (320, 568, 2), (640, 360, 2), (1280, 720, 1.5)
    for width, height, ratio in (*screens, (844, 340, 2)):
        screen = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": True}
        tab.devtools.send("Emulation.setDeviceMetricsOverride", screen)
        tab.until(
            f"innerWidth == {width} && Math.abs(front.width - front.clientWidth * {ratio}) < 2"
            f"&& Math.abs(front.height - front.clientHeight * {ratio}) < 2"
        )
        controls = tab.locator("main :is(button, i):visible").all()
        assert len(controls) == 7
        for control in controls:
            x, y, across, down = control.bounding_box().values()
            assert x >= 0 and y >= 0 and x + across <= width and y + down <= height
            assert min(across, down) >= 44
        stage, pad = (tab.locator(each).bounding_box() for each in ("#stage", "#pad"))
        assert pad["y"] >= stage["height"] if height > width else pad["x"] < stage["x"]
        if (width, height) == PHONE:
            assert stage["width"] >= 21 * 16 and stage["height"] >= 23 * 16 + 80
        # tests/picture/test_reading.py fits every shore into these.
        least = {(360, 560): (360, 380), (640, 360): (400, 360)}.get((width, height), (0, 0))
        assert stage["width"] >= least[0] and stage["height"] >= least[1]


def test_a_pad_with_no_mapping_plays_with_sound_and_unplugging_it_pauses(visit):
    tab = visit(script=FAKE_PAD + SPY_ON_SOUND)
    tab.open("safe.txt", SAFE_SHORE).reach(screen="Play").evaluate("pad.buttons[0].pressed = true")
    tab.reach(phase="playing").evaluate("pad.axes[6] = 1")
    tab.frames(15).evaluate("pad.axes[6] = 0; pad.axes[1] = 0.9")
    tab.frames(15).until("started.includes('running')")
    tab.evaluate(UNPLUG)
    assert ways_taken(tab.reach(screen="PauseMenu")) == ["RIGHT", "DOWN"]


def test_a_key_let_go_under_cmd_does_not_stick(visit):
    tab = (
        visit()
        .open("long.txt", f"{'#' * 99}\n#P{'.':>96}#\n{'#' * 99}")
        .reach(screen="Play")
        .press("Space")
    )
    tab.reach(phase="playing").keyboard.down("ArrowRight")
    tab.frames(12).press("Meta").frames(40).press("Escape")
    assert not last_game(tab).game.crab.moving and ways_taken(tab) == ["RIGHT"]


def test_the_painter_takes_the_wheel_undo_keys_and_typed_text_and_says_if_it_is_unsaved(visit):
    tab = visit()
    tab.mouse.move(300, 300)
    for pixels in (120, 15, 15, 15):  # a notch, and as much again from a trackpad
        tab.mouse.wheel(0, pixels)
        tab.frames(2)
    tab.reach(focus="Workshop").press("Space").choose("Paint a shore").reach(screen="ShoreEditor")
    painted = tab.press("g", "g", "g", "Space").stored("documents/My shore.txt")
    for undo, redo in (("Control+z", "Control+y"), ("Meta+z", "Meta+Shift+Z")):
        assert tab.press(undo).stored("documents/My shore.txt") != painted
        assert tab.press(redo).stored("documents/My shore.txt") == painted
    tab.edit("My shore.txt").write("#####\n#P .#\n#####").click("#close")
    tab.until("document.body.dataset.focus.includes('5 by 3')")
    tab.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; null")
    tab.press("ArrowRight", "Space").until("document.body.dataset.focus.includes('Not saved')")


def test_the_second_of_a_double_tap_does_not_press_what_the_first_brought_under_it(visit):
    tab = visit(phone=PHONE).tap("#open")
    close = tab.middle("#opener >> text=Close")
    moment = time.time() - 5  # the events carry their own times, whatever the load
    for kind, points in [("touchStart", [{"x": close[0], "y": close[1]}]), ("touchEnd", [])] * 2:
        event = {"type": kind, "touchPoints": points, "timestamp": (moment := moment + 0.05)}
        tab.devtools.send("Input.dispatchTouchEvent", event)
        tab.frames(2)
    assert tab.is_hidden("#opener") and tab.fact("screen") == "Title"
    tab.tap(close).until("document.body.dataset.screen !== 'Title'")


def test_a_lost_canvas_is_painted_again(visit):
    blank = "!backdrop.getContext('2d').getImageData(500, 300, 1, 1).data[3]"
    tab = on_the_move(visit()).until(f"!({blank})")
    assert tab.evaluate(f"backdrop.getContext('2d').reset(), {blank}")
    tab.evaluate("backdrop.dispatchEvent(new Event('contextrestored'))")
    tab.until(f"!({blank})")


def test_two_tabs_lose_neithers_scores_nor_settings(visit):
    one, two = visit(), visit()
    one.press("m")
    two.reach(muted="true")
    for tab, name in ((one, "ONE"), (two, "TWO")):
        row = {"id": name, "initials": name, "score": 70, "level": 1, "date": "2027-01-02"}
        profile = json.loads(tab.stored("profile.json")) | {"scores": {"coast": [row]}}
        tab.open("exported.json", json.dumps(profile))
    one.until("JSON.parse(localStorage['tideglass/profile.json']).scores.coast?.length == 2")
    assert json.loads(two.stored("profile.json"))["settings"]["muted"]


def test_a_browser_that_forbids_storage_sound_pads_and_offscreen_canvases_still_plays(visit):
    blocked = """
    const refuse = () => { throw new DOMException("blocked", "SecurityError"); };
    Object.defineProperty(window, "localStorage", { get: refuse });
    navigator.getGamepads = refuse;
    delete window.AudioContext; delete window.AudioBuffer; delete window.OffscreenCanvas;"""
    tab = on_the_move(visit(script=blocked)).shows("#spoken", "new scores and shores will be lost")
    tab.walk("ArrowLeft", "document.body.dataset.score > 0")
