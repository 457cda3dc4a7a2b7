"""Symbol and Wingdings store other signs under ordinary letters: a μ is an m, and a ✓ an ü."""

from functools import cache

_DINGBATS = {
    "Wingdings": dict(zip("üûþýx¨oqàèßçJLln§vØ", "✓✗☑☒☒☐☐☐→→←←☺☹●■▪❖➢", strict=True)),
    "Wingdings 2": dict(zip("POR£", "✓✗☑☐", strict=True)),
}
_PRIVATE_USE = 0xF000
"""Office may add this to a character's code."""


def in_unicode(text: str, font: str) -> str | None:
    """None if a sign is not known. Text in any other font stays as it is."""
    if not font.startswith(("Wingdings", "Webdings", "MT Extra")) and font != "Symbol":
        return text
    known = _symbol() if font == "Symbol" else _DINGBATS.get(font, {})
    stored = (chr(ord(c) - _PRIVATE_USE) if "\uf000" <= c <= "\uf0ff" else c for c in text)
    signs = [c if c.isspace() or ord(c) > 0xFF else known.get(c, "") for c in stored]
    return "".join(signs) if all(signs) else None


def in_its_font(text: str, font: str) -> str:
    """A sign that is not known stays as it is stored, since it may mark an option."""
    return in_unicode(text, font) or text


@cache
def _symbol() -> dict[str, str]:
    from reportlab.pdfbase.rl_codecs import RL_Codecs  # Slow to import, and seldom needed.

    RL_Codecs.register()
    signs = {chr(code): bytes([code]).decode("symbol", "ignore") for code in range(256)}
    return {code: sign for code, sign in signs.items() if sign.isprintable()}
