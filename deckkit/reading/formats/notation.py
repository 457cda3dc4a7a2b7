"""How a language writes numbers and dates. A workbook leaves that to whoever opens it."""

import re
from datetime import datetime
from typing import NamedTuple

from deckkit.deck.options import TRUTHS

POINT, GROUP = "\ue000", "\ue001"
"""Stand-ins for the decimal and thousands signs, so that a format's own dots stay dots."""
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
# How a number format names its language.
_TAGS = dict(
    zip(
        ("en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru"),
        ("09", "07", "0A", "0C", "10", "13", "15", "16", "19"),
        strict=True,
    )
)


class Notation(NamedTuple):
    locale: str = "en"
    point: str = "."
    group: str = ","
    date: str = "d mmmm yyyy"
    """As a number format."""

    @classmethod
    def of(cls, locale: str) -> "Notation":
        from babel import dates, numbers

        pattern = dates.get_date_format("long", locale).pattern
        pieces = re.findall(r"'[^']*'|d+|M+|y+|[^'dMy]+", pattern)
        codes = {"d": "d", "M": "mmmm", "y": "yyyy"}
        date = "".join(codes.get(p[0]) or '"' + p.strip("'") + '"' for p in pieces)
        return cls(
            locale, numbers.get_decimal_symbol(locale), numbers.get_group_symbol(locale), date
        )

    def signs(self, text: str) -> str:
        return text.replace(POINT, self.point).replace(GROUP, self.group)

    def truth(self, value: bool) -> str:
        return TRUTHS.get(self.locale[:2], TRUTHS["en"])[not value].upper()

    def is_tagged(self, token: str) -> bool:
        """Whether a token such as [$-407] names this language, or leaves it to the reader."""
        language = self.locale.partition("_")[0]
        own = rf"\w*{_TAGS.get(language, '-')}|{language}\b.*"
        return bool(re.fullmatch(rf"(?i)\[\$[^-]*(-({own}|F[48]00|x-sys\w+))?]", token))

    def name(self, moment: datetime, letter: str, is_short: bool, has_day: bool) -> str:
        """Of the month, for "m", or of the day. After a day, Polish and Russian inflect a month."""
        if self == ENGLISH:
            names, index = (
                (_MONTHS, moment.month - 1) if letter == "m" else (_DAYS, moment.weekday())
            )
            return names.split()[index][: 3 if is_short else None]
        from babel.dates import format_date

        field = "E" if letter == "d" else "M" if has_day else "L"
        return format_date(moment, field * (3 if is_short else 4), self.locale)


ENGLISH = Notation()
