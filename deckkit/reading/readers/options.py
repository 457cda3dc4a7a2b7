"""The options of a multiple-choice question: their labels, and the mark on the right one."""

import re
from itertools import zip_longest

from deckkit.reading.cells import Cell
from deckkit.reading.conventions import Mark, marks_among, odd_ones_out
from deckkit.reading.readers.headers import OPTION_LETTERS
from deckkit.reading.vocabulary import RIGHT

LABEL = re.compile(
    r"(?<!\S)[(\[]?([a-hа-е]|\d)(?: ?[)）．、] *|] *|[.:](?: +|(?=[^\W\d]\w)|(?<=\D.)(?=\d)))",
    re.IGNORECASE,
)
_BARE_LABEL = re.compile("([a-h]) ")
_TRUE = "|".join((*RIGHT, "correcto", "juist", "true", "wahr", "vrai", "answer", "x", "верно"))
_FALSE = "wrong|incorrecte?|incorrect[oa]|false|falsch|faux|fals[oa]|fout|неверно"
_MARKS = [
    re.compile(mark, re.IGNORECASE)
    for mark in (
        r"^(?:[-*+•] )?\[[x✓+]] *",
        rf" *[(\[](?:{_TRUE})(?: answer)?[)\]]$| +(?:[-–—←]|<-+) *(?:{_TRUE})(?: answer)?$",
        r"^[✓✔✅☑☒]\ufe0f? *| *[✓✔✅☑☒]\ufe0f?$",
        r"^\*+ *(?=\S)| *(?<=\S)\*+$| *\(\*\)$| *\+{3,}$",
        r"^[+=] +",
    )
]
_QUOTED = r"""(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")"""
_UNMARKED = re.compile(
    rf"^(?:[-*+•] +)?(?:\[[ -]?] *|[✗✘❌☐] *)?| *(?:[(\[](?:{_FALSE})[)\]]|[✗✘❌])$", re.IGNORECASE
)

Marked = tuple[list[Cell], list[Cell]]
"""A question's options without their labels or marks, and the right ones among them."""


def place_of(name: str, first: int = 1) -> int:
    """From 0, for an option's letter or number."""
    if name.isdecimal():
        return int(name) - first
    return max(letters.find(name.lower()) for letters in OPTION_LETTERS)


def count_up(labels: list[str]) -> bool:
    """Only then are they labels, and not initials as in "A. Lincoln"."""
    return all(label and place_of(label) == place for place, label in enumerate(labels))


def is_labelled(options: list[Cell]) -> bool:
    labels = (label for label, o in zip(_labels(options), options, strict=True) if o.text)
    return count_up([label[1] if label else "" for label in labels])


def without_labels(options: list[Cell]) -> list[Cell]:
    return list(map(_without, _labels(options), options))


def _labels(options: list[Cell]) -> list[re.Match[str] | None]:
    """Among three options or more a letter needs no sign, unless it is all that differs."""
    may_be_bare = len({option.text[2:] for option in options if option.text}) > 2
    return [
        LABEL.match(option.text) or (_BARE_LABEL.match(option.text) if may_be_bare else None)
        for option in options
    ]


def split_at_labels(cell: Cell) -> tuple[Cell, list[Cell]]:
    """What comes before "A) Sydney B) Perth", and those options."""
    found: list[re.Match[str]] = []
    for label in LABEL.finditer(cell.text):
        if place_of(label[1]) == len(found) and (
            not found or label[1].isdigit() == found[0][1].isdigit()
        ):
            found.append(label)
        elif place_of(label[1]) == 0 and len(found) == 1:
            found = [label]
    if len(found) < 2:
        return cell, []
    ends = [*(label.start() for label in found[1:]), len(cell.text)]
    parts = (cell.part(label.end(), end) for label, end in zip(found, ends, strict=True))
    stem = cell.part(0, len(cell.text[: found[0].start()].rstrip(" |")))
    return stem, [p.part(0, len(p.text.rstrip(" ,;|"))) for p in parts]


def split_list(cell: Cell) -> list[Cell]:
    """Options in one cell, if they are labelled, or written as a program writes a list."""
    if re.fullmatch(rf"\[(?:{_QUOTED}, ?)+{_QUOTED}]", cell.text):
        return [
            Cell(re.sub(r"\\(['\"\\])", r"\1", o[1:-1])) for o in re.findall(_QUOTED, cell.text)
        ]
    return split_at_labels(cell)[1]


def split_at_signs(text: str, columns_own: str = "") -> list[Cell]:
    """Options with no labels. `columns_own` is a sign that nearly all such cells have."""
    text = text[1:-1] if re.fullmatch(r"\[[^][]*]|{[^{}]*}", text) else text
    if re.search("[;|?]", text):
        separator = "[;|]"
    elif text.count(" / ") > 1:
        separator = " / "
    else:
        separator = re.escape(columns_own) or r"(?<!\d),|,(?!\d{3}\b)"
    parts = [Cell(part.strip(" ,")) for part in re.split(separator, text)]
    return parts if len(parts) > 1 else []


def marked(options: list[Cell]) -> Marked:
    """A mark on all is no mark."""
    options = [option for option in options if option.text]
    right = [option.bold for option in options]
    if all(re.match("[01] ", option.text) for option in options):
        right, options = [o.text[0] == "1" for o in options], [o.part(2) for o in options]
    options = without_labels(options) if is_labelled(options) else options
    for mark in _MARKS:
        found = [mark.search(option.text) for option in options]
        if any(found) and not all(found):
            right, options = list(map(bool, found)), list(map(_without, found, options))
            break
    for _ in ("opening", "ending"):
        options = [
            _without(next((m for m in _UNMARKED.finditer(o.text) if m[0]), None), o)
            for o in options
        ]
    options = without_labels(options) if is_labelled(options) else options
    return options, [
        o for o, is_right in zip(options, right, strict=True) if is_right and not all(right)
    ]


def marked_alike(questions: list[list[Cell]], are_columns: bool = False) -> list[Marked]:
    """`marked`, for the options of each question. Where few bear a known mark, the file's own."""
    known = list(map(marked, questions))
    if 2 * sum(bool(right) for _, right in known) > len(known):
        return known
    own = _with_own_marks(known)
    # What always falls in one column is only how that column looks.
    places = {options.index(right[0]) for options, right in own if right}
    return known if are_columns and len(places) < 2 else own


def _with_own_marks(known: list[Marked]) -> list[Marked]:
    if marks := marks_among([[cell.text for cell in options] for options, _ in known if options]):
        return [_marked_with(marks, options) for options, _ in known]
    places = odd_ones_out([[cell.tint for cell in options] for options, _ in known])
    return [
        (options, right if place is None else [options[place]])
        for (options, right), place in zip_longest(known, places)
    ]


def _marked_with(marks: list[Mark], typed: list[Cell]) -> Marked:
    options = typed
    for mark in marks:
        options = [_without(mark.find(option.text), option) for option in options]
    options = without_labels(options) if is_labelled(options) else options
    return options, [o for o, t in zip(options, typed, strict=True) if marks[0].find(t.text)]


def _without(edge: re.Match[str] | None, cell: Cell) -> Cell:
    if not edge:
        return cell
    return cell.part(0, edge.start()) if edge.start() else cell.part(edge.end())
