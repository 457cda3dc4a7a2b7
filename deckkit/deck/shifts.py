"""Raised and lowered text: how it is written in plain text, and read back from that."""

import re
from collections.abc import Iterator
from typing import Literal

Shift = Literal[-1, 0, 1]
"""Lowered, on the line, or raised."""

_SIGNS = "0123456789+−=()"
_FORMS: dict[Shift, dict[str, str]] = {
    1: dict(
        zip(
            _SIGNS + "abcdefghijklmnoprstuvwxyz",
            "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
            strict=True,
        )
    ),
    -1: dict(zip(_SIGNS + "aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)),
}
_MEANS = {form: (base, shift) for shift, forms in _FORMS.items() for base, form in forms.items()}
_HIGH_ALREADY = "®™©°*†′″'’"
# Fonts have the raised digits and signs, but few have the letters.
_WITH_A_LETTER = re.compile(
    "|".join(
        f"[{forms}]*[{forms[len(_SIGNS) :]}][{forms}]*"
        for forms in ("".join(table.values()) for table in _FORMS.values())
    )
)


def in_plain_text(text: str, shift: Shift) -> str:
    """As in ¹⁰ and ₂, or ^(π) and _(c) where Unicode has no such form."""
    if not shift or not text.strip(_HIGH_ALREADY):
        return text
    forms = [_FORMS[shift].get(character) for character in re.sub("[-–]", "−", text)]
    return "".join(filter(None, forms)) if all(forms) else f"{'^' if shift > 0 else '_'}({text})"


def stretches(text: str, shifted: tuple[tuple[int, int], ...]) -> Iterator[tuple[int, int, Shift]]:
    """The start, stop and shift of each stretch that must be drawn off the line, in order."""
    lettered = [found.span() for found in _WITH_A_LETTER.finditer(text)]
    apart = [span for span in lettered if not any(a <= span[0] < b for a, b in shifted)]
    for start, stop in sorted([*shifted, *apart]):
        first = text[start]
        yield start, stop, _MEANS[first][1] if first in _MEANS else 1 if first == "^" else -1


def on_the_line(stretch: str) -> str:
    """The ordinary characters that such a stretch stands for."""
    return "".join(_MEANS[c][0] for c in stretch) if stretch[0] in _MEANS else stretch[2:-1]
