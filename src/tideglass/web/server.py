"""Serve the site from memory. No request ever reaches the file system."""

import gzip
import re
import socket
import sys
from contextlib import ExitStack, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from threading import Thread
from typing import Any, Final

from tideglass.errors import TideglassError
from tideglass.web.site import Site

# Not `mimetypes`: on Windows that reads the registry, which often has JavaScript wrong.
TYPES: Final = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".woff": "font/woff",
    ".zip": "application/zip",
}
FINGERPRINTED: Final = re.compile(r"-[0-9a-f]{12}/")
"""A folder that is named for its contents, which therefore never change."""
LOOPBACK: Final = "127.0.0.1"
EVERY_ADDRESS: Final = ("0.0.0.0", "::")


class Server(ThreadingHTTPServer):
    request_queue_size = 128
    allow_reuse_address = sys.platform != "win32"  # there it would hide a busy port

    def __init__(self, host: str, port: int, options: str = "--port or --host") -> None:
        self.site: Site = {}
        self.packed: Site = {}
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), Handler)
        except (OSError, UnicodeError, TypeError) as error:
            raise TideglassError(
                f"cannot serve on {host} port {port} ({getattr(error, 'strerror', error)}); "
                f"choose another with {options}"
            ) from None

    def server_bind(self) -> None:
        if self.address_family == socket.AF_INET6:
            self.socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, False)
        TCPServer.server_bind(self)  # HTTPServer's own looks up our name, which can take seconds

    @property
    def address(self) -> str:
        return str(self.server_address[0])

    @property
    def port(self) -> int:
        return self.server_address[1]

    def url(self) -> str:
        """Return where another device finds this server."""
        host = _network_address() if self.address in EVERY_ADDRESS else self.address
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # a browser may hang up at any moment
            super().handle_error(request, client_address)


class Servers(ExitStack):
    """A site on an address, and on 127.0.0.1 too: a browser keeps scores apart for each address."""

    def __init__(self, host: str, port: int, options: str = "--port or --host") -> None:
        super().__init__()
        with ExitStack() as opened:
            first = opened.enter_context(Server(host, port, options))
            self._servers = [first]
            if first.address not in (LOOPBACK, *EVERY_ADDRESS):
                self._servers.append(opened.enter_context(Server(LOOPBACK, first.port, options)))
            self.push(opened.pop_all())
        self.port = first.port
        self.url = f"http://{LOOPBACK}:{first.port}/"
        self.url_for_others = "" if first.address in (LOOPBACK, "::1") else first.url()

    def serve(self, site: Site) -> None:
        """Answer in the background, until this is closed."""
        packed = {name: gzip.compress(data, 6) for name, data in site.items()}
        for server in self._servers:
            server.site, server.packed = site, packed
            Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
            self.callback(server.shutdown)


def _network_address() -> str:
    """Connecting a datagram socket sends nothing, but picks the address that routes outwards."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return socket.gethostname()


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def do_HEAD(self) -> None:
        self._send_headers()

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def _send_headers(self) -> bytes:
        path = self.path.partition("?")[0]
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        if name not in self.server.site:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        packed = "gzip" in self.headers.get("Accept-Encoding", "")
        body = (self.server.packed if packed else self.server.site)[name]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", TYPES.get(PurePosixPath(name).suffix, TYPES[".txt"]))
        self.send_header("Content-Length", str(len(body)))
        is_lasting = FINGERPRINTED.search(name)
        self.send_header("Cache-Control", "max-age=31536000" if is_lasting else "no-cache")
        self.send_header("Vary", "Accept-Encoding")
        if packed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return body

    def log_message(self, format: str, *args: Any) -> None:
        pass
