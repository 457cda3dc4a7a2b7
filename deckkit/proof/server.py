"""A loopback server for one page, which tells an open copy of it when there is a newer one."""

import threading
import time
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple
from urllib.parse import quote

from deckkit.errors import DeckkitError

_LOOPBACK = "127.0.0.1"
_HOLD_SECONDS = 2
"""Not long, as a browser has only six connections for all its tabs."""
_SHOWING_SECONDS = 0.4


class _Edition(NamedTuple):
    page: bytes
    version: str
    problem: str = ""


class LivePage:
    def __init__(self, page: bytes, port: int) -> None:
        self.edition = _Edition(page, str(time.time_ns()))
        self._changed, self._shown = threading.Condition(), threading.Event()
        try:
            self._server = _Server((_LOOPBACK, port), _Handler)
        except OSError as error:
            raise DeckkitError(
                f"Port {port} cannot be used ({error.strerror}). Leave out --port.",
                option="--port",
                value=port,
            ) from None
        self._server.live = self
        self.url = f"http://{_LOOPBACK}:{self._server.server_port}/"

    def __enter__(self) -> "LivePage":
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def show(self, page: bytes) -> None:
        self._publish(page, "")

    def wait_until_shown(self) -> None:
        """A browser asks for the next edition when it has shown this one. There may be none."""
        self._shown.wait(_SHOWING_SECONDS)

    def warn(self, problem: str) -> None:
        """The page stays as it is, under a notice."""
        self._publish(self.edition.page, problem)

    def _publish(self, page: bytes, problem: str) -> None:
        with self._changed:
            self.edition = _Edition(page, str(time.time_ns()), problem)
            self._shown.clear()
            self._changed.notify_all()

    def edition_after(self, version: str | None) -> _Edition:
        """Waits a while for one that is newer."""
        with self._changed:
            if version == self.edition.version:
                self._shown.set()
            self._changed.wait_for(lambda: self.edition.version != version, _HOLD_SECONDS)
            return self.edition


class _Server(ThreadingHTTPServer):
    live: LivePage

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser that hangs up is not a fault."""


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        # Checking the host stops another site from reading the deck by pointing its name here.
        hosts = [f"{host}:{self.server.server_port}" for host in (_LOOPBACK, "localhost")]
        if self.headers["Host"] not in hosts:
            self.send_error(HTTPStatus.FORBIDDEN)
        elif self.path != "/":
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            page, version, problem = self.server.live.edition_after(self.headers["X-Have"])
            unchanged = self.headers["X-Have"] == version
            self.send_response(HTTPStatus.NO_CONTENT if unchanged else HTTPStatus.OK)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Cache-Control", "no-store")
            self.send_header("X-Version", version)
            self.send_header("X-Problem", quote(problem[:500], errors="replace"))
            self.end_headers()
            self.wfile.write(b"" if unchanged else page)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not news to an editor."""
