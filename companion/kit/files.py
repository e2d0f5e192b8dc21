"""Which saved calibration and draft are a kit's, when it has no serial number to go by."""

import os
from contextlib import suppress
from pathlib import Path

from companion.storage.files import data_folder
from devices.ports import KitPort, all_ports

_FOLDERS = ("calibrations", "drafts")


def has_files(port: KitPort) -> bool:
    """Whether a calibration or a draft is saved under this port's kit id."""
    return any(map(os.path.lexists, _files(port.kit_id)))


def moved_kit_id(port: KitPort) -> str | None:
    """For a port with no files, the id of the latest saved, unplugged kit with the same chip."""
    if not port.lacks_serial or has_files(port):
        return None
    plugged = {each.kit_id for each in all_ports()}
    files = [
        path
        for folder in _FOLDERS
        for path in (data_folder() / folder).glob("*.json")
        if port.same_chip(path.stem) and path.stem not in plugged
    ]
    with suppress(OSError):
        return max(files, key=os.path.getmtime).stem if files else None
    return None


def adopt(port: KitPort, kit_id: str | None) -> None:
    """Give a kit's files to this port. It is then opened unasked, so it must have sent a frame."""
    if kit_id and kit_id != port.kit_id:
        for old, new in zip(_files(kit_id), _files(port.kit_id), strict=True):
            with suppress(OSError):  # absent, or read-only and still good under the old id
                old.rename(new)


def _files(kit_id: str) -> list[Path]:
    return [data_folder() / folder / f"{kit_id}.json" for folder in _FOLDERS]
