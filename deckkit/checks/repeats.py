"""Questions that are asked twice."""

from collections import Counter
from collections.abc import Iterator, Sequence

from deckkit.checks.gists import gist_of
from deckkit.checks.language import is_english
from deckkit.checks.rewordings import Closeness, Rewordings
from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck, Question
from deckkit.locations import Location
from deckkit.words import exact_key, shortened


def asked_in(volumes: Sequence[Deck]) -> list[Question]:
    """A spare was never asked, so the next volume may have it."""
    numbered = ((deck, *pair) for deck in volumes for pair in deck.numbered_questions())
    return [q for deck, card, q in numbered if card is not None or not deck.is_spare(q.row)]


def duplicate(deck: Deck, earlier: Sequence[Question] = ()) -> Iterator[Finding]:
    """The same question twice, about the same picture, ignoring case, spacing and punctuation."""
    first_seen = {question.wording: question for question in reversed(earlier)}
    for card, question in _in_sheet_order(deck):
        first = first_seen.setdefault(question.wording, question)
        if first is not question:
            message = f"The same question is at {_where(first, question, deck)}"
            answers = {
                exact_key(q.answer).removeprefix("the") for q in (first, question) if q.answer
            }
            if len(answers) < 2:
                message += ". Replace one of them."
            else:
                message += (
                    f', and the answers disagree: "{shortened(first.answer)}" there, '
                    f'"{shortened(question.answer)}" here. Check which is right, and replace one.'
                )
            yield Finding("duplicate", message, question.cell(), card)


def near_duplicate(
    deck: Deck, earlier: Sequence[Question] = (), closeness: Closeness | None = None
) -> Iterator[Finding]:
    """The same fact in other words: the answers agree, and so do the rare words or the meaning."""
    own = _in_sheet_order(deck)
    questions = [*earlier, *(question for _, question in own)]
    rewordings = Rewordings(questions, is_english(deck), closeness)
    for position, twin in rewordings.from_position(len(earlier)):
        card, question = own[position - len(earlier)]
        message = (
            f"This asks for the same fact as {_where(twin, question, deck)}: "
            f'"{shortened(twin.text, 90)}" Replace one of them.'
        )
        yield Finding("near-duplicate", message, question.cell(), card)


def left_to_the_model(deck: Deck, earlier: Sequence[Question]) -> Iterator[tuple[Location, str]]:
    """Waivers of what only `--by-meaning` may find, as another question has the answer."""
    if not (waiving := [question for question in deck.questions if question.waive]):
        return
    uses = Counter(word for q in (*earlier, *deck.questions) for word in gist_of(q).answer)
    for question in waiving:
        if any(uses[word] > 1 for word in gist_of(question).answer):
            yield question.cell(), "near-duplicate"


def _in_sheet_order(deck: Deck) -> list[tuple[int | None, Question]]:
    """A repeat is reported at its later row, and at a spare rather than on a card."""
    files = {path: index for index, path in enumerate(deck.sources)}
    sheets = {s: i for i, s in enumerate(dict.fromkeys(q.row.sheet for q in deck.questions))}

    def order(item: tuple[int | None, Question]) -> tuple[int, ...]:
        cell = item[1].cell()
        return (
            deck.is_spare(cell),
            files.get(cell.path, 0),
            sheets[cell.sheet],
            cell.row,
            cell.column,
        )

    return sorted((item for item in deck.numbered_questions() if item[1].text), key=order)


def _where(first: Question, later: Question, deck: Deck) -> str:
    cell: Location = first.cell()
    if cell.path in deck.sources:
        return cell.seen_from(later.cell())
    return f"{cell.path.parent.name}/{cell}".removeprefix("/")


RULES = (duplicate, near_duplicate)
