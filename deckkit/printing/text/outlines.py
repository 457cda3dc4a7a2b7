"""Any font that HarfBuzz opens, as a TrueType font that reportlab can embed.

reportlab reads neither PostScript outlines nor variations. So the glyphs that a PDF uses are drawn
by HarfBuzz into a small font of their own, which takes the place of reportlab's subset.
"""

import re
import unicodedata
from collections.abc import Iterable
from io import BytesIO
from itertools import chain
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.sfnt import SFNTReader
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable
from reportlab.pdfbase.ttfonts import TTFont
from uharfbuzz import OTNameIdPredefined as Name

_CURVE_ERROR = 0.0005
"""In ems: how far a TrueType curve may stray from the PostScript curve that it stands for."""
_FARTHEST_POINT = 2**14


def is_whole(data: bytes, index: int) -> bool:
    """HarfBuzz makes do with half a file, and would guess the missing widths."""
    tables = SFNTReader(BytesIO(data), fontNumber=index).tables.values()
    return all(table.offset + table.length <= len(data) for table in tables)


class Outlines:
    def __init__(self, shaper: Any, name: str, coloured: bool) -> None:
        self._shaper, self._name, self._em = shaper, name, shaper.face.upem
        self.glyphs: dict[int, int] = {
            code: glyph
            for code in shaper.face.unicodes
            if (glyph := shaper.get_nominal_glyph(code)) and (not coloured or self.has_ink(glyph))
        }
        """By character code. What a colour font has only as a picture, it does not have."""

    def has_ink(self, glyph: int) -> bool:
        return _has_ink(self._drawn(glyph))

    def _drawn(self, glyph: int) -> Any:
        drawing = RecordingPen()
        self._shaper.draw_glyph_with_pen(glyph, drawing)
        return drawing

    def embedded(self) -> Any:
        """A font with no glyphs, which is then told about ours."""
        font: Any = _Searchable(self._name, BytesIO(self._true_type([])), asciiReadable=True)
        face, advance = font.face, self._shaper.get_glyph_h_advance
        face.charToGlyph = self.glyphs
        face.charWidths = {c: advance(g) * 1000 / self._em for c, g in self.glyphs.items()}
        face.glyphToChar = {self.glyphs[c]: [c] for c in sorted(self.glyphs, key=_usualness)}
        face.bbox = [-1000, face.descent - 500, 2000, face.ascent + 500]
        face.makeSubset = self._true_type
        return font

    def _true_type(self, codes: Iterable[int]) -> bytes:
        """A font file in which the bytes 0, 1, 2 and so on show these characters."""
        shown = [self.glyphs.get(code, 0) for code in codes]
        names = {glyph: f"g{glyph}" for glyph in (0, *shown)}
        extents = self._shaper.get_font_extents("ltr")
        heights = {"ascent": extents.ascender, "descent": extents.descender}
        builder = FontBuilder(self._em)
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(list(names.values()))
        builder.setupCharacterMap({})
        by_byte = CmapSubtable.newSubtable(6)
        by_byte.platformID, by_byte.platEncID, by_byte.language = 1, 0, 0
        by_byte.cmap = {byte: names[glyph] for byte, glyph in enumerate(shown)}
        if shown:
            builder.font["cmap"].tables = [by_byte]
        glyphs = {name: self._quadratic(glyph) for glyph, name in names.items()}
        builder.setupGlyf(glyphs)
        advance = self._shaper.get_glyph_h_advance
        builder.setupHorizontalMetrics(
            {name: (advance(glyph), glyphs[name].xMin) for glyph, name in names.items()}
        )
        builder.setupHorizontalHeader(**heights)
        notice = self._shaper.face.get_name(Name.COPYRIGHT) or ""
        builder.setupNameTable({"psName": self._name, "copyright": notice}, mac=False)
        builder.setupPost(keepGlyphNames=False)
        out = BytesIO()
        builder.save(out)
        return out.getvalue()

    def _quadratic(self, glyph: int) -> Any:
        pen = TTGlyphPen(None)
        # All of ASCII is embedded, so a damaged glyph that no card uses may come this way.
        if glyph and _has_ink(drawing := self._drawn(glyph)):
            drawing.replay(Cu2QuPen(pen, _CURVE_ERROR * self._em))
        return pen.glyph()


class _Searchable(TTFont):
    def addObjects(self, doc: Any) -> None:  # noqa: N802
        """reportlab says which character a glyph is in UTF-16, but forgets surrogate pairs."""

        def as_pair(code: re.Match[str]) -> str:
            return chr(int(code[0], 16)).encode("utf-16-be").hex()

        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = re.sub("(?<=<)[0-9A-F]{5,6}(?=>)", as_pair, stream.content)


def _has_ink(drawing: Any) -> bool:
    """A colour font's glyph may be empty, or two points that mark out its picture."""
    points = {point for _, step in drawing.value for point in step}
    return len(points) > 2 and max(map(abs, chain(*points))) < _FARTHEST_POINT


def _usualness(code: int) -> tuple[bool, int]:
    """Of characters that share a glyph, a search wants the ideograph and not the radical."""
    return unicodedata.is_normalized("NFKC", chr(code)), -code
