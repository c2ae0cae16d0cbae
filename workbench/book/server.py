"""Serving a site from memory, to this machine alone."""

import errno
import mimetypes
import os
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from urllib.parse import quote, unquote

from workbench.book.site import NOT_FOUND
from workbench.errors import WorkbenchError

HOST = "127.0.0.1"

# These would take over the terminal. Python falls back on them where there is no display.
_TEXT_BROWSERS = ("browsh", "elinks", "links", "links2", "lynx", "w3m", "www-browser")
_TYPES = mimetypes.MimeTypes()  # Python's own table: the Windows registry may call a script plain text


class Server(ThreadingTCPServer):
    """Holds its port from the start, and answers with `files` once it is served."""

    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # on Windows, it would let two servers share a port
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        self.files: Mapping[str, bytes] = {}
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as error:
            problem = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be opened: {error.strerror}"
            raise WorkbenchError(f"port {port} {problem}. Choose another with --port, or any with --port 0.") from None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # the reader has moved on
            super().handle()

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0])
        name = (f"{name}index.html" if name.endswith("/") else name).removeprefix("/")
        if f"{name}/index.html" in self.server.files:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"/{quote(name)}/")
            self.end_headers()
            return
        status = HTTPStatus.OK
        if name not in self.server.files:
            status, name = HTTPStatus.NOT_FOUND, NOT_FOUND
        if (content := self.server.files.get(name)) is None:
            self.send_error(status)
            return
        self.send_response(status)
        self.send_header("Content-Type", _TYPES.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")  # the next book at this address may be another project's
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """A line for each request would bury the address."""


def open_browser(url: str) -> bool:
    """Whether there is a graphical browser to start."""
    try:
        browser = webbrowser.get()
    except webbrowser.Error:
        return False
    if Path(getattr(browser, "name", "")).stem in _TEXT_BROWSERS:
        return False
    threading.Thread(target=browser.open, args=[url], daemon=True).start()  # some return only when they are closed
    return True
