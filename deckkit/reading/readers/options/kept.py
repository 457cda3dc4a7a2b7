"""A question's options, from its other columns, where they are kept for programs and for import."""

import re
from collections.abc import Mapping
from functools import lru_cache

from deckkit.deck.options import MOST_OPTIONS, right_options
from deckkit.reading.cells import Cell
from deckkit.reading.grid import Row
from deckkit.reading.readers.headers import option_columns
from deckkit.reading.readers.headings import parse_heading
from deckkit.reading.readers.options.labels import split_list, without_labels
from deckkit.reading.vocabulary import ANSWER, DECOYS, WRONG
from deckkit.words import exact_key, words

OPTIONS_HEADER = "Options"
_COUNTER = re.compile(r"\d+|.|one|two|three|four")


def with_options(
    extras: dict[str, str], answer: str, offered: list[str]
) -> tuple[tuple[str, ...], dict[str, str]]:
    """The options, and the other columns with one more if they do not hold those `offered`."""
    found = _options_in(extras, answer) if extras else ()
    offered = [*dict.fromkeys(filter(None, offered))]
    if right_options(answer, offered) and set(offered) != set(found):
        separator = " | " if any(";" in option for option in offered) else "; "
        extras = extras | {OPTIONS_HEADER: separator.join(offered)}
        found = _options_in(extras, answer)
    return found, extras


def _options_in(extras: Mapping[str, str], answer: str) -> tuple[str, ...]:
    """None, unless the answer is among them: a card must never offer only wrong ones."""
    headers, are_wrong = _option_headers(tuple(extras))
    cells = [Cell(extras[header]) for header in headers]
    if len(cells) == 1:
        parts = cells[0].text.split("|" if "|" in cells[0].text else ";")
        cells = split_list(cells[0]) or [Cell(part.strip()) for part in parts]
    typed, bare = ([cell.text for cell in own] for own in (cells, without_labels(cells)))
    texts = typed if answer in typed and answer not in bare else bare
    if not texts:
        return ()
    if answer not in texts:
        texts = [answer if exact_key(text) == exact_key(answer) else text for text in texts]
    options = tuple(dict.fromkeys(filter(None, [answer] * are_wrong + texts)))
    return options if right_options(answer, options) and 1 < len(options) <= MOST_OPTIONS else ()


@lru_cache(maxsize=256)
def _option_headers(headers: tuple[str, ...]) -> tuple[list[str], bool]:
    """Those over the options, and whether they hold just the wrong ones."""
    if OPTIONS_HEADER in headers:
        return [OPTIONS_HEADER], False
    spaced = {h: re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", h) for h in headers}
    if wrong := [h for h in headers if _is_of_wrong_answers(words(spaced[h]))]:
        return wrong, True
    columns = option_columns(Row(1, dict(enumerate(map(Cell, headers), 1))))
    return [headers[column - 1] for column in columns], False


def _is_of_wrong_answers(header: list[str]) -> bool:
    """Like "incorrect_answers" and "Wrong 2", but not "Feedback if wrong" or "Times wrong"."""
    wrong = (*WRONG, *DECOYS) if any(word in ANSWER for word in header) else WRONG
    rest = [word for word in header if not (word in wrong or _COUNTER.fullmatch(word))]
    is_about_them = all(parse_heading(word).role in ("answer", "option") for word in rest)
    return is_about_them and bool(set(header) & set(wrong))
