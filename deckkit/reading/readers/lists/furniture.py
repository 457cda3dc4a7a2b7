"""Lines that a web page or a chatbot puts among its questions, wherever they fall."""

from deckkit.reading.grid import Line
from deckkit.reading.texts import is_an_offer, is_furniture

_FEWEST = 2
"""One "Advertisement" may be an answer."""


def furniture_apart(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The other lines, and those. An advert would be taken for the answer that it stands above."""
    bare = [line for line in lines if not line.pictures]
    furniture = [line for line in bare if is_furniture(line.cell.text)]
    offers = [line for line in bare if is_an_offer(line.cell.text)]
    apart = furniture * (len(furniture) >= _FEWEST) + offers
    if not apart:
        return lines, []
    kept, gap, unwanted = [], False, set(apart)
    for line in lines:
        if line not in unwanted:
            kept.append(line._replace(follows_gap=gap or line.follows_gap))
        gap = line in unwanted and (gap or line.follows_gap)
    return kept, apart
