"""What only a whole list shows: its own mark, its own labels, and keys inside its questions."""

import re
from collections import Counter
from itertools import compress, pairwise

from deckkit.deck.models import LEVEL_OF_WORD
from deckkit.reading.cells import Cell
from deckkit.reading.conventions import (
    bullet_of,
    is_shared,
    label_shared_by,
    opening_of,
    shared_opening,
)
from deckkit.reading.grid import Line
from deckkit.reading.readers.lists.items import Found
from deckkit.reading.readers.lists.labels import answer_in_a_sentence, is_label, without_bullet
from deckkit.reading.readers.options.keys import LETTER_AND_TEXT
from deckkit.reading.readers.options.labels import (
    LABEL,
    is_labelled,
    place_of,
    split_at_labels,
    without,
)
from deckkit.reading.readers.options.marks import marked_alike, with_own_marks
from deckkit.reading.texts import EMOJI, asks, prompts
from deckkit.reading.vocabulary import ANSWER, CUT_SHORT, HINTS, RIGHT, WRONG
from deckkit.words import IDEOGRAPHS, key, words

_SHORT_FOR_ANSWER = re.compile(
    rf"(?i)(?:(?:r|sol|{'|'.join(CUT_SHORT)})[./=]+[:-]?|(?:the )?answer(?: is)?) "
)
_COUNT = re.compile(r"(\d{1,3})A?[.)] ")
_WRAPPED = re.compile(
    rf"\(([^()]+)\)\.?|\[([^][]+)]|_{{3,}} ?([^_]+?) ?_{{3,}}"
    rf"|(.*\S) ?[✓✔✅]\ufe0f?|(.*[\w.!)\"”]) {EMOJI}"
)
_SIGNS_AROUND = re.compile(r"([-–*<{_+~]+) ?(?=\S)[^<>]*?([*>}_~]*)")
_BRACKET = re.compile(r"\[([^][]+)](?: |$)")
_SEVERAL_BRACKETS = re.compile(rf"(?:{_BRACKET.pattern}){{2,}}")
_FEWEST_REWORDED = 5
_FEWEST_TAGS = 5
"""In a shorter list, "(easy)" and "(hard)" may be what the answers mean."""
_TAG_AT_AN_END = re.compile(
    r"^[^\W\d]{4,}: |^[(\[][^\W\d]{3,}[)\]] | [(\[][^\W\d]{3,}[)\]]$|(?<=\?) \w{4,}$"
)
_KEY_IN_BRACKETS = re.compile(
    rf"(?:^|(?<=[?.:{IDEOGRAPHS}])|(?=.{{3,5}}$)) ?[(\[（] ?([A-H]{{1,5}}) ?[)\]）](?!\?)"
    r"|(?<=[?:]) ([A-H])$"
)


def give_own_marks(results: list[Found]) -> None:
    """A rarer mark counts only where nothing else gives the answer. "*NSYNC" may be an option."""
    each = marked_alike([found.typed for found in results])
    if 2 * sum(found.is_keyed for found in results) < len(results):
        each = with_own_marks(each)
    for found, usual in zip(results, each, strict=True):
        if found.is_keyed:
            found.options = usual.options
        elif usual.right:
            found.options, found.answers = usual


def drop_counts_of_options(results: list[Found]) -> None:
    """Quiz programs want the number of a question's options on the line above them."""
    counted = [f for f in results if f.options[1:] and f.options[0].text == str(len(f.options) - 1)]
    # Of 3, 4, 5 and 6, the first is an option.
    worded = sum(not (f.options[1].text[:1].isdigit() or is_labelled(f.typed)) for f in counted)
    are_counts = is_shared(len(counted), len(results)) and 2 * worded > len(counted)
    for found in counted if are_counts else ():
        found.options, found.typed = found.options[1:], found.typed[1:]


def give_repeated_options(results: list[Found]) -> None:
    """The right option is typed a second time, among the options or straight under them."""
    repeats = [(found, own) for found in results if not found.answers and (own := _repeats(found))]
    if not is_shared(len(repeats), len(results)):
        return
    end = _place_of_the_repeat(repeats)
    for found, own in repeats:
        found.answers = own[-1:]
        lines = [*map(Line, found.options[end:] if end else ()), *found.rest]
        found.options = [option for option in found.options[:end] if option is not own[-1]]
        found.rest = [line for line in lines if line.cell is not own[-1]]


def _place_of_the_repeat(repeats: list[tuple[Found, list[Cell]]]) -> int | None:
    """If it has one place, and the same few numbers follow it, as points do."""
    places = {found.options.index(own[-1]) for found, own in repeats if own[-1] in found.options}
    place = min(places, default=0)
    following = {option.text for f, _ in repeats for option in f.options[place + 1 : place + 2]}
    are_points = 0 < 2 * len(following) <= len(repeats) and all(map(str.isdecimal, following))
    return place if len(places) == 1 and are_points else None


def _repeats(found: Found) -> list[Cell]:
    cells = [*found.options, *(line.cell for line in found.rest[:1])]
    uses = Counter(cell.text for cell in cells)
    twice = [cell for cell in cells if uses[cell.text] > 1 and words(cell.text)]
    return twice if len(twice) == 2 and len(uses) > 1 else []


def give_repeated_letters(results: list[Found]) -> None:
    """Under the options, the right one's letter opens a reason. An "A." is then no label."""
    unkeyed = (f for f in results if not f.answers or f.answers[0].place == f.below.place)
    lettered = [(found, letter) for found in unkeyed if (letter := _letter_below(found))]
    uses = Counter(letter for _, letter in lettered)
    are_keys = 3 * max(uses.values(), default=0) <= 2 * len(lettered)
    for found, _ in lettered if are_keys and is_shared(len(lettered), len(results)) else ():
        found.answers = [without_bullet(found.below)]
        found.rest = [line for line in found.rest if line.cell is not found.below]


def _letter_below(found: Found) -> str:
    text = without_bullet(found.below).text if is_labelled(found.typed) else ""
    label = LABEL.match(text) or LETTER_AND_TEXT.match(text)
    is_an_options = label and label[1].isalpha() and place_of(label[1]) < len(found.options)
    return label[1].lower() if label and is_an_options else ""


def give_keys_in_brackets(results: list[Found]) -> None:
    """As in "Who wrote Emma? (B)" and "…? B". Chinese sets it in a gap in the sentence."""
    keys = [[] if f.is_keyed else [*_KEY_IN_BRACKETS.finditer(f.question.text)] for f in results]
    if not is_shared(sum(map(bool, keys)), len(results)):
        return
    for found, own in zip(results, keys, strict=True):
        if len(own) == 1:
            tag, found.is_keyed = own[0], True
            before, after = found.question.part(0, tag.start()), found.question.part(tag.end())
            found.answers = [found.question.part(*tag.span(tag.lastindex or 1))]
            is_a_gap = before.text and any(map(str.isalpha, after.text))
            found.question = before.followed_by(after, " ___ " if is_a_gap else "")


def drop_own_labels(results: list[Found]) -> None:
    """In any language. "Translate:" belongs to its questions, since their answers have no label."""
    asked = opening_of([found.question.text for found in results if asks(found.question.text)])
    given = opening_of([found.answers[0].text for found in results])
    are_labels = is_label(asked, "question") and is_label(given, "answer")
    # An editor's automatic numbering makes each answer the first item of a list.
    are_below = all(found.answers[0].place != found.question.place for found in results)
    are_options = any(len(split_at_labels(found.answers[0])[1]) > 2 for found in results)
    is_counted = given == "A. " or (are_below and given.endswith((". ", ") ")))
    if are_labels or (is_counted and not are_options):
        for found in results:
            found.question = _without(asked * are_labels, found.question)
            found.answers[0] = _without(given, found.answers[0])


def drop_own_bullets(results: list[Found]) -> None:
    """Such as "❓" before nearly every question, or "R/" or "The answer is:" before answers."""
    # In "❤️ of Glass", it is a word.
    asked = bullet_of([f.question.text if prompts(f.question.text) else "" for f in results])
    answers = [found.answers[0].text for found in results]
    label = label_shared_by(answers)
    said = {*words(label)}
    is_for_answers = not said.isdisjoint(ANSWER) and said.isdisjoint((*WRONG, *HINTS, "your", "my"))
    given = label * is_for_answers or bullet_of(answers)
    given = given or shared_opening(_SHORT_FOR_ANSWER, answers)
    offered = bullet_of([option.text for found in results for option in found.options])
    for found in results:
        found.question = _without(asked, found.question)
        found.answers = [_without(given, answer) for answer in found.answers]
        found.options = [_without(offered, option) for option in found.options]


def drop_own_sentences(results: list[Found]) -> None:
    """Where nearly every answer opens with the likes of "La respuesta correcta es"."""
    given = [answer_in_a_sentence(found.answers[0]) for found in results]
    openings = (words(found.answers[0].text)[:3] for found in compress(results, given))
    if is_shared(sum(not {*own}.isdisjoint(RIGHT) for own in openings), len(results)):
        for found, answer in zip(results, given, strict=True):
            found.answers[0] = answer or found.answers[0]


def drop_own_wrapping(results: list[Found]) -> None:
    """Brackets around nearly every answer, or an emoji after it. "(2|3)" and "[ʃ]" keep theirs."""
    found = [_WRAPPED.fullmatch(each.answers[0].text) for each in results]
    inner = (own[own.lastindex or 0] for own in found if own)
    if is_shared(sum(text[0].isupper() or text.isdecimal() for text in inner), len(results)):
        for each, own in zip(results, found, strict=True):
            if own:
                each.answers[0] = each.answers[0].part(*own.span(own.lastindex or 0))


def drop_own_signs(results: list[Found]) -> None:
    """The same on nearly every answer, as in "-Oslo" and "<Oslo>". "-5" and "-OH" keep theirs."""
    found = [_SIGNS_AROUND.fullmatch(each.answers[0].text) for each in results]
    uses = Counter(own.groups() for own in found if own)
    named = sum(own.string[own.end(1) :].lstrip()[:2].istitle() for own in found if own)
    for signs, count in uses.most_common(1):
        if is_shared(count, len(results)) and 2 * named > count:
            for each, own in zip(results, found, strict=True):
                if own and own.groups() == signs:
                    each.answers[0] = each.answers[0].part(own.end(1), own.start(2))


def give_other_answers(results: list[Found]) -> None:
    """Where the likes of "[Antonio Vivaldi] [Vivaldi]" show what further brackets are for."""
    several = [(found, own) for found in results if (own := _in_brackets(found.answers[0]))]
    reworded = sum(not {*words(own[0].text)}.isdisjoint(words(own[1].text)) for _, own in several)
    if reworded >= max(_FEWEST_REWORDED, len(several) / 3):
        for found, own in several:
            found.answers = own


def _in_brackets(answer: Cell) -> list[Cell]:
    brackets = _BRACKET.finditer(answer.text) if _SEVERAL_BRACKETS.fullmatch(answer.text) else ()
    return [answer.part(*bracket.span(1)) for bracket in brackets]


def drop_own_numbers(results: list[Found]) -> None:
    """Each answer may repeat its question's number. Markdown counts on instead, in twos."""
    found = [_COUNT.match(each.answers[0].text) for each in results]
    steps = Counter(int(b[1]) - int(a[1]) for a, b in pairwise(found) if a and b)
    step = int(found[0][1]) if found and found[0] else 0
    if step in (1, 2) and is_shared(steps[step], len(results) - 1):
        for each, number in zip(results, found, strict=True):
            each.answers[0] = without(number, each.answers[0])


def _without(opening: str, cell: Cell) -> Cell:
    return cell.part(len(opening)) if cell.text.startswith(opening) else cell


def give_levels(results: list[Found]) -> None:
    """Where most questions, or most answers, have a tag such as "(easy)" at one end."""
    asked = [_level_apart(found.question) for found in results]
    given = [_level_apart(found.answers[0]) for found in results]
    if is_shared(sum(bool(level) for _, level in asked), len(results)):
        for found, (question, level) in zip(results, asked, strict=True):
            found.question, found.rest = question, [*level, *found.rest]
    elif is_shared(sum(bool(level) for _, level in given), max(len(results), _FEWEST_TAGS)):
        for found, (answer, level) in zip(results, given, strict=True):
            found.answers[0], found.rest = answer, [*level, *found.rest]


def _level_apart(cell: Cell) -> tuple[Cell, list[Line]]:
    tags = _TAG_AT_AN_END.finditer(cell.text)
    if not (tag := next((tag for tag in tags if key(tag[0]) in LEVEL_OF_WORD), None)):
        return cell, []
    level = Cell(tag[0].strip(" ()[]:"), place=cell.place).after("Difficulty:")
    return without(tag, cell), [Line(level)]
