"""Reading the versioned TOML files that people edit, with errors that name the key."""

import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError

from deckkit.errors import DeckkitError, file_error
from deckkit.locations import Location
from deckkit.storage.files import read_bytes

FORMAT = 1


class Strict(BaseModel):
    """A table of a TOML file: a misspelt key is an error, not a setting that does nothing."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


Model = TypeVar("Model", bound=BaseModel)


def read_toml(path: Path) -> dict[str, Any]:
    """The file's keys, apart from `format`. A file that gives no format is of format 1."""
    data = read_bytes(path)
    try:
        table = tomllib.loads(toml_text(data))
    except UnicodeDecodeError:
        raise file_error(
            path, "wrong-encoding", "is not UTF-8 text. Save it again as UTF-8."
        ) from None
    except (ValueError, RecursionError) as error:
        way_out = 'A setting looks like: name = "My quiz", with straight quotes'
        if b"\\" in data:
            way_out += ", and a path has / in place of \\"
        raise file_error(path, "bad-setting", f"{error}. {way_out}.") from None
    if (version := table.pop("format", 1)) != FORMAT:
        raise file_error(
            path,
            "newer-format",
            f"format is {version!r}, but this deckkit reads format {FORMAT}. "
            "If a newer deckkit wrote the file, upgrade.",
            format=version,
        )
    return table


def toml_text(data: bytes) -> str:
    return data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")


def checked(
    model: type[Model], table: Mapping[str, Any], source: Path | str, heading: str = ""
) -> Model:
    """`table` as a `model`. An error names `source`, the table's `heading` and each faulty key."""
    try:
        return model.model_validate(table)
    except ValidationError as error:
        faults = "; ".join(_explain(model, heading, fault) for fault in error.errors())
        where = f"{source}, [{heading}]" if heading else source
        raise DeckkitError(
            f"{where}: {faults}.",
            reason="bad-setting" if isinstance(source, Path) else "wrong-call",
            location=Location(source) if isinstance(source, Path) else None,
            keys=[_key(fault) for fault in error.errors()],
        ) from None


def _key(fault: Mapping[str, Any]) -> str:
    parts = [f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in fault["loc"]]
    return "".join(parts).removeprefix(".")


def _explain(model: type[BaseModel], heading: str, fault: Mapping[str, Any]) -> str:
    name = _key(fault)
    match fault["type"]:
        case "extra_forbidden":
            headings = _headings(model, heading)
            near = get_close_matches(str(fault["loc"][-1]), headings, n=1)
            if near == [fault["loc"][-1]]:
                return f"{name} stands in the wrong place; move it {headings[near[0]]}"
            return f"{name} is not a setting; " + (f"write {near[0]}" if near else "remove it")
        case "int_parsing" | "int_from_float" | "int_type":
            return f"{name} should be a whole number, not {fault['input']!r}"
        case "float_parsing" | "float_type":
            return f"{name} should be a number such as 1.5, with no unit, not {fault['input']!r}"
        case "missing":
            return f"{name} is missing; add it"
        case "value_error":
            return f"{name} {fault['ctx']['error']}".strip()
    return f"{name} {fault['msg'].removeprefix('Input ')}, not {fault['input']!r}"


def _headings(model: type[BaseModel], heading: str) -> dict[str, str]:
    """Where each key of a file belongs."""
    place = f"under [{heading}]" if heading else "above the first [heading]"
    places = dict.fromkeys(model.model_fields, place)
    for name, field in model.model_fields.items():
        for table in (field.annotation, *get_args(field.annotation)):
            if table in Strict.__subclasses__():
                places = _headings(table, f"{heading}.{name}".lstrip(".")) | places
    return places


def toml_string(text: str) -> str:
    escaped = (f"\\u{ord(c):04x}" if c in '"\\\x7f' or c < " " else c for c in text)
    return f'"{"".join(escaped)}"'
