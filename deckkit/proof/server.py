"""Keeping an open proof page up to date: a loopback server for that one page."""

import threading
import time
from collections.abc import Callable, Sequence
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from deckkit.deck.models import Deck
from deckkit.errors import DeckkitError
from deckkit.game.evidence import log_files
from deckkit.reading.folders import stamps

_LOOPBACK = "127.0.0.1"
_POLL_SECONDS = 0.1


class _Edition(NamedTuple):
    page: bytes
    version: str
    problem: str = ""


class LivePage:
    def __init__(self, page: bytes, port: int) -> None:
        self.edition = _Edition(page, str(time.time_ns()))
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

    def follow(
        self,
        deck: Deck,
        paths: Sequence[Path],
        logs: Sequence[Path],
        rebuild: Callable[[], bytes],
        report: Callable[[str], None],
    ) -> None:
        """Never returns. A file that cannot be read leaves the last good page in place."""

        def state() -> object:
            return stamps(
                [*(paths or [deck.folder or Path()]), *deck.sources, *logs, *log_files(deck)]
            )

        built = seen = state()
        while True:
            time.sleep(_POLL_SECONDS)
            # A file that changed since the last look may still be being written.
            before, seen = seen, state()
            if seen == before != built:
                built = seen
                try:
                    self.edition = _Edition(rebuild(), str(time.time_ns()))
                    report(f"Updated at {time.strftime('%H:%M:%S')}.")
                except DeckkitError as error:
                    self.edition = self.edition._replace(problem=str(error))
                    report(f"Waiting for the next save. {error}")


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
            page, version, problem = self.server.live.edition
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
