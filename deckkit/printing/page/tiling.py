"""How many overlapping sheets a large picture takes."""

from math import ceil
from typing import NamedTuple

from deckkit.printing.page.geometry import Size

OVERLAP = 8
_SIDE_BAND, _END_BAND = 2.5, 4.6
"""Room inside the printer's margin: for trim marks, and for captions as well."""


class Tiling(NamedTuple):
    page: Size
    columns: int
    rows: int


def plan_tiles(board: Size, paper: Size, margin: float) -> Tiling:
    """The way round that takes the fewest sheets."""
    plans = []
    for page in (paper.turned(), paper):
        across = page.width - 2 * (margin + _SIDE_BAND) - OVERLAP
        up = page.height - 2 * (margin + _END_BAND) - OVERLAP
        plans.append(Tiling(page, ceil(board.width / across), ceil(board.height / up)))
    return min(plans, key=lambda plan: plan.columns * plan.rows)
