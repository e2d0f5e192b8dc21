"""The one loader of versioned files. A model's defaults name its format and latest version."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from companion.storage.files import StorageError, read_text, write_text

M = TypeVar("M", bound=BaseModel)
_LONGEST_FIELD = 60


def validated(model: type[M], fields: object, path: Path) -> M:
    """Check parsed fields against a model, or raise StorageError (`newer` or `bad-field`)."""
    known = {name: field.default for name, field in model.model_fields.items()}
    if not isinstance(fields, dict) or fields.get("format") != known.get("format"):
        raise StorageError("bad-field", path, field="format")
    if isinstance(version := fields.get("version"), int) and version > known["version"]:
        raise StorageError("newer", path, version=str(version))
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        where = [str(n + 1 if isinstance(n, int) else n) for n in error.errors()[0]["loc"]]
        raise StorageError("bad-field", path, field=" ".join(where)[:_LONGEST_FIELD]) from error


def parse_model(model: type[M], data: str | bytes, path: Path) -> M:
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise StorageError("damaged", path, line=str(getattr(error, "lineno", 1))) from error
    return validated(model, fields, path)


def read_model(model: type[M], path: Path, megabytes: int = 1) -> M:
    return parse_model(model, read_text(path, megabytes), path)


def write_model(saved: BaseModel, path: Path) -> None:
    write_text(path, saved.model_dump_json(indent=2, exclude_none=True) + "\n")
