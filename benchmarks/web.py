"""The page in headless Chromium, on loopback: loading, frames under a 4x throttle, and sound.

    python benchmarks/web.py

Chromium throttles only the page's own thread, and spins a core to do so. The worker's time is
therefore taken in a run without the throttle, and multiplied by four. Targets are in brackets.
"""

import gzip
import os
import shutil
import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tideglass.bots.autopilot import Autopilot
from tideglass.replay.file import write_replay
from tideglass.replay.timeline import Setup, Timeline
from tideglass.web.server import Servers
from tideglass.web.site import build_site

THROTTLE = 4
VISITS = 9
SCENE_SECONDS = 10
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
  window.remembered = requests.some(({ url }) => url.endsWith("/memory"));
}), window.remembered && navigator.serviceWorker.controller"""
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


def load(page, url):
    page.goto(url)
    page.wait_for_function("window.playable", polling=250)
    painted = page.evaluate("performance.getEntriesByType('paint').at(-1).startTime")
    return painted / 1000, page.evaluate("playable") / 1000


def measure(page, screen, keys=()):
    """Return the frame rate, and the 99th percentile of each thread's work."""
    page.wait_for_timeout(1000)
    page.evaluate("frames_.length = 0")
    for turn in range(SCENE_SECONDS * 2):
        if keys:
            page.keyboard.up(keys[(turn - 1) % len(keys)])
            page.keyboard.down(keys[turn % len(keys)])
        page.wait_for_timeout(500)
    times, python, own, screens = zip(*page.evaluate("frames_"), strict=True)
    if set(screens) != {screen}:
        raise SystemExit(f"the page went to {set(screens)}, not only to {screen}")
    rate = (len(times) - 1) / (times[-1] - times[0]) * 1000
    return rate, *(statistics.quantiles(work, n=100)[-1] for work in (python, own))


def last_shore():
    """Return a replay on the coast's busiest shore, as a file to open."""
    timeline, bot = Timeline(Setup("coast", 12)), Autopilot()
    for _ in range(60 * (SCENE_SECONDS + 15)):
        timeline.step(bot(timeline.game))
    text = write_replay(timeline.recording())
    return {"name": "last.tideglass", "mimeType": "text/plain", "buffer": text.encode()}


def throttle(page, rate):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


def begin(page, url):
    page.goto(url + "NOTICES.txt")
    page.evaluate("localStorage.clear()")
    load(page, url)
    page.keyboard.press("Space")
    page.wait_for_selector("[data-phase=playing]", state="attached")


def scenes(page, url, replay, rate):
    begin(page, url)
    throttle(page, rate)
    results = {"play": measure(page, "Play", STEERING)}
    page.set_input_files("#file", replay)
    page.wait_for_selector("[data-screen=ReplayViewer]")
    page.wait_for_timeout(1000)
    results["a replay of the last shore"] = measure(page, "ReplayViewer")
    for key in "reg":
        page.keyboard.press(key)
    page.wait_for_timeout(3000)
    results["learn mode on it"] = measure(page, "ReplayViewer")
    throttle(page, 1)
    return results


def report_frames(page, url):
    replay = last_shore()
    free, throttled = (scenes(page, url, replay, rate) for rate in (1, THROTTLE))
    for name, (rate, _, own) in throttled.items():
        python = THROTTLE * free[name][1]
        work = f"{python:.1f} ms of Python + {own:.1f} ms of page = {python + own:.1f} ms"
        print(f"{name}: {rate:.1f} frames a second (60); 99% under {work} (8)")


def report_sound(page, url):
    page.add_init_script(LISTEN)
    begin(page, url)
    throttle(page, THROTTLE)
    page.wait_for_timeout(1000)
    page.evaluate("heard.length = 0")
    page.wait_for_timeout(15_000)
    heard = [block for block in page.evaluate("heard") if block is not None]
    delay = page.evaluate("audio.baseLatency + audio.outputLatency") * 1000
    print(
        f"sound: {heard.count(False)} silent blocks of {len(heard)} (0); delay {delay:.0f} ms (100)"
    )


def main():
    site, first, later = build_site(), [], []
    packed = sum(len(gzip.compress(data, 6)) for data in site.values())
    print(f"download: {packed / 1e6:.2f} MB in all, gzipped (7)")
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with Servers("127.0.0.1", 0) as servers, sync_playwright() as playwright:
        servers.serve(site)
        for visit in range(VISITS):
            with tempfile.TemporaryDirectory() as profile:
                launch = playwright.chromium.launch_persistent_context
                context = launch(profile, executable_path=chromium, args=FLAGS, **PHONE)
                context.add_init_script(WATCH)
                (page,) = context.pages
                page.wait_for_timeout(1500)  # for the browser itself to finish starting
                first.append(load(page, servers.url))
                page.wait_for_function(REMEMBERED, polling=250, timeout=60_000)
                page.goto("about:blank")
                page.wait_for_timeout(500)
                later.append(load(page, servers.url))
                if visit == VISITS - 1:
                    report_loading(first, later)
                    report_frames(page, servers.url)
                    report_sound(page, servers.url)
                context.close()


def report_loading(first, later):
    for name, times, target in (("first", first, 2), ("later", later, 0.7)):
        painted, playable = (statistics.median(column) for column in zip(*times, strict=True))
        print(f"{name} visit: painted in {painted:.2f} s, playable in {playable:.2f} s ({target})")


if __name__ == "__main__":
    main()
