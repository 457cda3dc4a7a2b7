"""What people said against questions while they played."""

from collections.abc import Iterator

from deckkit.deck.findings import Finding
from deckkit.deck.models import Deck
from deckkit.game.evidence import gather, log_files, read_logs
from deckkit.game.log import question_id
from deckkit.words import listed, shortened


def flagged(deck: Deck) -> Iterator[Finding]:
    """A playtest flagged the question, and neither it nor its answer has changed since."""
    evidence = gather(read_logs(log_files(deck))[0])
    flags = {id_: record.flags for id_, record in evidence.items() if record.flags}
    for card, question in deck.numbered_questions() if flags else ():
        said = dict.fromkeys(
            flag.flag + (f' ("{shortened(flag.note, 200)}")' if flag.note else "")
            for flag in flags.get(question_id(question), ())
        )
        if said:
            message = (
                f"Flagged in a playtest as {listed(said)}. Change the question or its answer; "
                "or, to keep it, write flagged in its Waive column."
            )
            yield Finding("flagged", message, question.cell(), card)
