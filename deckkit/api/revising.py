"""`replace`, `merge` and `undo`."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from deckkit.api.outputs import AnyPath
from deckkit.editing import merging, replacing
from deckkit.editing.guard import Change, changing
from deckkit.editing.homes import home_of
from deckkit.editing.merging import MergeResult, plan_merge
from deckkit.editing.replacing import ReplaceResult, plan_replace
from deckkit.editing.undoing import UndoResult, plan_undo
from deckkit.errors import DeckkitError, system_errors_as_refusals

_Plan = merging.Plan | replacing.Plan


@system_errors_as_refusals()
def replace_questions(
    deck: AnyPath,
    *,
    rule: str | Sequence[str] = (),
    flagged: bool = False,
    question: str | Sequence[str] = (),
    from_deck: AnyPath | None = None,
    dry_run: bool = False,
) -> ReplaceResult:
    """Swaps each chosen question for a clean spare, or for one of `from_deck`, in its place."""
    home, source = home_of(Path(deck)), Path(from_deck) if from_deck else None
    rules, places = ([given] if isinstance(given, str) else given for given in (rule, question))
    with nullcontext() if dry_run else changing(home.folder) as change:
        plan = plan_replace(home, rules, flagged, places, source)
        return replace(plan.result, **(_save(change, plan, "replace") if change else _try(plan)))


@system_errors_as_refusals()
def merge_copy(deck: AnyPath, copy: AnyPath, *, dry_run: bool = False) -> MergeResult:
    """Takes in what was changed in a copy that `export_deck` wrote as xlsx."""
    home = home_of(Path(deck))
    with nullcontext() if dry_run else changing(home.folder) as change:
        plan = plan_merge(home, Path(copy))
        return replace(plan.result, **(_save(change, plan, "merge") if change else _try(plan)))


@system_errors_as_refusals()
def undo_change(deck: AnyPath, *, dry_run: bool = False) -> UndoResult:
    """Takes back the last import, replace or merge, unless that would lose a later edit."""
    home = home_of(Path(deck))
    if dry_run:
        return plan_undo(home).result
    with changing(home.folder) as change:
        result, files, own = plan_undo(home)
        change.take_back(files, own)
    return replace(result, notes=change.notes)


def _save(change: Change, plan: _Plan, command: str) -> dict[str, Any]:
    """The members that saving adds to a result."""
    files, notes = plan.revision().files()
    backups = change.save(files, plan.inputs, command)
    notes = [*plan.result.notes, *notes, *change.notes]
    return {"notes": notes, "paths": list(files), "backups": backups}


def _try(plan: _Plan) -> dict[str, Any]:
    """Changes that cannot be saved are still listed, so that they can be made by hand."""
    try:
        files, notes = plan.revision().files()
    except DeckkitError as refusal:
        if refusal.reason != "would-lose":
            raise
        files, notes = {}, [f"Without --dry-run, this is refused. {refusal}"]
    return {"notes": [*plan.result.notes, *notes], "paths": list(files)}
