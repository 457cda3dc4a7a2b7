"""What the rules sheet and the board share. The words are in `templates/languages`."""

from deckkit.deck.settings import JUMP_SHIP, OVERTHROW, TEAM_CHALLENGE
from deckkit.printing.page.pen import Pen
from deckkit.printing.text.fonts import BOLD, REGULAR
from deckkit.printing.text.typeset import Piece

ACTIONS = (TEAM_CHALLENGE, JUMP_SHIP, OVERTHROW)


def explained(pen: Pen, action: str) -> list[str]:
    """An action's name, who answers, and what a right and a wrong answer do."""
    parts = (pen.say.named("rules", f"{action}.{part}") for part in ("who", "right", "wrong"))
    return [pen.say.named("action", action), *parts]


def starred(text: str) -> list[Piece]:
    """Text between stars is bold. Only for phrases: a star in a question or a name is a star."""
    parts = enumerate(text.split("*"))
    return [(part, BOLD if index % 2 else REGULAR) for index, part in parts if part] or [("", BOLD)]
