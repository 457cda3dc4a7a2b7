"""A short digest of each card as it prints."""

import hashlib
import json

from deckkit.deck.models import Card
from deckkit.printing.design import Design
from deckkit.printing.job import Job
from deckkit.printing.page.symbols import WHITE
from deckkit.printing.text.fonts import BOLD, REGULAR, FileFont


def digests(job: Job) -> dict[str, str]:
    """Each changes with the card's text, its look, or its being a draft.

    Whatever a card has no use for is left out, so that older records still match.
    """
    design, deck = job.design, job.design.deck
    chips = [(design.say.category(c).code, c.colour) for c in deck.categories]
    theme = design.theme.model_dump(exclude={"fonts": True, "colours": {"ground"}})
    look, extras = json.dumps([deck.name, chips, design.card, design.sides, theme]), _extras(design)
    found = {}
    for card in job.cards:
        texts = [
            (q.text, q.text_italics, q.answer, q.answer_italics, q.accept) for q in card.questions
        ]
        printed = look + json.dumps([texts, job.faults.get((card.number, None))])
        printed += extras + _card_extras(design, card)
        found[str(card.number)] = hashlib.sha256(printed.encode()).hexdigest()[:16]
    return found


def _extras(design: Design) -> str:
    colours, logo = design.colours, design.branding.logo
    return _if_any(
        colours.ground not in (WHITE, colours.back) and colours.ground,
        logo and logo.digest,
        design.say.changed("card."),
    )


def _card_extras(design: Design, card: Card) -> str:
    added = [
        _if_any(q.text_shifted, q.answer_shifted, q.picture and q.picture.digest, *others)
        for q, *others in design.prompts(card)
        if q
    ]
    return _if_any(*added, _font_files(design, card))


def _font_files(design: Design, card: Card) -> list[str]:
    """A font's name in the PDF has a checksum of its file."""
    lines = (line for s in design.sides for row in design.face(card, s).rows for line in row.lines)
    fonts = {design.setter.fonts.main(style) for style in (REGULAR, BOLD)}
    for line in lines:
        if not line.paragraph.is_plain or len(line.paragraph.pieces) > 1:
            fonts |= {run.font for run in line.paragraph.runs(line.start, line.stop)}
    return sorted(font.embedded.fontName for font in fonts if isinstance(font, FileFont))


def _if_any(*values: object) -> str:
    return json.dumps(values) if any(values) else ""
