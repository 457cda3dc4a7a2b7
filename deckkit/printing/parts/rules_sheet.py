"""`rules.pdf`: the rules on one sheet, with this deck's categories and track."""

from collections.abc import Iterable

from deckkit.errors import DeckkitError
from deckkit.printing.design import Design
from deckkit.printing.job import Part
from deckkit.printing.page.geometry import Box, Size
from deckkit.printing.page.margins import SMALL
from deckkit.printing.page.pen import Pen
from deckkit.printing.page.symbols import action_symbol, chip, colour_strip, crown, panel
from deckkit.printing.parts import rulebook
from deckkit.printing.parts.rulebook import starred
from deckkit.printing.text.fonts import BOLD, MUTED
from deckkit.words import counted

_TYPE_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)


def rules_pdf(design: Design) -> Part:
    area = Box(0, 0, *design.paper).inset(max(14, design.options.margin))
    for size in _TYPE_SIZES:
        pen = Pen(design, "rules")
        if _Sheet(pen, size).draw(area) >= area.y + 5:
            pen.text((area.x, area.y + 0.6), rulebook.NOT_AFFILIATED, SMALL, MUTED, room=area.width)
            pen.end_page()
            return Part("rules", pen.finish(), 1, "how to play", "paper")
    raise DeckkitError(
        "The rules do not fit on one sheet inside this margin. Choose a smaller one.",
        reason="does-not-fit",
        part="rules",
    )


class _Sheet:
    """Each method draws from the top of a box, and returns how far down it reached."""

    def __init__(self, pen: Pen, size: float) -> None:
        self.pen, self.size, self.deck = pen, size, pen.design.deck

    def draw(self, area: Box) -> float:
        half = (area.width - 8) / 2

        def left(top: float, width: float = half) -> Box:
            return Box(area.x, top, width, 0)

        def right(top: float) -> Box:
            return Box(area.right - half, top, half, 0)

        y = self._banner(Box(area.x, area.top - 24, area.width, 24))
        y = self._text(rulebook.INTRODUCTION, left(y - 4, area.width))
        setting_up = self._numbered(rulebook.SETTING_UP, left(self._heading("Setting up", left(y))))
        contents = self._text(self._contents(), right(self._heading("In the box", right(y))))
        y = min(setting_up, self._key(right(contents - 1)))
        y = self._text(rulebook.TURN, left(self._heading("Your turn", left(y)), area.width))
        y = self._actions(left(y - 1.5, area.width))
        finish = self._heading("When your team is on Finish", left(y))
        for paragraph in ("Roll no dice.", *rulebook.ON_FINISH):
            finish = self._text(paragraph, left(finish))
        finish = self._text(f"*{rulebook.WINNING}*", left(self._heading("Winning", left(finish))))
        rulings = right(self._heading("deckkit's rulings", right(y)))
        return min(finish, self._numbered(rulebook.rulings(self.deck.settings), rulings))

    def _contents(self) -> str:
        return (
            f"{counted(len(self.deck.cards), 'card')}, a board, a drawing cup, 2 leader totems, "
            "6 follower totems, 2 movers, an option die, and a die for these categories:"
        )

    def _banner(self, box: Box) -> float:
        pen = self.pen
        ink = panel(pen, box, pen.colours.accent, radius=3)
        crown(pen, (box.x + 14, box.centre[1]), 15, ink)
        pen.text((box.x + 27, box.y + 12), self.deck.name, 22, BOLD, ink, room=box.width - 33)
        pen.text(
            (box.x + 27, box.y + 5.5), "How to play, by the rules of In Pursuit", 10, colour=ink
        )
        colour_strip(pen, Box(box.right - 51, box.y + 5.4, 45, 2.6))
        return box.y

    def _heading(self, title: str, box: Box) -> float:
        baseline = box.top - self.size * 0.75
        self.pen.text((box.x, baseline), title, self.size * 1.3, BOLD, self.pen.colours.accent)
        return baseline - 2.4

    def _text(self, text: str, box: Box) -> float:
        return self.pen.paragraph(starred(text), box, self.size) - 1

    def _numbered(self, items: Iterable[str], box: Box) -> float:
        y = box.top
        for number, item in enumerate(items, 1):
            self._text(f"*{number}*", box._replace(y=y))
            y = self._text(item, Box(box.x + 5, y, box.width - 5, 0))
        return y

    def _key(self, box: Box) -> float:
        step = self.size * 0.58
        for index, category in enumerate(self.deck.categories):
            y = box.top - (index + 0.5) * step
            chip(self.pen, category, (box.x + step * 0.62, y), Size(step * 1.24, step * 0.84))
            self.pen.text((box.x + 10, y - 1.1), category.name, self.size, room=box.width - 10)
        return box.top - 6 * step

    def _actions(self, box: Box) -> float:
        starts = [box.x + share * box.width for share in (0.075, 0.27, 0.57, 0.73, 1.015)]
        rows = [("", "*Who answers*", "*Right*", "*Wrong*"), *rulebook.ACTIONS]
        y = box.top
        for name, *cells in rows:
            bottoms = [
                self._text(text, Box(starts[index], y, starts[index + 1] - starts[index] - 3, 0))
                for index, text in enumerate((f"*{name}*" if name else " ", *cells))
            ]
            if name:
                action_symbol(self.pen, name, Box(box.x, y - 9.6, 10, 10))
                bottoms.append(y - 11)
            y = min(bottoms)
            self.pen.line([(box.x, y), (box.right, y)], self.pen.colours.line)
            y -= 1.8
        return y + 1
