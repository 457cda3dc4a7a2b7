"""`import`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from deckkit.api.outputs import AnyPath
from deckkit.editing.guard import changing
from deckkit.editing.importing import ImportResult, Request, plan_import
from deckkit.errors import system_errors_as_refusals


@system_errors_as_refusals()
def import_sheets(
    *sheets: AnyPath,
    into: AnyPath,
    columns: str | None = None,
    encoding: str | None = None,
    map: Mapping[str, str] = {},
    category: str | None = None,
    spread: bool = False,
    where: str | Sequence[str] = (),
    fill_from: AnyPath | None = None,
    cards: int | None = None,
    max_cards: int | None = None,
    against: AnyPath | Sequence[AnyPath] = (),
    own_categories: bool = False,
    language: str | None = None,
    csv: bool = False,
    dry_run: bool = False,
) -> ImportResult:
    """Deals the sheets' questions into a deck folder, new or old; with no sheet, its spares."""
    earlier = [against] if isinstance(against, str | PathLike) else against
    request = Request(
        folder=Path(into),
        sheets=[Path(sheet) for sheet in sheets],
        columns=columns,
        encoding=encoding,
        mapped=map,
        category=category,
        spread=spread,
        where=[where] if isinstance(where, str) else where,
        fill_from=Path(fill_from) if fill_from else None,
        cards=cards,
        csv=csv,
        max_cards=max_cards,
        against=[Path(path) for path in earlier],
        own_categories=own_categories,
        language=language,
    )
    if dry_run:
        return plan_import(request).result
    with changing(request.folder) as change:
        result, files, inputs = plan_import(request)
        backups = change.save(files, inputs, "import") if files else []
    return replace(result, backups=backups, notes=[*result.notes, *change.notes])
