"""One tour of the page in a stock Firefox and in WebKitGTK, through their own drivers."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from tideglass.app.links import Shared, fragment_for
from tideglass.bots.autopilot import Autopilot
from tideglass.replay.file import read_replay, write_replay
from tideglass.replay.timeline import Setup, Timeline

from browser import REMEMBERED, STEADY, selector_for
from support import need

PATIENCE = 60
LEFT, RIGHT, ESCAPE = "\ue012", "\ue014", "\ue00c"


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    need(program, "Firefox")
    from marionette_driver.marionette import Marionette

    log = str(folder / "firefox.log")  # never the null device: the driver deletes an old log
    driver = Marionette(bin=program, headless=True, port=0, workspace=folder, gecko_log=log)
    try:
        driver.start_session()
        yield Remote(
            driver, driver.navigate, lambda code: driver.execute_script(code, sandbox=None)
        )
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder):
    program = shutil.which("WebKitWebDriver")
    need(program and shutil.which("Xvfb"), "WebKitWebDriver and Xvfb")
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as server:
        try:
            own = {"DISPLAY": f":{server.stdout.readline().strip()}", "HOME": str(folder)}
            own["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # which is slow with no graphics card
            service = WebKitGTKService(program, env=os.environ | own)
            with WebKitGTK(WebKitGTKOptions(), service) as driver:
                yield Remote(driver, driver.get, driver.execute_script)
        finally:
            server.terminate()


class Remote:
    """The little that the two drivers need to have in common."""

    def __init__(self, driver, navigate, execute):
        self.driver, self.navigate, self.execute = driver, navigate, execute

    def visit(self, url):
        self.navigate(url)
        self.execute(STEADY)
        return self.until("document.getElementById('loading').hidden")

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not self.execute(f"return Boolean(({condition}))"):
            state = "return [message.textContent, { ...document.body.dataset }]"
            assert time.monotonic() < deadline, (condition, self.execute(state))
            time.sleep(0.05)
        return self

    def reach(self, **facts):
        return self.until(f"document.body.matches(`{selector_for(**facts)}`)")

    def find(self, selector):
        self.until(f"document.querySelector('{selector}')")
        return self.driver.find_element("css selector", selector)

    def stored(self, name):
        return self.execute(f"return localStorage.getItem('tideglass/{name}')")


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_it_plays_edits_saves_and_agrees_with_the_desktop(launch, url, tmp_path):
    timeline, bot = Timeline(Setup("drift", 3, seed=7)), Autopilot()
    for _ in range(600):
        timeline.step(bot(timeline.game))
    replay = Shared("replay", "game", write_replay(timeline.recording()))
    shore = Shared("shore", "cove", "#######\n#P.  .#\n#######")
    with launch(tmp_path) as tab:
        tab.visit(f"{url}#{fragment_for(replay)}").reach(screen="ReplayViewer", mode="drift")
        tab.until("backdrop.getContext('2d').getImageData(99, 99, 1, 1).data[3]")
        tab.execute(f"location.hash = '{fragment_for(shore)}'")
        tab.reach(screen="Play").find("#stage").send_keys(" ")
        tab.reach(phase="playing").find("#stage").send_keys(RIGHT)
        tab.until("Object.keys(localStorage).some((name) => name.includes('games/workshop'))")
        tab.find("#stage").send_keys(LEFT)
        tab.reach(score=10).find("#stage").send_keys(ESCAPE)
        tab.reach(screen="PauseMenu")
        assert read_replay(tab.stored("replays/last.tideglass"), "last").game.score == 10

        tab.find("#edit").click()
        tab.find("#documents button:nth-child(2)").click()
        tab.until("code.textContent.includes('hopper')").find("[data-do=starter]").click()
        tab.until("!code.textContent.includes('hopper')").find(".cm-line:last-child").click()
        tab.find(".cm-content").send_keys("print(“ran”)")
        tab.find("#run").click()
        tab.until("output.textContent.includes('ran') && prose.textContent")

        tab.until(REMEMBERED).navigate(url + "NOTICES.txt")
        tab.visit(url).reach(precompiled="true", focus="Continue")
        assert 'print("ran")' in tab.stored("documents/hunters.py")
