"""Driving the real page in Chromium, on loopback."""

import functools
import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tideglass.web.draw_protocol import encoder

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
PHONE = (360, 640)
# A busy machine can stall the page, which then pauses, as it should. This hides from the app only
# time that really passed between two frames, so a pause for any other reason still shows.
STEADY = """{
const post = Worker.prototype.postMessage;
let last = performance.now();
Worker.prototype.postMessage = function (message) {
  if (message[0] === "frame") {
    const passed = (performance.now() - last) / 1000;
    last = performance.now();
    if (!window.unsteady && passed > 0.2) message[1] = Math.max(message[1] - passed, 0.1);
  }
  post.call(this, message);
};
}"""
REMEMBERED = """(async () => {
  for (const name of await caches.keys()) {
    const requests = await (await caches.open(name)).keys();
    if (requests.some(({ url }) => url.endsWith("/compiled"))) window.precompiled = true;
  }
})(), window.precompiled && Boolean(navigator.serviceWorker.controller)"""
"""True once a later visit would start from the cache."""


class PlainHost(SimpleHTTPRequestHandler):
    """The least helpful file host: it does not even know what wasm is."""

    extensions_map = {".wasm": "application/octet-stream", ".js": "text/javascript"}  # noqa: RUF012

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder, handler=PlainHost):
    handler = functools.partial(handler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}/"
        finally:
            server.shutdown()


def selector_for(**facts):
    return "body" + "".join(f'[data-{name}="{value}"]' for name, value in facts.items())


class Tab:
    """A Playwright page, with what a player does to it."""

    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)

    def __getattr__(self, name):
        return getattr(self.page, name)

    def until(self, condition):
        try:
            self.page.wait_for_function(condition, polling=50)
        except Exception as error:
            facts = self.page.evaluate("({ ...document.body.dataset })")
            raise AssertionError(f"never true: {condition}\n{facts}") from error
        return self

    def reach(self, **facts):
        """Wait until the page reports these facts about the game."""
        return self.until(f"document.body.matches(`{selector_for(**facts)}`)")

    def shows(self, selector, text):
        self.page.locator(selector).get_by_text(text).first.wait_for(state="attached")
        return self

    def fact(self, name):
        return self.page.get_attribute("body", f"data-{name}")

    def frames(self, count=3):
        wait = """(left) => new Promise((done) =>
          addEventListener("tideglass-frame", () => --left || done()))"""
        self.page.evaluate(wait, count)
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.frames(2)
        return self

    def choose(self, label):
        seen = []
        while label not in (focus := self.fact("focus")).split(". "):
            assert len(seen) < 20, f"{label} is not among {seen}"
            seen.append(focus)
            self.press("ArrowDown")
        return self.press("Space")

    def walk(self, key, until):
        self.page.keyboard.down(key)
        self.until(until)
        self.page.keyboard.up(key)
        return self

    def stored(self, name):
        return self.page.evaluate("name => localStorage.getItem('tideglass/' + name)", name)

    def open(self, name, content):
        data = content if isinstance(content, bytes) else content.encode()
        self.page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": data})
        return self

    def edit(self, document="hunters.py"):
        if not self.page.is_visible("#workshop"):
            self.page.click("#edit")
        self.page.click(f"#documents >> text='{document}'")
        self.page.wait_for_selector(f".cm-content[aria-label='{document}']")
        return self

    def write(self, text):
        self.page.click(".cm-content", position={"x": 40, "y": 8})
        self.page.keyboard.press("Control+a")
        self.page.keyboard.insert_text(text)
        return self

    def run(self, text):
        self.write(text).click("#run")
        return self

    def code(self):
        return "\n".join(self.page.locator(".cm-line").all_text_contents())

    def downloaded(self, click):
        with self.page.expect_download() as download:
            click()
        return download.value.suggested_filename, download.value.path().read_text()

    def middle(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, kind, fingers):
        """`fingers` maps each one's number to its place. "End" lifts those that it names."""
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in fingers.items()]
        event = {"type": f"touch{kind}", "touchPoints": points}
        self.devtools.send("Input.dispatchTouchEvent", event)
        return self.frames(2)

    def tap(self, place):
        place = self.middle(place) if isinstance(place, str) else place
        return self.touch("Start", {0: place}).touch("End", {})


def encoded(messages):
    """Return each message's JSON, and the samples and points that go beside them, as lists."""
    bulk = []
    encode = encoder(lambda values: bulk.append(list(values)) or len(bulk) - 1)
    return [encode(message) for message in messages], bulk
