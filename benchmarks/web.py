"""The page in headless Chromium, on loopback: loading, frames under a 4x throttle, and sound.

    python benchmarks/web.py

Chromium throttles only the page's own thread, and spins a core to do so. The worker's time is
therefore taken in a run without the throttle, and multiplied by four.
"""

import os
import shutil
import statistics
import tempfile
import threading

from playwright.sync_api import sync_playwright

from tideglass.web.server import Server
from tideglass.web.site import build_site

THROTTLE = 4
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PHONE = {"viewport": {"width": 375, "height": 667}, "device_scale_factor": 2, "has_touch": True}
WATCH = """
window.frames_ = [];
addEventListener("tideglass-frame", ({ detail }) => {
  window.playable ??= performance.now();
  frames_.push([performance.now(), detail.python, detail.page]);
});
"""
# Listens to the page's output, sample by sample, for silence in the middle of the siren.
LISTEN = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  if (target instanceof AudioDestinationNode) {
    const context = (window.audio = this.context);
    const code = `registerProcessor("ear", class extends AudioWorkletProcessor {
      process([[samples = []]]) {
        this.port.postMessage(Math.max(0, ...samples.map(Math.abs)));
        return true;
      }
    })`;
    const url = URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
    context.audioWorklet.addModule(url).then(() => {
      const ear = new AudioWorkletNode(context, "ear");
      const playing = () => document.body.dataset.phase === "playing";
      window.heard = [];
      ear.port.onmessage = ({ data }) => heard.push(playing() ? data : null);
      connect.call(this, ear);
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


def frames(page, seconds, keys=()):
    page.evaluate("frames_.length = 0")
    for turn in range(seconds * 2):
        page.wait_for_timeout(500)
        if keys:
            page.keyboard.press(keys[turn % len(keys)])
    times, python, own = zip(*page.evaluate("frames_"), strict=True)
    rate = (len(times) - 1) / (times[-1] - times[0]) * 1000
    return rate, *(statistics.quantiles(work, n=100)[-1] for work in (python, own))


def play(page, url, throttle):
    """Return, for each scene, the frame rate and the 99th percentile of each thread's work."""
    load(page, url)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    page.wait_for_timeout(29_000)
    scenes = {"demo": frames(page, 12)}
    steering = ("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowUp", "ArrowLeft", "ArrowDown")
    page.keyboard.press("Space")
    scenes["play"] = frames(page, 20, steering)
    page.keyboard.press("r")
    page.keyboard.press("e")
    page.wait_for_timeout(4000)
    return scenes | {"learn mode": frames(page, 10, steering)}


def report_frames(page, url):
    free, throttled = (play(page, url, throttle) for throttle in (1, THROTTLE))
    for name, (rate, _, own) in throttled.items():
        python = THROTTLE * free[name][1]
        work = f"{python:.1f} ms of Python + {own:.1f} ms of page = {python + own:.1f} ms"
        print(f"{name}: {rate:.1f} frames a second; 99% under {work} (8)")


def listen(page):
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    page.keyboard.press("Space")
    page.wait_for_timeout(30_000)
    heard = page.evaluate("heard")
    # A block is 128 samples. The first of each life are skipped, while the siren starts.
    during = [peak for at, peak in enumerate(heard) if None not in heard[max(at - 30, 0) : at + 30]]
    delay = page.evaluate("audio.baseLatency + audio.outputLatency") * 1000
    print(f"sound: {during.count(0)} silent blocks of {len(during)}; output delay {delay:.0f} ms")


def main():
    server = Server("127.0.0.1", 0)
    server.load(build_site())
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(f"download: {sum(map(len, server.packed.values())) / 1e6:.2f} MB in all, gzipped (7)")
    first, later, chromium = [], [], os.environ.get("CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        for run in range(5):
            with tempfile.TemporaryDirectory() as profile:
                launch = playwright.chromium.launch_persistent_context
                context = launch(profile, executable_path=chromium, args=FLAGS, **PHONE)
                context.add_init_script(WATCH)
                (page,) = context.pages
                page.wait_for_timeout(1500)  # for the browser itself to finish starting
                first.append(load(page, server.url()))
                page.wait_for_timeout(7000)
                page.goto("about:blank")
                later.append(load(page, server.url()))
                if run == 0:
                    report_frames(page, server.url())
                    page.add_init_script(LISTEN)
                    load(page, server.url())
                    listen(page)
                context.close()
    for name, times, target in (("first", first, 3), ("later", later, 1)):
        painted, playable = (statistics.median(column) for column in zip(*times, strict=True))
        print(f"{name} visit: painted in {painted:.2f} s, playable in {playable:.2f} s ({target})")


if __name__ == "__main__":
    main()
