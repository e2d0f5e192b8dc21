"""Serving the built page to this computer alone."""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

USUAL_PORT = 8421
"""The default port. Always the same, since a browser keeps each port's data apart."""


class _Handler(SimpleHTTPRequestHandler):
    # Windows' registry may give a script the type of plain text.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".css": "text/css",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".txt": "text/plain; charset=utf-8",
    }

    def log_message(self, *line: object) -> None:
        """Log nothing, since a screen reader would read out every request."""


class Server(ThreadingHTTPServer):
    """Serves the site's folder on the loopback address."""

    allow_reuse_address = sys.platform != "win32"  # where it would share a port that is in use

    def __init__(self, site: Path, port: int) -> None:
        super().__init__(("127.0.0.1", port), partial(_Handler, directory=str(site)))

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, *request: object) -> None:
        """Ignore errors, since a browser drops connections as it pleases."""
