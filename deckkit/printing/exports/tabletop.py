"""A Tabletop Simulator saved object, and the pictures that it refers to."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from deckkit.deck.models import Card
from deckkit.deck.phrases import Phrases
from deckkit.game.rules import TEAMS
from deckkit.printing.cards.faces import draw_face, draw_ground
from deckkit.printing.design import Design
from deckkit.printing.exports.pictures import Page, rasterise
from deckkit.printing.job import Job
from deckkit.printing.page.geometry import Box, Size
from deckkit.printing.page.pen import Pen
from deckkit.printing.page.symbols import DieFace, crown, dice, die_face, panel, team_colour
from deckkit.printing.parts.board import whole_board
from deckkit.printing.parts.pieces import (
    FOLLOWER_HEIGHT,
    LEADER_HEIGHT,
    TOTEM_SIDE,
    draw_piece_wall,
)
from deckkit.printing.parts.track import lay_track

LARGEST_PICTURE = 4096
_COLUMNS = 5
"""Half the usual ten, which would leave small type unreadable."""
_MOST_ROWS = 7
# The cell and the angle of each face on the game's template for a six-sided die.
_DIE_CELLS = ((0, 0, 180), (0, 1, 0), (1, 0, 0), (1, 1, 0), (2, 1, 0), (2, 0, 180))
_RANKS = {"leader": LEADER_HEIGHT, "follower": FOLLOWER_HEIGHT, "mover": 20}

Url = Callable[[str], str]
"""Where the game will find the picture of a given name."""
Thing = dict[str, Any]


def tabletop_files(job: Job, url: Url) -> dict[str, bytes]:
    design, cards, say = job.design, job.cards, job.design.say
    rows = min(_MOST_ROWS, int(_COLUMNS * design.card.width / design.card.height + 0.001))
    # The last cell of a sheet is what other players see of a held card.
    each = _COLUMNS * rows - 1
    batches = [cards[first : first + each] for first in range(0, len(cards), each)]
    files = rasterise(_card_sheets(job, batches, rows) | _other_pictures(design), job.progress)
    things = [
        _deck(design, batches, rows, url),
        _thing(
            "Custom_Board",
            say("board.title"),
            (0, 0),
            CustomImage={"ImageURL": url("board.png")},
            Locked=True,
        ),
        *(_die(say, name, index, url) for index, name in enumerate(("category", "option"))),
        *(
            _piece(say, team, "mover", (-6 + 2 * index, -14), url)
            for index, team in enumerate(TEAMS)
        ),
        _thing("Bag", say("pieces.cup"), (0, -14), ContainedObjects=_totems(say, url)),
    ]
    saved = {"SaveName": design.deck.name, "GameMode": "", "ObjectStates": things}
    saved |= {"Note": credit} if (credit := design.deck.settings.credit) else {}
    return files | {"game.json": json.dumps(saved, ensure_ascii=False, indent=1).encode()}


def _card_sheets(job: Job, batches: list[Sequence[Card]], rows: int) -> dict[str, Page]:
    design, _, faults, _ = job
    width, height = design.card
    pen = Pen(design, "tabletop", Size(_COLUMNS * width, rows * height))
    cells = [
        Box(column * width, (rows - 1 - row) * height, width, height)
        for row in range(rows)
        for column in range(_COLUMNS)
    ]
    names = []
    for number, batch in enumerate(batches, 1):
        for side in design.sides:
            for card, cell in zip(batch, cells, strict=False):
                draw_ground(pen, side, cell)
                with pen.at(cell[:2]):
                    draw_face(pen, design.face(card, side), faults)
            _draw_hidden_card(pen, cells[-1])
            pen.end_page()
            names.append(f"{side}s-{number}.png")
    across = LARGEST_PICTURE // _COLUMNS
    size = (_COLUMNS * across, rows * int(across * height / width))
    pdf = pen.finish()
    return {name: Page(pdf, number, size) for number, name in enumerate(names)}


def _draw_hidden_card(pen: Pen, cell: Box) -> None:
    ink, (x, y) = panel(pen, cell, pen.colours.accent), cell.centre
    crown(pen, (x, y + 8), 20, ink)
    pen.centred((x, y - 10), pen.design.deck.name, 18, ink, cell.width - 12)


def _other_pictures(design: Design) -> dict[str, Page]:
    def picture(page: Size, height: int, draw: Callable[[Pen, Box], None]) -> Page:
        pen = Pen(design, "tabletop", page)
        draw(pen, Box(0, 0, *page))
        pen.end_page()
        return Page(pen.finish(), 0, (round(height * page.width / page.height), height))

    board = lay_track(design.deck.settings.game.track).size
    size = (LARGEST_PICTURE, round(LARGEST_PICTURE * board.height / board.width))
    pictures = {"board.png": Page(whole_board(design), 0, size)}
    for name, faces in zip(("category", "option"), dice(design.deck.settings), strict=True):
        pictures[f"{name}-die.png"] = picture(Size(60, 60), 2048, partial(_draw_die, faces))
    for team in TEAMS:
        for rank, height in _RANKS.items():
            draw = partial(_draw_piece, team, rank)
            pictures[f"{team}-{rank}.png"] = picture(Size(TOTEM_SIDE, height), 16 * height, draw)
    return pictures


def _draw_die(faces: list[DieFace], pen: Pen, page: Box) -> None:
    side = page.width / 3
    for face, (column, row, angle) in zip(faces, _DIE_CELLS, strict=True):
        with pen.at(((column + 0.5) * side, (row + 0.5) * side), angle):
            die_face(pen, face, Box.around((0, 0), side * 0.78, side * 0.78), side * 0.12)


def _draw_piece(team: str, rank: str, pen: Pen, page: Box) -> None:
    panel(pen, page, team_colour(pen, team))
    draw_piece_wall(pen, team, "" if rank == "mover" else rank, page)


def _thing(kind: str, name: str, place: tuple[float, float], **more: Any) -> Thing:
    position = {"posX": place[0], "posY": 1.5, "posZ": place[1], "rotX": 0, "rotY": 180, "rotZ": 0}
    transform = position | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
    return {"Name": kind, "Nickname": name, "Transform": transform, **more}


def _deck(design: Design, batches: list[Sequence[Card]], rows: int, url: Url) -> Thing:
    sheets, cards = {}, []
    for number, batch in enumerate(batches, 1):
        sheet = {
            "FaceURL": url(f"fronts-{number}.png"),
            "BackURL": url(f"backs-{number}.png"),
            "NumWidth": _COLUMNS,
            "NumHeight": rows,
            # The back holds the answers, so it must not stand in for a hidden card.
            "BackIsHidden": False,
            "UniqueBack": True,
            "Type": 0,
        }
        sheets[str(number)] = sheet
        for cell, card in enumerate(batch):
            about = {
                "CardID": number * 100 + cell,
                "CustomDeck": {str(number): sheet},
                "Hands": True,
            }
            cards.append(
                _thing("Card", design.say("common.card", number=card.number), (-12, -14), **about)
            )
    if len(cards) == 1:
        return cards[0]
    ids = [card["CardID"] for card in cards]
    about = {"DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": cards, "SidewaysCard": False}
    return _thing("DeckCustom", design.deck.name, (-12, -14), **about)


def _die(say: Phrases, name: str, index: int, url: Url) -> Thing:
    image = {"ImageURL": url(f"{name}-die.png"), "CustomDice": {"Type": 1}}
    return _thing("Custom_Dice", say(f"labels.{name}_die"), (4 + 2 * index, -14), CustomImage=image)


def _piece(say: Phrases, team: str, rank: str, place: tuple[float, float], url: Url) -> Thing:
    image = dict.fromkeys(("ImageURL", "ImageSecondaryURL"), url(f"{team}-{rank}.png"))
    return _thing("Figurine_Custom", say(f"team.{team}_{rank}"), place, CustomImage=image)


def _totems(say: Phrases, url: Url) -> list[Thing]:
    return [
        _piece(say, team, rank, (0, 0), url)
        for rank in ("leader", *["follower"] * 3)
        for team in TEAMS
    ]
