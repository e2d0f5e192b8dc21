"""The register's file. Being one file, it takes any change whole or not at all."""

import json
from pathlib import Path

from companion.groups.records.merging import merged
from companion.groups.records.register import Register
from companion.storage.files import StorageError, data_folder, write_text
from companion.storage.formats import read_model

MOST_MEGABYTES = 30


def groups_folder() -> Path:
    return data_folder() / "groups"


def register_path() -> Path:
    return groups_folder() / "register.json"


def read_register() -> Register:
    """Read the register as last written. `open_register` also takes in the rest of the folder."""
    try:
        return merged(read_model(Register, register_path(), MOST_MEGABYTES))
    except StorageError as error:
        if error.reason == "missing":
            return Register()
        raise


def write_register(register: Register) -> None:
    write_text(register_path(), register_text(register))


def register_text(register: Register) -> str:
    fields: dict[str, object] = {"format": register.format, "version": register.version}
    fields |= register.model_dump(mode="json", exclude_defaults=True)
    return json.dumps(fields, ensure_ascii=False, indent=1) + "\n"
