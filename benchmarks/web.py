"""The page in headless Chromium, on loopback: loading, and frames and sound under a 4x throttle.

    python benchmarks/web.py [OTHER_CHECKOUT] [--short]

Another checkout, which needs its own .venv, is measured in the same run. Limits are in brackets.
`--short` makes three pairs of visits instead of nine, and takes about a minute a checkout.

Chromium throttles only the page's own thread, and not the worker that runs Python. So Python's
time for each frame is given too, and a slow phone would take about four times as long.
"""

import argparse
import gzip
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tideglass.web.server import Servers

THROTTLE = 4
SCENE_SECONDS = 12
"""Long enough for the tide to turn."""
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PHONE = {"viewport": {"width": 375, "height": 667}, "device_scale_factor": 2, "has_touch": True}
STEERING = ("ArrowDown", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowLeft")
# Notes each frame's work, and keeps a stall from pausing the game: it shows in the rate instead.
WATCH = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function ([job, first, ...rest]) {
  post.call(this, [job, job === "frame" ? Math.min(first, 0.4) : first, ...rest]);
};
window.frames_ = [];
addEventListener("tideglass-frame", ({ detail }) => {
  window.playable ??= performance.now();
  frames_.push([performance.now(), detail.python, detail.page, document.body.dataset.screen]);
});
"""
REMEMBERED = """caches.keys().then(async ([name]) => {
  const requests = name ? await (await caches.open(name)).keys() : [];
  window.precompiled = requests.some(({ url }) => /(compiled|memory)$/.test(url));
}), window.precompiled && navigator.serviceWorker.controller"""
# Listens to the page's output, block by block. Surf never stops in play, so silence is a gap.
LISTEN = """
const connect = AudioNode.prototype.connect;
const code = `registerProcessor("ear", class extends AudioWorkletProcessor {
  heard = [];
  process([[samples = []]]) {
    this.heard.push(samples.some(Boolean));
    if (this.heard.length == 32) this.port.postMessage(this.heard.splice(0));
    return true;
  }
})`;
let ear;
window.heard = [];
AudioNode.prototype.connect = function (target) {
  if (target instanceof AudioDestinationNode) {
    window.audio = this.context;
    const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    ear ??= audio.audioWorklet.addModule(url).then(() => new AudioWorkletNode(audio, "ear"));
    ear.then((node) => {
      const playing = () => document.body.dataset.phase === "playing";
      node.port.onmessage = ({ data }) => heard.push(...data.map((it) => (playing() ? it : null)));
      connect.call(this, node);
    });
  }
  return connect.call(this, target);
};
"""
LAST_SHORE = f"""
from tideglass.bots.autopilot import Autopilot
from tideglass.replay.file import write_replay
from tideglass.replay.timeline import Setup, Timeline
timeline, bot = Timeline(Setup("coast", 12)), Autopilot()
for _ in range(60 * {SCENE_SECONDS + 15}):
    timeline.step(bot(timeline.game))
print(write_replay(timeline.recording()), end="")
"""


def site_of(python):
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, "site")
        command = [python, "-m", "tideglass", "web", "--out", root]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        files = filter(Path.is_file, root.rglob("*"))
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def load(page, url):
    """Return the seconds until the title is on show."""
    page.goto(url)
    page.wait_for_function("window.playable", polling=250, timeout=60_000)
    return page.evaluate("playable") / 1000


def watch(page, screen, keys=()):
    """Describe the frames and the sound of a scene."""
    page.wait_for_timeout(1000)
    page.evaluate("frames_.length = heard.length = 0")
    for turn in range(SCENE_SECONDS * 2):
        if keys:
            page.keyboard.up(keys[(turn - 1) % len(keys)])
            page.keyboard.down(keys[turn % len(keys)])
        page.wait_for_timeout(500)
    times, python, own, screens = zip(*page.evaluate("frames_"), strict=True)
    if set(screens) != {screen}:
        raise SystemExit(f"the page went to {set(screens)}, not only to {screen}")
    rate = (len(times) - 1) / (times[-1] - times[0]) * 1000
    heard = [block for block in page.evaluate("heard") if block is not None]
    return (
        f"{rate:.1f} frames a second (57); {heard.count(False)} silent blocks of {len(heard)} (0); "
        f"Python {spread(python)}; page {spread(own)}"
    )


def spread(times):
    slow = statistics.quantiles(times, n=100)[-1]
    return f"{statistics.fmean(times):.1f} ms a frame, 99% under {slow:.0f}"


def scenes(page, url, python):
    """Yield a line about play on the first shore, and one about learn mode on the busiest."""
    replay = subprocess.check_output([python, "-c", LAST_SHORE])
    page.add_init_script(LISTEN)
    load(page, url)
    page.keyboard.press("Space")
    page.wait_for_selector("[data-phase=playing]", state="attached")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    yield f"play: {watch(page, 'Play', STEERING)}"
    file = {"name": "last.tideglass", "mimeType": "text/plain", "buffer": replay}
    page.set_input_files("#file", file)
    page.wait_for_selector("[data-screen=ReplayViewer]")
    page.keyboard.press("e")
    page.wait_for_timeout(2000)
    yield f"learn mode: {watch(page, 'ReplayViewer')}"


def figures(playwright, python, visits):
    site, first, later = site_of(python), [], []
    packed = sum(len(gzip.compress(data, 6)) for data in site.values())
    yield f"download: {packed / 1e6:.2f} MB in all, gzipped (7)"
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with Servers("127.0.0.1", 0) as servers:
        servers.serve(site)
        for visit in range(1, visits + 1):
            with tempfile.TemporaryDirectory() as profile:
                launch = playwright.chromium.launch_persistent_context
                context = launch(profile, executable_path=chromium, args=FLAGS, **PHONE)
                context.add_init_script(WATCH)
                (page,) = context.pages
                page.wait_for_timeout(1500)  # for the browser itself to finish starting
                first.append(load(page, servers.url))
                page.wait_for_function(REMEMBERED, polling=250, timeout=120_000)
                page.goto("about:blank")
                page.wait_for_timeout(500)
                later.append(load(page, servers.url))
                if visit == visits:
                    yield f"first visit: on show in {statistics.median(first):.2f} s (2.6)"
                    yield f"later visits: on show in {statistics.median(later):.2f} s (1)"
                    yield from scenes(page, servers.url, python)
                context.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("other", nargs="?", type=Path)
    parser.add_argument("--short", action="store_true")
    given = parser.parse_args()
    pythons = {"this": sys.executable}
    if given.other:
        pythons["other"] = given.other.absolute() / ".venv/bin/python"
    with sync_playwright() as playwright:
        for name, python in pythons.items():
            for line in figures(playwright, python, 3 if given.short else 9):
                print(f"{name}: {line}", flush=True)


if __name__ == "__main__":
    main()
