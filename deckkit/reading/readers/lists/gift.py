"""Moodle's GIFT: a question, with its answers in braces."""

import re

from deckkit.reading.cells import Cell, joined
from deckkit.reading.formats.markup import html_cell
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import Found
from deckkit.reading.texts import may_ask

_PLAIN = r"(?:\\.|[^\\{}])*+"
_QUESTION = re.compile(rf"(?:::((?:\\.|[^\\])*?)::)? *({_PLAIN})\{{({_PLAIN})}}({_PLAIN})")
_ANSWER = re.compile(r"([=~])(?:%(-?\d+)(?:[.,]\d*)?%)?((?:\\.|[^\\=~#])*+)(?:#(?:\\.|[^\\=~])*+)?")
_EMBEDDED = re.compile(r"\d*:((?:MULTI|SHORT|NUMERICAL|M[CRW]|SA|NM)[A-Z_]*):")
_IN_A_SUM = re.compile(r"(?<=[\w)])=|(?<=\S )=(?= )")
_SIGN = re.compile(" *[=~#TF]")
_TRUTH = {"T": "True", "TRUE": "True", "F": "False", "FALSE": "False"}
_NO_CARD = "A card needs an answer, and this has none, or asks for pairs. Reword it, or delete it."


def gift_questions(lines: list[Line]) -> list[Found]:
    """The first has no question, and holds what comes before them all."""
    results = [Found(Cell(""))]
    paragraphs: list[list[Line]] = []
    is_open = False
    for line in lines:
        if line.cell.text.startswith("//"):
            continue
        is_apart = line.follows_gap or line.cell.text.startswith(("::", "$CATEGORY"))
        # Moodle wants a blank line after each question, which a Word document may not have.
        is_apart |= bool(paragraphs) and _ends_a_question(paragraphs[-1])
        if not paragraphs or (is_apart and not is_open) or paragraphs[-1][0].cell.text[:1] == "$":
            paragraphs.append([])
        paragraphs[-1].append(line)
        braces = re.findall(r"(?<!\\)[{}]", line.cell.text)
        is_open = braces[-1] == "{" if braces else is_open
    for paragraph in paragraphs:
        whole = joined(_with_sums_escaped([line.cell for line in paragraph]))
        if whole.text.startswith("$CATEGORY:"):
            name = re.split("[:/]", whole.text)[-1]
            results[-1].rest.append(
                Line(whole._replace(text=f"Category: {name.strip()}"), True, True)
            )
        elif found := _QUESTION.fullmatch(whole.text):
            title, before, inside, after = found.groups("")
            # As in Moodle, a question with no text of its own asks its title.
            before = before if (before + after).strip() or not may_ask(title) else title
            results.append(_question(whole, before, inside, after))
        else:
            results[-1].rest += paragraph
    return results


def _with_sums_escaped(cells: list[Cell]) -> list[Cell]:
    """Where each option has a line, the sign in "x = 4" opens no other, though Moodle says so."""
    options = [cell for cell in cells if cell.text.startswith(("=", "~"))]
    have_lines = {"=", "~"} == {o.text[0] for o in options if "~" not in o.text[1:]}
    return [
        cell._replace(text=_IN_A_SUM.sub(r"\\=", cell.text))
        if have_lines and cell in options
        else cell
        for cell in cells
    ]


def _ends_a_question(lines: list[Line]) -> bool:
    """Unlike braces inside a sentence, which stand for its gap."""
    if not lines[-1].cell.text.endswith("}"):
        return False
    found = _QUESTION.fullmatch(joined([line.cell for line in lines]).text)
    return bool(found and found[2].rstrip().endswith(("?", ":", ".")) and _SIGN.match(found[3]))


def _as_gift(inside: str) -> str:
    """Moodle's embedded answers name their kind, and have a "~" between any two."""
    if not (kind := _EMBEDDED.match(inside)):
        return inside
    given = re.sub(r"(?<!\\)~=", "=", f"~{inside[kind.end() :].lstrip('~')}")
    if kind[1].startswith("N"):
        return f"#{given.lstrip('~')}"
    if kind[1].startswith(("MU", "MC", "MR")):
        return given
    # What is typed in has no options, only other answers that get a remark.
    return re.sub("~[^~=]*", "", given.replace("~%100%", "="))


def _question(whole: Cell, before: str, inside: str, after: str) -> Found:
    def cell(text: str) -> Cell:
        text = re.sub(r"\[(?:html|moodle|markdown|plain)]", "", text)
        text = re.sub(r"\\(.)", lambda escape: " " if escape[1] == "n" else escape[1], text)
        shown = html_cell(text) if "[html]" in whole.text or "</" in text else Cell(text.strip())
        return shown._replace(place=whole.place)

    before = re.sub(r"^\d{1,3}[.)] +", "", before)
    question = cell(f"{before}_____{after}" if after.strip() else before)
    inside = _as_gift(inside.partition("####")[0].strip())
    if truth := _TRUTH.get(inside.partition("#")[0].strip().upper()):
        return Found(question, [cell(truth)])
    if number := re.match(r"# *=?(?:%100%)?(-?[\d.]*\d)(?:\.\.(-?[\d.]+))?", inside):
        return Found(question, [cell(" to ".join(filter(None, number.groups())))])
    given = _ANSWER.findall(inside if inside[:1] in "=~" else f"={inside}")
    right = [cell(text) for sign, share, text in given if (share or sign) in ("100", "=")]
    # Options that share the marks make up the answer together.
    parts = [cell(text) for sign, share, text in given if sign == "~" and int(share or 0) > 0]
    right = right or ([joined(parts, "; ")] if len(parts) > 1 else [])
    if given and (not right or all(sign == "=" and "->" in text for sign, _, text in given)):
        return Found(question, [Cell("", doubt=_NO_CARD, place=whole.place)])
    has_options = any(sign == "~" for sign, *_ in given)
    return Found(question, right, [cell(text) for *_, text in given if has_options])
