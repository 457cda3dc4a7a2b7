"""The pieces of the page that a save may change one at a time, each drawn only if it has."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

import jinja2

from deckkit.printing.cards.layout import Face
from deckkit.printing.job import Faults
from deckkit.printing.text.scripts import directions
from deckkit.proof.drawings import face_svg, picture_svg, stored_size
from deckkit.proof.reuse import Memo, ReusingDesign
from deckkit.proof.rows import Row
from deckkit.proof.svg_pen import Need, SvgPen, digest

_ROWS_IN_A_GROUP = 50


class Part(NamedTuple):
    """A card, or a group of rows. An open page keeps the parts whose digest it has."""

    markup: str
    digest: str
    needs: frozenset[Need]
    faces: tuple[Face, ...]


class Parts:
    def __init__(
        self, template: jinja2.Template, design: ReusingDesign, faults: Faults, memo: Memo[Part]
    ) -> None:
        self.memo, self._design, self._faults, self._pen = memo, design, faults, SvgPen(design)
        self._codes = (None, *design.deck.codes)
        self.categories = {c.code: design.say.category(c) for c in design.deck.categories}
        """As the kit shows them."""
        self.macros: Any = template.make_module(
            {
                "categories": self.categories,
                "direction": self._direction,
                "face_svg": partial(face_svg, self._pen, faults=faults),
                "picture_svg": partial(picture_svg, self._pen),
            }
        )

    def _direction(self, text: str) -> str:
        return "rtl" if directions(text, self._design.setter.right_to_left)[0] else "ltr"

    def card(self, number: int, rows: list[Row]) -> Part:
        faces = self._design.laid_out[number]
        noted = tuple(row for row in rows if row.notes or row.played)
        at_fault = tuple(tuple(self._faults.get((number, code), ())) for code in self._codes)
        # A part holds its faces, so no others can come to have their id.
        contents = (id(faces), noted, at_fault, self._picture_sizes(rows))
        return self._part(contents, lambda: self.macros.card(number, faces, noted), faces)

    def groups(self, rows: list[Row]) -> Iterator[Part]:
        for start in range(0, len(rows), _ROWS_IN_A_GROUP):
            group = tuple(rows[start : start + _ROWS_IN_A_GROUP])
            contents = (group, start, self._picture_sizes(group))
            yield self._part(contents, partial(self.macros.group, group, start))

    def _picture_sizes(self, rows: Iterable[Row]) -> Hashable:
        """They can change with another card that has the same picture."""
        return tuple(stored_size(self._design, row.picture) for row in rows if row.picture)

    def _part(
        self, contents: Hashable, draw: Callable[[], str], faces: tuple[Face, ...] = ()
    ) -> Part:
        def make() -> Part:
            self._pen.needs = set()
            markup = str(draw())
            return Part(markup, digest(markup), frozenset(self._pen.needs), faces)

        return self.memo.get(contents, make)
