"""The real page in Chromium, served from a sub-folder by a host that sets no helpful headers."""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from wakka.replay.file import read_replay
from wakka.web.export import export
from wakka.web.site import build_site

from browser import CHROMIUM, PHONE, QUIET, PlainHost, fact, hosting, reach, wait_until
from support import GAMES, ROOT, need

# Notes each sound that is started.
SPY = """
window.started = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  started.push([this.loop, this.buffer.duration, this.context.state]);
  start.call(this);
};
"""
FAKE_PAD = """
window.pad = { index: 0, buttons: Array.from({ length: 16 }, () => ({})), axes: [0.1, 0] };
navigator.getGamepads = () => [null, window.pad];
"""


@pytest.fixture(scope="module")
def chromium():
    need(CHROMIUM, "Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture(scope="module")
def root(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    export(build_site(), folder / "some/where")
    return folder


@pytest.fixture(scope="module")
def url(root):
    with hosting(root) as address:
        yield address + "some/where/"


@pytest.fixture
def visit(chromium):
    contexts, faults = [], []

    def visit(url, script="", wait=True, context=None, **options):
        context = context or chromium.new_context(**options)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", faults.append)
        own = (url.split("/some")[0], "blob:")
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.add_init_script(script)
        page.goto(url)
        return reach(page, screen="Title") if wait else page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


def stored(page, name):
    return page.evaluate("name => localStorage.getItem('wakka/' + name)", name)


def score_past(page, points):
    wait_until(page, f"document.body.dataset.score > {points}")


def choose(page, rules):
    for name in GAMES[1 : GAMES.index(rules) + 1]:
        page.keyboard.press("ArrowRight")
        reach(page, game=name)


def last_game(page):
    for _ in range(9):
        if fact(page, "screen") != "Title":
            page.keyboard.press("Escape")
            page.wait_for_timeout(300)
    return read_replay(stored(page, "replays/last.wakka"), "last")


@contextmanager
def finger(page):
    session = page.context.new_cdp_session(page)

    def send(kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    yield send
    send("End")


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_keys_play_with_sound_and_the_score_survives_a_reload_and_going_offline(visit, root):
    with hosting(root) as address:
        page = visit(address + "some/where/", SPY)
        page.keyboard.press("Space")
        page.keyboard.press("d")
        score_past(page, 50)
        sounds = page.evaluate("started")
        assert any(loop for loop, _, _ in sounds) and any(length > 3 for _, length, _ in sounds)
        assert sounds[-1][2] == "running"
        page.wait_for_function("navigator.serviceWorker.controller")
        page.close()
    again = visit(address + "some/where/", context=page.context)
    assert int(fact(again, "best")) >= 60
    again.keyboard.press("Space")
    score_past(again, 0)


def test_wakka_web_serves_the_game_at_the_address_that_it_prints(visit):
    command = [sys.executable, "-m", "wakka", "web", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[3]
            assert address.startswith("http://127.0.0.1:") and visit(address).title() == "wakka"
        finally:
            server.terminate()


def test_all_four_games_give_the_same_digest_here_as_on_the_desktop(visit, url):
    page = visit(url)
    for path in sorted((ROOT / "tests/data").glob("*.wakka")):
        page.set_input_files("#file", path)  # the viewer opens only if the digest matches
        reach(page, screen="ReplayViewer").keyboard.press("Escape")
        reach(page, screen="Title")
    for rules in GAMES:
        reach(page, game=rules).keyboard.press("Space")
        if rules == "dos":
            reach(page, screen="RollCall").keyboard.press("Space")
        reach(page, phase="playing").keyboard.press("ArrowLeft")
        page.wait_for_timeout(400)
        assert last_game(page).game.rules.name == rules
        page.keyboard.press("ArrowRight")


def test_a_phone_plays_by_tap_pad_and_swipe_and_never_scrolls(visit, url):
    page = visit(url, **PHONE)
    page.touchscreen.tap(187, 333)
    reach(page, screen="Play")
    with finger(page) as touch:
        touch("Start", middle(page, "[data-button=up]"))
        page.wait_for_selector("[data-button=up].pressed")
        reach(page, phase="playing")
        touch("Move", middle(page, "[data-button=left]"))
        page.wait_for_selector("[data-button=left].pressed")
        page.wait_for_timeout(200)
    assert not page.query_selector(".pressed")
    with finger(page) as touch:
        touch("Start", (100, 200))
        for point in ((160, 200), (160, 280)):
            touch("Move", point)
            page.wait_for_timeout(200)
        touch("Start", (160, 280), (300, 20))
        touch("Move", (100, 400), (370, 5))
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale, String(getSelection())]") == [
        0,
        0,
        1,
        "",
    ]
    page.tap("text=Mute")
    page.tap("text=Pause")
    reach(page, screen="PauseMenu", muted="true")
    moves = bytes(last_game(page).inputs)
    assert moves.index(0) < moves.index(1) < moves.index(3) < moves.index(2)


@pytest.mark.parametrize(("ratio", "touch"), [(1, False), (3, True)])
def test_it_fits_and_is_sharp_at_every_size(visit, url, ratio, touch):
    page = visit(url, device_scale_factor=ratio, has_touch=touch, is_mobile=touch)
    for width, height in ((320, 568), (568, 320), (820, 1180), *([] if touch else [(3840, 2160)])):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            f"innerWidth == {width} && Math.abs(front.width - front.clientWidth * {ratio}) < 2"
            f"&& Math.abs(front.height - front.clientHeight * {ratio}) < 2"
        )
        stage = page.locator("#stage").bounding_box()
        for button in page.locator("main button:visible").all():
            x, y, across, down = button.bounding_box().values()
            assert x >= 0 and y >= 0 and x + across <= width and y + down <= height
            assert min(across, down) >= 44 or not touch
        if touch:
            pad = page.locator("#pad").bounding_box()
            assert pad["y"] >= stage["height"] if height > width else pad["x"] < stage["x"]


def test_a_gamepad_plays_and_unplugging_or_hiding_the_tab_pauses(visit, url):
    page = visit(url, FAKE_PAD)
    page.evaluate("pad.buttons[0].pressed = true; pad.axes = [0.9, 0.2]")
    score_past(page, 0)
    page.evaluate("dispatchEvent(new Event('gamepaddisconnected'))")
    reach(page, screen="PauseMenu").keyboard.press("p")
    reach(page, screen="Play").evaluate(
        """Object.defineProperty(document, "hidden", { value: true });
        requestAnimationFrame = () => {};
        document.dispatchEvent(new Event("visibilitychange"))"""
    )
    reach(page, screen="PauseMenu")
    assert 3 in read_replay(stored(page, "replays/last.wakka"), "last").inputs


def test_two_tabs_lose_neithers_scores(visit, url):
    one = visit(url)
    two = visit(url, context=one.context)
    for page in (one, two):
        choose(page, "tribute")
        page.keyboard.press("Space")
    for page in (one, two):
        score_past(page, 60)
    one.wait_for_function(
        "JSON.parse(localStorage['wakka/profile.json']).scores.tribute.length == 2"
    )
    assert json.loads(stored(two, "profile.json"))["version"] == 1


def test_blocked_storage_and_sound_give_a_notice_and_play_goes_on(visit, url):
    blocked = """
    Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } });
    delete window.AudioContext; delete window.AudioBuffer;"""
    page = visit(url, blocked, service_workers="block", reduced_motion="reduce")
    page.wait_for_selector("#spoken:has-text('scores will be lost')", state="attached")
    page.keyboard.press("Space")
    score_past(page, 0)


@pytest.mark.parametrize(
    "file", ["main.js", "worker.js", "pyodide.asm.js", ".wasm", "stdlib.zip", "wakka.zip"]
)
def test_a_failed_download_gives_a_message_and_a_retry(visit, root, file):
    broken = [file]

    class Flaky(PlainHost):
        def do_GET(self):  # noqa: N802
            return self.send_error(503) if self.path.endswith(tuple(broken)) else super().do_GET()

    with hosting(root, Flaky) as address:
        page = visit(address + "some/where/", wait=False)
        page.wait_for_selector("#retry:visible")
        assert "Loading" not in page.inner_text("#message")
        if file == ".wasm":
            broken.clear()
            page.click("#retry")
            reach(page, screen="Title")


def test_a_hung_download_gives_a_message_too(visit, url):
    hung = """
    Worker = class { postMessage() {} terminate() {} };
    const wait = setTimeout;
    setTimeout = (then, milliseconds) => wait(then, milliseconds / 50);"""
    visit(url, hung, wait=False).wait_for_selector("text=taking too long")


def test_a_newly_deployed_version_replaces_the_cached_one(visit, root, tmp_path):
    folder = shutil.copytree(root, tmp_path / "host") / "some/where"
    with hosting(tmp_path / "host") as address:
        page = visit(address + "some/where/")
        page.wait_for_function("navigator.serviceWorker.controller")
        (old,) = folder.glob("game-*")
        old.rename(folder / "game-next")
        for path in (folder / "index.html", folder / "offline.js"):
            path.write_text(path.read_text().replace(old.name, "game-next"))
        page.reload()
        assert "game-next" in reach(page, screen="Title").content()
        for _ in range(100):
            page.wait_for_timeout(300)
            if (names := [name.split()[-1] for name in page.evaluate("caches.keys()")]) == [
                "game-next"
            ]:
                break
        assert names == ["game-next"]


def write(page, text):
    page.click(".cm-content")
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)
    page.click("#run")


def test_the_editor_changes_a_ghost_reports_mistakes_and_keeps_its_text(visit, url):
    page = visit(url)
    page.click("#edit")
    page.wait_for_selector("text=sight.closer_than(8)")
    write(page, "def blinky(sight):\n    while True:\n        pass")
    page.wait_for_selector("#output:has-text('ghosts.py:2: this runs on and on')")
    reach(page, screen="PauseMenu")
    good = "def blinky(sight):\n    print('<b>boo</b>')\n    return 5, 6"
    write(page, good)
    page.wait_for_selector("#output:has-text('<b>boo</b>')")
    assert set(last_game(page).targets.values()) == {(5, 6)}
    page.reload()
    reach(page, screen="Title").click("#edit")
    page.wait_for_selector("text=boo")
    with page.expect_download() as download:
        page.click("#download")
    assert download.value.path().read_text() == good
    page.click("text=Maze")
    page.wait_for_selector("text=#o####")
    write(page, "#####\n#P.?#\n#####")
    page.wait_for_selector("#output:has-text('maze.txt:2:4: unknown character')")
    write(page, "#####\n#P..#\n#####")
    reach(page, screen="Play").keyboard.press("ArrowRight")
    reach(page, phase="cleared")


def test_a_script_that_hangs_inside_python_itself_costs_a_restart_and_not_its_text(visit, url):
    page = visit(url)
    page.click("#edit")
    write(page, "sum(range(10**12))")
    page.wait_for_selector("#spoken:has-text('never finished')", state="attached", timeout=60_000)
    assert "10**12" in page.inner_text(".cm-content")
