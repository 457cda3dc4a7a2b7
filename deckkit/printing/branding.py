"""The deck's logo and cover."""

from pathlib import Path
from typing import NamedTuple

from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck
from deckkit.deck.pictures import Picture, PictureError
from deckkit.printing.page.geometry import Size
from deckkit.printing.renditions import rendition
from deckkit.words import shortened


class Branding(NamedTuple):
    logo: Picture | None
    cover: Picture | None
    findings: list[Finding]


def read_branding(deck: Deck) -> Branding:
    folder, pictures, findings = deck.folder or Path(), {}, []
    for setting in ("logo", "cover"):
        if name := getattr(deck.settings, setting):
            try:
                picture = Picture.named(name, folder, folder)
                if problem := rendition(picture, Size(1, 1)).problem:
                    raise PictureError(problem)
                pictures[setting] = picture
            except PictureError as problem:
                message = f'The {setting}, "{shortened(name)}", {problem}'
                findings.append(Finding("bad-picture", message, deck.location))
    return Branding(pictures.get("logo"), pictures.get("cover"), findings)
