"""Bytes to text, for files that do not say how they are encoded."""

from pathlib import Path

import chardet

from deckkit.errors import file_error

# What spreadsheet programs save. Offered all that it knows, chardet takes "São" for HP Roman;
# and offered DOS's cp850, it prefers that to cp1252.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = (
    *(f"cp{number}" for number in (*range(1250, 1259), 866, 874, 932, 949)),
    *("mac-roman", "iso8859-2", "koi8-r", "gb18030", "big5", "euc-jp"),
)


def decode(path: Path, data: bytes, named: str | None) -> tuple[str, str]:
    """The text, and the code page if it was guessed.

    `named` is for the files that are not Unicode, since one deck's folder may hold both kinds.
    """
    found = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
        include_encodings=(*_UNICODE, *_CODE_PAGES),
    )["encoding"]
    if found in _UNICODE or not named:
        is_guess = found not in _UNICODE and not data.isascii()
        return data.decode(found or "utf-8", "replace"), (found or "") if is_guess else ""
    try:
        return data.decode(named), ""
    except UnicodeDecodeError as error:
        line = len(data[: error.start + 1].splitlines())
        raise file_error(
            path,
            "wrong-encoding",
            f"line {line} is not {named} text. Name another encoding, or none to have it guessed.",
            line=line,
            encoding=named,
        ) from None
