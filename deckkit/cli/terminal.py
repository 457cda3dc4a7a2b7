"""Writing to the terminal. Results go to standard output, and notes to standard error."""

import codecs
import errno
import io
import os
import re
import shutil
import sys
import textwrap
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any

import click

from deckkit.progress import Progress

INTERRUPTED = 130
"""The exit code after Ctrl-C."""

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_PLAIN = dict(zip("‘’“”–—…·×█", ("'", "'", '"', '"', "-", "-", "...", "-", "x", "#"), strict=True))
_WIDEST = 100


def prepare_streams() -> None:
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        # Until it is asked to obey them, an older console shows colour codes as text.
        just_fix_windows_console()
    codecs.register_error("nearest", _nearest_characters)
    for stream, errors in (
        (sys.stdin, "replace"),
        (sys.stdout, "nearest"),
        (sys.stderr, "nearest"),
    ):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def _nearest_characters(error: UnicodeError) -> tuple[str, int]:
    """On a console that is not UTF-8, "é" shows as "e" rather than stopping the command."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    bare = (unicodedata.normalize("NFKD", c).encode("ascii", "ignore").decode() for c in lacking)
    return "".join(_PLAIN.get(c) or b or "?" for c, b in zip(lacking, bare, strict=True)), error.end


def plain(text: str) -> str:
    """Users' text cannot steer the terminal."""
    return _CONTROL.sub(" ", text)


def write(message: str | bytes, err: bool = False, newline: bool = True) -> None:
    """When the reader of a pipe has gone, the command carries on unheard."""
    try:
        colour = False if os.environ.get("NO_COLOR") else None
        click.echo(message, err=err, nl=newline, color=colour)
    except OSError as error:
        stream: IO[str] = sys.stderr if err else sys.stdout
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if not (isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL):
            raise


def say(text: str = "", indent: int = 0, err: bool = False, width: int = 0, **style: Any) -> None:
    """Wrapped to the terminal, or to `width`; through a pipe, a line stays a line."""
    if not width and (sys.stderr if err else sys.stdout).isatty():
        width = min(shutil.get_terminal_size().columns, _WIDEST)
    margin = " " * indent
    for line in plain(text).split("\n"):
        wrapped = margin + line
        if width and len(wrapped) >= width:
            wrapped = textwrap.fill(
                line,
                width - 1,
                initial_indent=margin,
                subsequent_indent=margin,
                break_on_hyphens=False,
            )
        write(click.style(wrapped, **style) if style else wrapped, err)


def note(*lines: str) -> None:
    for line in lines:
        say(line, err=True, dim=True)


def complain(text: str) -> None:
    say(text, err=True, fg="red")


def show_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The first column is text, and the rest are figures."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False, header_style="bold")
    for index, header in enumerate(headers):
        table.add_column(Text(header), justify="right" if index else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(str(cell))) for cell in row))
    console = Console(width=None if sys.stdout.isatty() else 80)
    with console.capture() as captured:
        console.print(table)
    write("\n".join(line.rstrip() for line in captured.get().splitlines()))


@contextmanager
def progress_bar(label: str) -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress as Bar

    with Bar(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
