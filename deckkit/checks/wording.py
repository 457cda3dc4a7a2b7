"""Faults in how one question is written. The rules about words are for English."""

import re
from collections.abc import Callable, Iterator

from deckkit.checks.language import english_only
from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck
from deckkit.words import without_quotations

_DATED = re.compile(r"\b(?:1[0-9]|20)\d\d(?:s|\b)|\bat the time\b|\bthen\b", re.IGNORECASE)
_PERISHABLE = re.compile(
    r"\b(?:the|its|his|her|their|['’]s) current "
    r"(?!of\b|in\b|that\b|is\b|through\b|flow|pass|to\b)\w+"
    r"|\bcurrently\b(?! known as| called)|\b(?:latest|newest|most recent|reigning|incumbent)\b"
    r"|\b(?:this|last) (?:year|season|month)\b|\b(?:so far|to date|right now)[,.?]"
    r"|\bholds? the (?:[\w-]+ ){0,3}record\b|\b(?:is|are) the (?:[\w'’-]+ ){0,2}world record\b"
    r"|\b(?:is|are|has|have)\b.*\b(?:highest[- ]grossing|(?:best|top|highest)[- ]selling"
    r"|most[- ](?:subscribed|viewed|followed|streamed)|all[- ]time (?:top|leading|lead))\b"
    r"|\b(?:has|have) (?:won|scored|sold|earned|hosted|made|played) the most\b",
    re.IGNORECASE,
)
_SEEN = r"flag|logo|map|symbol|sign|emblem|shape|silhouette|painting|landmark"
_PICTURE = r"picture|photo(?:graph)?|image|diagram|illustration|screenshot|drawing"
# "This painting by Munch..." needs no picture, so "this" counts only where no clue follows.
_SHOWS = re.compile(
    rf"^(?:who|whose|what|which|where)\b(?: [\w'’-]+){{0,5}} "
    rf"(?:is|are) (?:this|these)(?: [\w-]+){{0,2}}[?.]?$"
    rf"|^(?:{_PICTURE}) #?\d+$"
    r"|^(?:name|identify) (?:this|these)(?: [\w-]+){1,2}[?.]?$"
    rf"|\bthis (?:{_SEEN})"
    r"(?: (?:belongs? to|represents?|means?|shows?|stand for|from|called))?[?.]?$"
    rf"|^this (?:{_SEEN}) (?:belongs to|represents|is (?:from|of)) (?:which|what)\b"
    rf"|\b(?:in|on|from|at|does|is|was) this (?:{_PICTURE})\b(?! (?:of|by|format|file|edit))"
    rf"|\b(?:in|on) the (?:{_PICTURE})(?=[?,]|$)"
    rf"|\bthe (?:(?:{_PICTURE}|{_SEEN}) (?:above|below|shown)(?=[?,.]|$)"
    rf"|following (?:{_PICTURE})\b)"
    r"|\b(?:pictured|shown|depicted) (?:here\b|(?:above|below)(?=[?,.]|$))|\bis pictured\?",
    re.IGNORECASE,
)
# Most questions have none of these, and are spared the slow search above.
_HINT_OF_A_PICTURE = re.compile(rf"this|these|{_PICTURE}|shown|depicted|above|below")
_GARBLED = re.compile(
    r"\ufffd|[ÃÂ][\xa1-\xbf]|(?:[âβג]€|вЂ).?|[a-z][ŽŸƒ‡ˆ‰˜‚]|[a-z]{2}[À-ÖØ-Þ](?![A-Z])|\w„[a-z]"
    r"|&(?:quot|amp|apos|#\d+|[a-z]+(?:acute|uml|quo));"
    r"|<(b|i|u|em|strong|sub|sup|span|p|a|div|font|code)\b[^<>]*>[^<>]+</\1>"
    r"|<(?:a|img|video|audio|source|span|font|div) [^<>]*=[\"']?(?:https?:|[\w/#-]+[./:])[^<>]*>"
    r"|(?<=[^\s\"'“‘`(])<br ?/?>|&(?:nbsp|[mn]dash|hellip|#x[0-9a-fA-F]+);|\]\(https?://"
    r"|\\[a-z]{2,}\{|\\[(\[].{1,200}?\\[)\]]|\$[^$]*\\[a-zA-Z]{2,}[^$]*\$|\w[_^]\{[^{}]+\}"
    r"|(?<![\w$])\$(?=\S)[^$]*[_^=][^$]*(?<=\S)\$(?!\w)|(?<![\w$])\$[a-z]\$"
    r"|\\u[0-9a-f]{4}|\\[\"']|\w%20\w"
    r"|\*\*\w[^*]*\*\*"
)
# The mark before the last letter, as in צה"ל.
_HEBREW_ABBREVIATION = re.compile(r'(?<=[א-ת])["”](?=[א-ת](?:ים|ות|ית|י)?(?![א-ת]))')
_DOUBLED = re.compile(r"(?<![\w'’-])(the|a|an|of|in|and|was|are|did|which|what|is) \1(?![\w'’-])")


@english_only
def needs_picture(deck: Deck) -> Iterator[Finding]:
    """Words like "this flag", in a question that has no picture."""
    for card, question in deck.numbered_questions():
        if question.picture or not _HINT_OF_A_PICTURE.search(question.text.lower()):
            continue
        if match := _SHOWS.search(without_quotations(question.text)):
            message = (
                f'"{match[0].rstrip("?.")}" needs a picture, and this question has none. '
                "Add one, or reword it."
            )
            yield Finding("needs-picture", message, question.cell(), card)


@english_only
def goes_stale(deck: Deck) -> Iterator[Finding]:
    """Words like "current" and "latest", or a record, with no date."""
    for card, question in deck.numbered_questions():
        match = _PERISHABLE.search(without_quotations(question.text))
        if match and not _DATED.search(question.text):
            message = f'"{match[0]}" may not stay true. Add a date, as in "In 2020, …".'
            yield Finding("goes-stale", message, question.cell(), card)


def garbled_text(deck: Deck) -> Iterator[Finding]:
    """Leftover markup, or letters mangled by a wrong encoding."""
    problem = (
        '"{}" looks like leftover markup or a mangled letter. Type it as it should print; or if '
        "every accent in a CSV file is wrong, name its --encoding."
    )
    return _in_texts(deck, "garbled-text", problem, lambda text: _found(_GARBLED, text))


def unbalanced_quotes(deck: Deck) -> Iterator[Finding]:
    """A double quotation mark or a bracket that is opened and not closed, or the reverse."""
    return _in_texts(deck, "unbalanced-quotes", "A {} has no partner. Add it.", _unpaired)


@english_only
def doubled_word(deck: Deck) -> Iterator[Finding]:
    """A little word typed twice, as in "the the"."""
    problem = '"{}" has a word twice. Delete one.'
    return _in_texts(
        deck, "doubled-word", problem, lambda t: _found(_DOUBLED, without_quotations(t))
    )


def _in_texts(deck: Deck, rule: str, problem: str, find: Callable[[str], str]) -> Iterator[Finding]:
    for card, question in deck.numbered_questions():
        for role, text in (("question", question.text), ("answer", question.answer)):
            if found := find(text):
                yield Finding(rule, problem.format(found), question.cell(role), card)


def _found(pattern: re.Pattern[str], text: str) -> str:
    return match[0] if (match := pattern.search(text)) else ""


def _unpaired(text: str) -> str:
    if len(text) < 5:
        return ""
    marks = len(re.findall('["“”„]', _HEBREW_ABBREVIATION.sub("", text)))
    inches = len(re.findall(r'\d["”]', text))
    if marks % 2 and not inches:
        return "quotation mark"
    is_list = re.search(r"(?<![\w(])\w\) |[:;]-?[()]", text)
    return "bracket" if text.count("(") != text.count(")") and not is_list else ""


RULES = (needs_picture, goes_stale, garbled_text, unbalanced_quotes, doubled_word)
