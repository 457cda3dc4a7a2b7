"""Layout, imposition, nets and the track, as numbers."""

import re
from functools import cache
from itertools import combinations, pairwise
from math import cos, dist, pi, sin
from pathlib import Path

import pytest
from helpers import CODES
from hypothesis import assume, given
from hypothesis import strategies as st

from deckkit import Card, Deck, DeckkitError, Question
from deckkit.deck.pictures import Picture
from deckkit.deck.settings import PrintSettings, Settings
from deckkit.printing.cards.wording import Prompt, Wording
from deckkit.printing.design import Design
from deckkit.printing.page.geometry import POINT, Box, Size
from deckkit.printing.page.imposition import WAYS, impose
from deckkit.printing.page.stock import plain_stock
from deckkit.printing.parts import nets
from deckkit.printing.parts.box import box_models
from deckkit.printing.parts.pieces import CUP_SIDE, MOVERS, TOTEM_SIDE, piece_models
from deckkit.printing.parts.track import END_RADIUS, MOVER_FOOT, lay_track


@cache
def design(cards=0, **options):
    return Design(
        Deck(Settings(), tuple(Card(n + 1, ()) for n in range(cards))).with_print_options(options)
    )


word = st.text("iWm.é", min_size=1, max_size=12) | st.sampled_from(
    ["W" * 70, "שלום", "مصر", "किताब", "แม่น้ำ", "中文", "(1)", "?"]
)
text = st.lists(word, min_size=1, max_size=30).map(" ".join)


@given(
    st.lists(st.tuples(text, text), min_size=6, max_size=6),
    st.sampled_from(["poker", "tarot", "85x50"]),
    st.sampled_from(["long-edge", "one-sided"]),
)
def test_any_text_is_laid_out_inside_its_box_or_reported(pairs, size, sides):
    chosen = design(card_size=size, sides=sides)
    card = Card(
        1, tuple(Question(*pair, code, ("x",)) for pair, code in zip(pairs, CODES, strict=True))
    )
    safe = Box(0, 0, *chosen.card).inset(3.3)
    prompts = [*map(Prompt, card.questions)]
    for face in (layout.face(1, prompts, 10.5) for layout in chosen.layouts.values()):
        assert all(
            face.size * style.scale >= 7
            for row in face.rows
            for line in row.lines
            for _, style in line.pieces
        )
        assert all(upper.box.y >= lower.box.top - 1e-6 for upper, lower in pairwise(face.rows))
        for row in face.rows:
            whole = "".join(
                t for t, _ in Wording(Prompt(row.question), face.side, chosen.say).pieces
            )
            kept = whole[: len(whole) - row.excess]
            assert re.sub("[ -]", "", "".join(line.text for line in row.lines)) == kept.replace(
                " ", ""
            )
            for line in row.lines:
                em = line.size * POINT
                width = em * sum(run.width for run in line.paragraph.runs(line.start, line.stop))
                assert line.x + width <= row.box.right + 0.3 <= safe.right
                assert row.box.y <= line.y - 0.25 * em
                assert line.y + 0.8 * em <= min(row.box.top, safe.top)


@given(
    st.integers(1, 30),
    st.floats(50, 140),
    st.floats(40, 100),
    st.sampled_from(["a4", "letter"]),
    st.sampled_from(["long-edge", "short-edge", "manual", "fold"]),
    st.floats(0, 8),
    st.floats(0, 15),
)
def test_any_imposition_puts_backs_behind_fronts(cards, width, height, paper, sides, gap, margin):
    assume(width > height)
    try:
        stock = plain_stock(
            Size(width, height), PrintSettings(paper=paper, sides=sides, gap=gap, margin=margin)
        )
    except DeckkitError:
        assume(False)
    placed = {
        (p.card, p.side): (page.sheet, p)
        for page in impose(cards, stock, WAYS[sides])
        for p in page.placements
    }
    assert len(placed) == 2 * cards
    for card in range(cards):
        (front_sheet, front), (back_sheet, back) = placed[card, "front"], placed[card, "back"]
        assert front_sheet == back_sheet
        assert min(front.slot.x, front.slot.y, stock.page.height - front.slot.top) >= margin
        # Turned left to right, a card's corners 0, 1, 2, 3 are its back's 1, 0, 3, 2.
        for corner, behind in enumerate((1, 0, 3, 2)):
            x, y = back.slot.corners[(behind + back.angle // 90) % 4]
            through = (
                (x, stock.page.height - y) if sides == "short-edge" else (stock.page.width - x, y)
            )
            assert through == pytest.approx(front.slot.corners[(corner + front.angle // 90) % 4])


def all_nets():
    models = piece_models(design()) + box_models(design(400), Box(0, 0, 190, 247))
    return {model.label: model.net for model in models}


def inside(point, polygon):
    x, y = point
    crossings = (
        a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) > x
        for a, b in nets.edges(polygon)
        if (a[1] > y) != (b[1] > y)
    )
    return sum(crossings) % 2


@pytest.mark.parametrize(("label", "net"), all_nets().items(), ids=all_nets())
def test_edges_that_meet_are_equally_long_and_no_paper_is_used_twice(label, net):
    assert net.seams
    assert all(dist(*one) == pytest.approx(dist(*other)) for one, other in net.seams)
    shapes = net.panels + net.tabs
    assert len(net.lines()[1]) == len(shapes) - 1, "the folds join all shapes into one piece"
    box = net.bounds
    for column in range(int(box.width / 2)):
        for row in range(int(box.height / 2)):
            point = (box.x + 2 * column + 0.013, box.y + 2 * row + 0.029)
            assert sum(inside(point, shape) for shape in shapes) <= 1


def folded(net, angle_between):
    """For each panel, a function from the sheet to space, once every fold has been made."""

    def hinge(parent, a, b, angle):
        def place(point):
            ux, uy = ((b[i] - a[i]) / dist(a, b) for i in (0, 1))
            x, y, z = point[0] - a[0], point[1] - a[1], point[2]
            along, out = x * ux + y * uy, x * uy - y * ux
            out, z = out * cos(angle) - z * sin(angle), out * sin(angle) + z * cos(angle)
            return parent((a[0] + along * ux + out * uy, a[1] + along * uy - out * ux, z))

        return place

    placed = {0: lambda point: point}
    while len(placed) < len(net.panels):
        for parent in list(placed):
            for a, b in nets.edges(net.panels[parent]):
                for child, panel in enumerate(net.panels):
                    if child not in placed and any(
                        dist(a, d) + dist(b, c) < 1e-6 for c, d in nets.edges(panel)
                    ):
                        placed[child] = hinge(placed[parent], a, b, angle_between(parent, child))
    return placed


@pytest.mark.parametrize(("label", "net"), all_nets().items(), ids=all_nets())
def test_folding_brings_the_seams_together(label, net):
    def angle_between(parent, child):
        if "cup" in label:
            return pi / 2 if 6 in (parent, child) else pi / 3
        return 2 * pi / 3 if len(net.panels) == 3 else pi / 2

    placed = folded(net, angle_between)

    def in_space(edge):
        owner = next(index for index, panel in enumerate(net.panels) if edge in nets.edges(panel))
        return [placed[owner]((*point, 0)) for point in edge]

    for one, other in net.seams:
        assert all(
            dist(a, b) < 1e-6 for a, b in zip(in_space(one), in_space(other)[::-1], strict=True)
        )


@pytest.mark.parametrize("cards", [1, 24, 400, 1000])
@pytest.mark.parametrize(
    "options", [{}, {"paper_thickness": 0.4}, {"card_size": "large-print"}, {"sides": "fold"}]
)
def test_the_cards_fit_the_trays_and_the_trays_fit_their_lids(cards, options):
    chosen = design(cards, **options)
    models = box_models(chosen, Box(0, 0, 190, 247))
    thickness = chosen.options.paper_thickness
    depth = 0
    for tray, lid in zip(models[::2], models[1::2], strict=True):
        floor, top = Box.bounding(tray.net.panels[0]), Box.bounding(lid.net.panels[0])
        assert 1 < floor.width - chosen.card.width < 4 > floor.height - chosen.card.height > 1
        assert 2 * thickness < top.width - floor.width < 3
        depth += Box.bounding(tray.net.panels[1]).height
    assert depth > cards * thickness * (2 if "sides" in options else 1)


def test_the_totems_fit_the_cup_and_the_movers_their_spots():
    assert CUP_SIDE > 1.6 * TOTEM_SIDE
    for net in MOVERS.values():
        assert Box.bounding(net.panels[0]).width / sin(pi / len(net.panels)) <= MOVER_FOOT


@pytest.mark.parametrize("moves", range(2, 61))
def test_every_space_has_room_for_both_movers(moves):
    track = lay_track(moves)
    assert len(track.spaces) == moves + 1
    spots = [spot for space in track.spaces for spot in space.spots]
    assert min(dist(a, b) for a, b in combinations(spots, 2)) >= MOVER_FOOT
    assert all(END_RADIUS < x < track.size.width - END_RADIUS for (x, _), _ in track.spaces)
    for end, beside in (track.spaces[:2], track.spaces[:-3:-1]):
        assert dist(end.centre, beside.centre) >= END_RADIUS + track.space_length / 2


@given(
    st.lists(st.tuples(text, st.none() | st.integers(30, 3000)), min_size=6, max_size=6),
    st.sampled_from(["poker", "large-print", "85x50"]),
    st.sampled_from(["long-edge", "one-sided"]),
)
def test_pictures_and_text_keep_to_their_row_and_off_each_other(pairs, size, sides):
    chosen = design(card_size=size, sides=sides)
    prompts = [
        Prompt(Question(said, "A", picture=width and Picture("", ".png", width, 600, Path())))
        for said, width in pairs
    ]
    face = chosen.layouts[chosen.sides[0]].face(1, prompts, 10.5)
    area = chosen.layouts[chosen.sides[0]].frame.rows.inset(-0.01)
    for row in face.rows:
        assert Box.bounding(area.corners + row.box.corners) == pytest.approx(area)
        for line in row.lines:
            assert row.box.y < line.y < row.box.top
            width = sum(run.width for run in line.paragraph.runs(line.start, line.stop))
            assert (
                line.x + width * line.size * POINT
                <= (row.picture.x if row.picture else area.right) + 0.3
            )
        if row.picture:
            assert row.box.y <= row.picture.y < row.picture.top <= row.box.top
        assert bool(row.picture) == bool(row.question.picture) or row in face.overflowing
