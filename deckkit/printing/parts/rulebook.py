"""The rules in words, for the rules sheet and the board. Text between stars is bold."""

from deckkit.deck.settings import Settings
from deckkit.printing.text.fonts import BOLD, REGULAR
from deckkit.printing.text.typeset import Piece

INTRODUCTION = (
    "A trivia race for 4 to 8 players. Two teams run for the finish, but only a leader can win, "
    "and only one. Change sides, topple your leader, and be the one in charge at the end."
)
SETTING_UP = (
    "Put both tall *leader* totems in the cup, and add short *follower* totems until there is "
    "one totem for each player, with red and blue as even as they can be.",
    "Spin the cup in the middle of the board. Everyone draws a totem without looking and stands "
    "it up: that is your team and your rank.",
    "Put the cup away, the cards within reach, and both movers on Start.",
    "The red leader goes first. Turns pass to the left, however the totems change hands.",
)
TURN = (
    "Roll both dice. Choose a *Team Challenge*, or the action on the option die. "
    "Then draw a card and ask its question in the category that you rolled."
)
ACTIONS = (
    (
        "Team Challenge",
        "The other team confers, and its leader answers.",
        "They move 1.",
        "You move 1.",
    ),
    (
        "Jump Ship",
        "The other leader picks one of their team to answer alone.",
        "They move 1.",
        "You move 1, then swap totems with that player.",
    ),
    (
        "Overthrow",
        "Your own leader answers.",
        "You move 1.",
        "They move 1, and you swap totems with your leader.",
    ),
)
ON_FINISH = (
    "*A follower* must try an Overthrow: pick any category and ask your leader. Right: your "
    "leader wins. Wrong: the other team moves 1 if it can, and you swap totems with your leader.",
    "*The leader* picks any category, and the other leader asks. Right: you win. "
    "Wrong: the other team moves 1 if it can.",
)
WINNING = "The first leader to answer correctly while their team is on Finish wins, alone."
NOT_AFFILIATED = (
    "In Pursuit is its publisher's game and name. deckkit is not affiliated with them, "
    "and these rules are in its own words."
)


def rulings(settings: Settings) -> tuple[str, ...]:
    jumps = settings.game.jump_ship_faces
    return (
        f"It takes *{settings.game.track} moves* to get from Start to Finish.",
        f"The option die has *{jumps} Jump Ship* and *{6 - jumps} Overthrow* faces.",
        "A leader who rolls Overthrow must make a Team Challenge.",
        "A leader may Jump Ship. A swap always trades rank as well as colour.",
        "A leader on Finish wins on anyone's turn, by getting a Team Challenge or a Jump Ship "
        "right. A follower never wins.",
        "The answer that takes a team onto Finish does not also win. No mover goes past Finish.",
        "With five or seven players, toss a coin for which colour has the extra follower.",
        "Every question uses a new card. When the cards run out, shuffle them.",
    )


def starred(text: str) -> list[Piece]:
    """Only for deckkit's own words: a star in a user's text is a star."""
    parts = enumerate(text.split("*"))
    return [(part, BOLD if index % 2 else REGULAR) for index, part in parts if part]
