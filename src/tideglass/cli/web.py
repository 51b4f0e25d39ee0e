"""`tideglass web`: serve the browser game, or write it out as a static site."""

import threading
import time
import webbrowser
from argparse import Namespace
from contextlib import ExitStack
from pathlib import Path

from platformdirs import user_cache_path

from tideglass.errors import one_line
from tideglass.web.export import export, read_export
from tideglass.web.server import Servers
from tideglass.web.site import build_site, forwarding_site


def main(arguments: Namespace) -> int:
    if arguments.out is not None:
        export(build_site(), Path(arguments.out))
        print(f"Wrote the site to {one_line(arguments.out)}; any static file host can serve it.")
        return 0
    with ExitStack() as stack:
        first = ours = stack.enter_context(Servers(arguments.host, arguments.port))
        if arguments.old_port:
            first = stack.enter_context(Servers(arguments.host, arguments.old_port, "--old-port"))
            first.serve(forwarding_site(ours.port))
        ours.serve(read_export(Path(arguments.folder)) if arguments.folder else build_site())
        print("\n".join(_directions(ours, first)), flush=True)
        if not arguments.no_open:
            # A browser that runs in the terminal would not return until it was closed.
            threading.Thread(target=webbrowser.open, args=(first.url,), daemon=True).start()
        while True:
            time.sleep(3600)  # unlike a wait on a thread, this hears Ctrl-C on Windows


def _directions(ours: Servers, first: Servers) -> list[str]:
    lines = [f"Tideglass is at {ours.url} (Ctrl-C stops it)"]
    if ours.url_for_others:
        lines.append(f"On a phone on the same network, open {ours.url_for_others}")
    if first is not ours:
        old = first.url_for_others or first.url
        lines.append(f"To bring over release 1.0's scores and texts, open its address, as {old}")
    elif user_cache_path("wakka", appauthor=False).exists():
        lines.append("To bring over release 1.0's scores and texts, add --old-port once.")
    return lines
