"""The typefaces in font files and on this computer, and which of them suits a need."""

import os
import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import uharfbuzz
from uharfbuzz import OTNameIdPredefined as Name
from uharfbuzz import StyleTag

REGULAR_WEIGHT, BOLD_WEIGHT = 400, 700
_NORMAL_WIDTH = 100
_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_GOOD_FALLBACKS = (
    *("dejavusans.", "seguisym", "apple symbols", "notosans", "sourcehansans", "wqy-", "msyh."),
    *("yugothr", "malgun.", "arial unicode", "droidsansfallback", "nanumgothic."),
)
_REGIONS = {
    # Each region draws the same ideographs in its own way, and only a font's name says which.
    "japanese": r"\b(JP?|ProN?)\b|Yu Gothic|Meiryo|MS P?Gothic|IPA",
    "korean": r"\bKR?\b|Malgun|Nanum|SD Gothic",
    "simplified": r"\b(SC|CN|GB)\b|YaHei|SimSun",
    "traditional": r"\b(TC|TW|HK)\b|JhengHei|MingLiU",
}


@dataclass(frozen=True)
class Typeface:
    """A font file holds one, and a collection several."""

    path: Path
    stamp: tuple[int, ...]
    """Another file under the same name is another typeface."""
    index: int
    family: str
    weight: float
    width: float
    italic: bool
    axes: frozenset[str]
    """What a variable font can vary."""
    coloured: bool
    codes: Container[int] = field(compare=False)

    def has(self, character: str) -> bool:
        return ord(character) in self.codes

    def distance(self, weight: int, italic: bool) -> tuple[bool, float, bool]:
        """How far it is from a style. Nothing is worse than an italic that nobody asked for."""
        off_weight = 0 if "wght" in self.axes else abs(self.weight - weight)
        return self.italic and not italic, off_weight, self.italic != italic

    def is_for(self, region: str) -> bool:
        return bool(region and re.search(_REGIONS[region], self.family))

    def is_related_to(self, other: "Typeface") -> bool:
        return bool(self.family) and (self.family, self.width) == (other.family, other.width)


def region_of(text: str) -> str:
    """Whose ideographs a text wants, if anyone's."""
    kana, hangul, ideographs = (
        "".join(re.findall(f"[{letters}]+", text))
        for letters in ("\u3041-\u30fa", "\uac00-\ud7a3", "\u4e00-\u9fff")
    )
    # A Chinese text may quote a little Japanese or Korean.
    if max(len(kana), len(hangul)) > len(ideographs) / 10:
        return "japanese" if len(kana) >= len(hangul) else "korean"
    if not ideographs:
        return ""
    simplified, traditional = (len(ideographs.encode(c, "ignore")) for c in ("gb2312", "big5"))
    return "simplified" if simplified >= traditional else "traditional"


def typefaces_in(path: Path) -> list[Typeface]:
    """Empty if it is not a font. HarfBuzz maps a file without parsing it, which is quick."""
    if not (path.is_file() and os.access(path, os.R_OK)):
        return []
    try:
        blob = uharfbuzz.Blob.from_file_path(str(path))
    except (uharfbuzz.HarfBuzzError, UnicodeError):
        return []
    return [_described(uharfbuzz.Face(blob, i), path) for i in range(uharfbuzz.Face(blob).count)]


def _described(face: Any, path: Path) -> Typeface:
    stat, style = path.stat(), uharfbuzz.Font(face).get_style_value
    axes = frozenset(axis.tag for axis in face.axis_infos)
    return Typeface(
        path,
        (stat.st_ino, stat.st_size, stat.st_mtime_ns),
        face.index,
        family=face.get_name(Name.TYPOGRAPHIC_FAMILY) or face.get_name(Name.FONT_FAMILY) or "",
        weight=style(StyleTag.WEIGHT),
        width=_NORMAL_WIDTH if "wdth" in axes else style(StyleTag.WIDTH),
        italic=bool(style(StyleTag.ITALIC)),
        axes=axes,
        coloured=not {"sbix", "CBDT", "COLR", "SVG "}.isdisjoint(face.table_tags),
        codes=face.unicodes,
    )


def family_of(typeface: Typeface, others: Iterable[Typeface]) -> list[Typeface]:
    """Itself, and then its other weights and its italics."""
    return [typeface, *(face for face in others if face.is_related_to(typeface))]


@cache
def family_beside(typeface: Typeface) -> list[Typeface]:
    return family_of(typeface, _typefaces_among(typeface.path.parent.glob("*")))


def installed(region: str) -> list[Typeface]:
    """The computer's typefaces, the most suitable first."""
    return _ranked(region, *_font_folders())


@cache
def _ranked(region: str, *folders: Path | str) -> list[Typeface]:
    paths = (path for folder in folders for path in Path(folder).rglob("*"))
    faces = _typefaces_among(path for path in paths if "lastresort" not in path.name.lower())
    return sorted((f for f in faces if not f.coloured), key=lambda f: _suitability(f, region))


def _typefaces_among(paths: Iterable[Path]) -> list[Typeface]:
    files = sorted(path for path in paths if path.suffix.lower() in _SUFFIXES)
    return [face for path in files for face in typefaces_in(path)]


def _font_folders() -> Sequence[Path | str]:
    if named := os.environ.get("DECKKIT_FONTS"):
        return named.split(os.pathsep)
    home, windows = Path.home(), Path(os.environ.get("WINDIR", "C:/Windows"))
    return (
        *(home / ".fonts", home / ".local/share/fonts"),
        *("/usr/share/fonts", "/usr/local/share/fonts"),
        *(home / "Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"),
        *(windows / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"),
    )


def _suitability(face: Typeface, region: str) -> tuple[object, ...]:
    name = face.path.name.lower()
    italic, off_weight, _ = face.distance(REGULAR_WEIGHT, italic=False)
    styled = italic or off_weight > 100 or face.width != _NORMAL_WIDTH
    unlike_ours = bool(re.search("Mono|Serif", face.family))
    ranks = (rank for rank, start in enumerate(_GOOD_FALLBACKS) if name.startswith(start))
    rank = next(ranks, len(_GOOD_FALLBACKS))
    return styled, unlike_ours, not face.is_for(region), rank, off_weight, name
