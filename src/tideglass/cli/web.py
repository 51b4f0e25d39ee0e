"""`tideglass web`: serve the browser game, or write it out as a static site."""

import threading
import webbrowser
from argparse import Namespace
from pathlib import Path

from tideglass.errors import one_line
from tideglass.web.export import export
from tideglass.web.server import Server
from tideglass.web.site import build_site


def main(arguments: Namespace) -> int:
    if arguments.out is not None:
        export(build_site(), Path(arguments.out))
        print(f"Wrote the site to {one_line(arguments.out)}; any static file host can serve it.")
        return 0
    with Server(arguments.host, arguments.port) as server:
        server.load(build_site())
        print(f"tideglass is at {server.url()} (Ctrl-C stops it)", flush=True)
        if server.url(for_others=True) != server.url():
            print(f"On a phone on the same network, open {server.url(for_others=True)}", flush=True)
        if not arguments.no_open:
            # A browser that runs in the terminal would not return until it was closed.
            threading.Thread(target=webbrowser.open, args=(server.url(),), daemon=True).start()
        server.serve_forever()
    return 0
