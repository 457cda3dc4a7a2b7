"""The zipped XML that xlsx and ods files are made of."""

from collections.abc import Iterable, Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import cast
from xml.etree.ElementTree import Element, XMLPullParser
from zipfile import ZipFile

from deckkit.errors import limit_error

MAX_UNPACKED_BYTES = 512 * 2**20


def open_archive(path: Path, data: bytes) -> ZipFile:
    archive = ZipFile(BytesIO(data))
    # zipfile reads no further than the stated size, so a false size cannot get round this.
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise limit_error(path, MAX_UNPACKED_BYTES // 2**20, "MB unpacked", "Split the workbook.")
    return archive


def chunks(archive: ZipFile, name: str) -> Iterator[bytes]:
    with archive.open(name) as part:
        while chunk := part.read(2**18):
            yield chunk


@cache
def local(tag: str) -> str:
    """A name without its namespace, which differs between versions of each format."""
    return tag.rpartition("}")[2]


def attributes(element: Element) -> dict[str, str]:
    return {local(name): value for name, value in element.attrib.items()}


def elements(xml: Iterable[bytes], *names: str) -> Iterator[tuple[str, Element]]:
    """The named elements as each one ends. Each is emptied afterwards, to save memory."""
    parser: XMLPullParser[Element] = XMLPullParser(["end"])
    endings = tuple("}" + name for name in names)
    for chunk in xml:
        parser.feed(chunk)
        for _, element in cast(Iterator[tuple[str, Element]], parser.read_events()):
            if element.tag.endswith(endings):
                yield local(element.tag), element
                element.clear()
    parser.close()
