"""Driving the real page in Chromium, on loopback."""

import functools
import shutil
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
PHONE = {
    "viewport": {"width": 375, "height": 667},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}


class PlainHost(SimpleHTTPRequestHandler):
    """The least helpful file host: it does not even know what wasm is."""

    extensions_map = {".wasm": "application/octet-stream", ".js": "text/javascript"}  # noqa: RUF012

    def log_message(self, *_):
        pass


@contextmanager
def serving(server):
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_address[1]}/"
    finally:
        server.shutdown()
        server.server_close()


def hosting(folder, handler=PlainHost):
    handler = functools.partial(handler, directory=folder)
    return serving(ThreadingHTTPServer(("127.0.0.1", 0), handler))


def reach(page, **facts):
    """Wait until the page reports these facts about the game."""
    selector = "".join(f'[data-{name}="{value}"]' for name, value in facts.items())
    return wait_until(
        page, f"document.body.matches('{selector}')", facts.get("screen") != "PauseMenu"
    )


def wait_until(page, condition, resume=True):
    """A busy machine can stall the page, which then pauses, as it should."""
    stalled = "document.body.dataset.screen == 'PauseMenu'" if resume else "false"
    for _ in range(5):
        page.wait_for_function(f"{condition} || {stalled}", polling=50, timeout=60_000)
        page.wait_for_timeout(50)
        if not page.evaluate(f"{stalled} && !({condition})"):
            return page
        page.keyboard.press("p")
        page.wait_for_timeout(300)
    raise AssertionError(f"the page keeps pausing before {condition}")


def fact(page, name):
    return page.get_attribute("body", f"data-{name}")
