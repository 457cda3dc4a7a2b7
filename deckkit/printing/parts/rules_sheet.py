"""`rules.pdf`: the rules on one sheet, with this deck's categories and track."""

from collections.abc import Iterable
from itertools import pairwise

from deckkit.errors import DeckkitError
from deckkit.printing.design import Design
from deckkit.printing.job import Part
from deckkit.printing.page.geometry import Box, Size
from deckkit.printing.page.pen import SMALL, Pen
from deckkit.printing.page.stock import paper_size
from deckkit.printing.page.symbols import (
    CHOICE,
    action_symbol,
    category_die,
    chip,
    colour_strip,
    face_name,
    logo_or_crown,
    panel,
)
from deckkit.printing.parts.rulebook import ACTIONS, explained, starred
from deckkit.printing.text.fonts import BOLD, MUTED, Style

_HEADINGS = ("rules.who_answers", "common.right", "common.wrong")
_TYPE_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)


def rules_pdf(design: Design) -> Part:
    # Large paper takes the same sheet, enlarged.
    a4 = paper_size("a4")
    scale = max(1, min(design.paper.width / a4.width, design.paper.height / a4.height))
    page = Box(0, 0, design.paper.width / scale, design.paper.height / scale)
    area = page.inset(max(12, design.options.margin))
    for size in _TYPE_SIZES:
        pen = Pen(design, design.say("rules.title"))
        with pen.at((0, 0), scale=scale):
            fits = _Sheet(pen, size).draw(area) >= _draw_small_print(pen, area) + 1
        if fits:
            pen.end_page()
            return Part("rules", pen.finish(), 1, "how to play", "paper")
    raise DeckkitError(
        "The rules do not fit on one sheet. Choose a smaller margin or larger paper, "
        "or leave them out with --only.",
        reason="does-not-fit",
        part="rules",
    )


def _draw_small_print(pen: Pen, area: Box) -> float:
    """From the foot of the sheet upwards. Returns how far up it reaches."""
    y = area.y
    for text in filter(None, (pen.say("rules.not_affiliated"), pen.design.deck.settings.credit)):
        lines = pen.wrapped([(text, MUTED)], area._replace(y=0, height=0), SMALL)
        y += 1 - lines[-1].y
        pen.lines(line._replace(y=line.y + y) for line in lines)
    return y


class _Sheet:
    """Each method draws from the top of a box, and returns how far down it reached."""

    def __init__(self, pen: Pen, size: float) -> None:
        self.pen, self.size, self.deck, self.say = pen, size, pen.design.deck, pen.say

    def draw(self, area: Box) -> float:
        half, say = (area.width - 8) / 2, self.say

        def left(top: float, width: float = half) -> Box:
            return Box(area.x, top, width, 0)

        def right(top: float) -> Box:
            return Box(area.right - half, top, half, 0)

        y = self._banner(Box(area.x, area.top - 22, area.width, 22)) - 3.5
        if dedication := self.deck.settings.dedication:
            italic = [(dedication, Style(italic=True))]
            y = self.pen.paragraph(italic, left(y, area.width), self.size + 1, align="centre") - 2
        y = self._text(say("rules.introduction"), left(y, area.width))
        steps = (say(f"rules.setting_up_{step}") for step in range(1, 5))
        setting_up = self._numbered(steps, left(self._heading("setting_up", left(y))))
        contents = say("rules.contents", cards=say("common.cards", count=len(self.deck.cards)))
        y = self._text(contents, right(self._heading("in_the_box", right(y))))
        y = min(setting_up, self._key(right(y)))
        y = self._text(say("rules.turn"), left(self._heading("your_turn", left(y)), area.width))
        y = self._actions(left(y - 1.5, area.width))
        ending = self._section("on_finish", ["on_finish_1", "on_finish_2", "on_finish_3"], left(y))
        ending = self._section("winning", ["win"], left(ending))
        rulings = self._numbered(self._rulings(), right(self._heading("rulings", right(y))))
        return self._section(
            "other_tables", ["few", "many"], left(min(ending, rulings), area.width)
        )

    def _rulings(self) -> list[str]:
        game = self.deck.settings.game
        jumps = game.jump_ship_faces
        figures = {"count": game.track, "jumps": jumps, "overthrows": 6 - jumps}
        return [self.say(f"rules.ruling_{number}", **figures) for number in range(1, 9)]

    def _banner(self, box: Box) -> float:
        pen = self.pen
        ink = panel(pen, box, pen.colours.accent, radius=3)
        logo_or_crown(pen, Box(box.x + 3, box.y + 2.5, 22, 17), ink)
        x, room = box.x + 28, box.width - 34
        pen.text((x, box.y + 11), self.deck.name, 22, BOLD, ink, room=room)
        pen.text((x, box.y + 4.6), self.say("rules.subtitle"), 10, colour=ink, room=room - 48)
        colour_strip(pen, Box(box.right - 51, box.y + 4.5, 45, 2.6))
        return box.y

    def _section(self, title: str, phrases: list[str], box: Box) -> float:
        y = self._heading(title, box)
        for phrase in phrases:
            y = self._text(self.say(f"rules.{phrase}"), box._replace(y=y))
        return y

    def _heading(self, title: str, box: Box) -> float:
        baseline = box.top - self.size * 0.68
        text, accent = self.say(f"rules.{title}"), self.pen.colours.accent
        self.pen.text((box.x, baseline), text, self.size * 1.3, BOLD, accent, room=box.width)
        return baseline - 2.2

    def _text(self, text: str, box: Box) -> float:
        return self.pen.paragraph(starred(text), box, self.size) - 1

    def _numbered(self, items: Iterable[str], box: Box) -> float:
        y = box.top
        for number, item in enumerate(items, 1):
            self._text(f"*{number}*", box._replace(y=y))
            y = self._text(item, Box(box.x + 5, y, box.width - 5, 0))
        return y

    def _key(self, box: Box) -> float:
        if self.deck.has_numbered_rows:
            return self._text(self.say("rules.ordinary_die"), box)
        step = self.size * 0.56
        size = Size(step * 1.32, step * 0.84)
        for index, category in enumerate(self.deck.categories):
            y = box.top - (index + 0.5) * step
            chip(self.pen, category, (box.x + 4, y), size)
            name = face_name(self.pen, category)
            self.pen.text((box.x + 10, y - 1.1), name, self.size, room=box.width - 10)
        y = box.top - len(self.deck.categories) * step
        if CHOICE not in category_die(self.deck.settings):
            return y
        chip(self.pen, CHOICE, (box.x + 4, y - step / 2), size)
        return self._text(
            self.say("rules.askers_choice"), Box(box.x + 10, y - 1, box.width - 10, 0)
        )

    def _actions(self, box: Box) -> float:
        y = self._row([" ", *(f"*{self.say(key)}*" for key in _HEADINGS)], box, 0)
        for action in ACTIONS:
            name, *cells = explained(self.pen, action)
            action_symbol(self.pen, action, Box(box.x, y - 8.3, 9, 9))
            y = self._row([f"*{name}*", *cells], box._replace(y=y), 9.4)
        return y + 1

    def _row(self, cells: list[str], box: Box, least: float) -> float:
        starts = [box.x + share * box.width for share in (0.065, 0.27, 0.55, 0.72, 1.015)]
        bottoms = (
            self._text(text, Box(start, box.top, stop - start - 3, 0))
            for text, (start, stop) in zip(cells, pairwise(starts), strict=True)
        )
        y = min(box.top - least, *bottoms)
        self.pen.line([(box.x, y), (box.right, y)], self.pen.colours.line)
        return y - 1.8
