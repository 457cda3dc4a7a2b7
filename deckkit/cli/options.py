"""The arguments and options that several commands share."""

from collections.abc import Callable, Mapping
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, get_args

import click

from deckkit.cli.terminal import note
from deckkit.deck.models import Deck
from deckkit.deck.settings import LONGEST_TRACK, SHORTEST_TRACK, ShownOptions, Sides
from deckkit.reading.loading import Source

Command = TypeVar("Command", bound=Callable[..., Any])

PATH = click.Path(path_type=Path, readable=False)
SIDES = get_args(Sides)


def choice(*values: str) -> "click.Choice[str]":
    return click.Choice(values, case_sensitive=False)


def length(name: str, explanation: str) -> Callable[[Command], Command]:
    return click.option(name, type=_millimetres, metavar="MM", help=explanation)


def shown_options(name: str) -> Callable[[Command], Command]:
    explanation = "Which multiple-choice options to show.  [default: needed]"
    return click.option("--options", name, type=choice(*get_args(ShownOptions)), help=explanation)


def _millimetres(typed: str) -> float:
    try:
        return float(typed.lower().removesuffix("mm").replace(",", ".").replace("−", "-"))
    except ValueError:
        raise click.BadParameter(f'"{typed}" should be millimetres, such as 1.5.') from None


def together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


how_to_read = together(
    click.option(
        "--columns",
        metavar="ROLES",
        help="How to read a file that is unclear, as in question=B,answer=C.",
    ),
    click.option(
        "--encoding", metavar="NAME", help="If a CSV's letters come out wrong, as in cp1250."
    ),
)
own_terms = together(
    click.option(
        "--own-categories", is_flag=True, help="Take the categories from the sheets, however many."
    ),
    click.option(
        "--language", metavar="CODE", help="Of the kit and the game: en de fr es it pt nl pl ru."
    ),
)


def deck(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command its DECK, and the options for reading it, as `source`."""

    @click.argument("paths", metavar="[DECK]...", nargs=-1, type=PATH)
    @how_to_read
    @own_terms
    @wraps(command)
    def with_source(**given: Any) -> None:
        command(Source(*map(given.pop, Source._fields)), **given)

    return with_source


text_or_json = click.option(
    "--format", "output_format", type=choice("text", "json"), default="text"
)
paper = click.option(
    "--paper",
    metavar="SIZE",
    help="a4, letter, a3, legal, tabloid, or like 320x450.  [default: a4]",
)
cards = click.option(
    "--cards", "chosen", metavar="NUMBERS", default="", help="Only these, as in 1-40,97."
)
draft = click.option(
    "--draft", is_flag=True, help="Go on despite errors, and mark them on the cards."
)
printer = click.option("--printer", metavar="NAME", help="Which printer, if you have several.")
track = click.option(
    "--track",
    type=click.IntRange(SHORTEST_TRACK, LONGEST_TRACK),
    help="Moves from Start to Finish.",
)
seed = click.option("--seed", type=int, help="The same seed gives the same dice and cards.")
skill = click.option(
    "--skill",
    "skills",
    multiple=True,
    metavar="P",
    help="A bot's chance of being right: 0.6 for all, 2=0.8 for a seat, HL=0.4 for a category.",
)
look = together(
    click.option("--theme", metavar="NAME", help="colour, ink-saver, or a theme file."),
    click.option(
        "--card-size", metavar="SIZE", help="poker, bridge, tarot, large-print, or like 90x60."
    ),
    shown_options("options"),
)
card_design = together(
    look,
    click.option("--stock", metavar="NAME", help="Perforated sheets, such as avery-5371."),
    click.option("--sides", type=choice(*SIDES), help="How answers get behind questions."),
)


def open_deck(
    source: Source,
    options: Mapping[str, object] = {},
    defaults: Mapping[str, object] = {},
    needs_cards: bool = False,
) -> Deck:
    """Loads the deck, says how it was understood, and applies any print options."""
    loaded = source.load_cards() if needs_cards else source.load()
    note(*loaded.notes)
    return loaded.with_print_options(options, defaults)


def settings_folder() -> Path:
    return Path(click.get_app_dir("deckkit"))
