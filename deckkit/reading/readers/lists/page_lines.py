"""A line that came with each question from a web page, such as "Advertisement" or "1 point"."""

from deckkit.reading.readers.lists.items import Item
from deckkit.reading.readers.lists.labels import label_of, says_answer
from deckkit.reading.readers.lists.stated import Found
from deckkit.reading.texts import prompts
from deckkit.reading.vocabulary import FLAGS
from deckkit.words import key

_FEWEST = 5


def page_line(items: list[Item], results: list[Found]) -> str:
    """The one that would print on every card, under a question that is whole without it."""
    whole = [pair for pair in zip(items, results, strict=True) if prompts(pair[0].question.text)]
    printed = [_printed_line(item, found) for item, found in whole if item.lines]
    text = printed[0] if len(printed) >= max(_FEWEST, len(items) / 2) else ""
    return text if {*printed} == {text} and not (prompts(text) or key(text) in FLAGS) else ""


def _printed_line(item: Item, found: Found) -> str:
    text, *below = (line.cell for line in item.lines)
    if not below or (label_of(below[0]) and not says_answer(below[0])):
        return ""
    is_answer = not found.options and [cell.text for cell in found.answers] == [text.text]
    is_in_question = found.question.text == f"{item.question.text} {text.text}"
    return text.text if is_answer or is_in_question else ""
